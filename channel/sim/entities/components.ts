import { EntityKind } from "../../../shared/entity.ts";

/** Entity ids run from 1 to one below this, on an island and on an islet. */
export const MAX_ENTITIES = 8192;
export const MAX_ISLET_ENTITIES = 512;

/** Where every entity is and how it moves, as columns indexed by entity id. */
export class Bodies {
  /** `EntityKind.None` marks a free id. */
  readonly kind: Uint8Array;
  /** In tiles. */
  readonly x: Float64Array;
  readonly z: Float64Array;
  readonly radiusTiles: Float32Array;
  /** The heading that it tries to walk in, set by keys, a route or a mob's AI. */
  readonly walk: Uint8Array;
  /** In tiles a second. Zero holds a body in place without ending its route. */
  readonly speed: Float32Array;
  /** Ticks left in the air. */
  readonly jumpTicks: Uint8Array;
  /** 1 when its last walk was held up by a ledge that a jump would clear. */
  readonly ledgeAhead: Uint8Array;
  /** The ticks for which it has given way to others since it last walked. */
  readonly shovedTicks: Uint8Array;
  /** `Flag` bits. */
  readonly flags: Uint8Array;
  readonly action: Uint8Array;
  /** The heading byte that clients are told. */
  readonly heading: Uint8Array;

  /** The ids that the systems visit this tick: players, and the mobs near them. */
  readonly awake: Uint16Array;
  awakeCount = 0;

  constructor(capacity: number = MAX_ENTITIES) {
    this.kind = new Uint8Array(capacity);
    this.x = new Float64Array(capacity);
    this.z = new Float64Array(capacity);
    this.radiusTiles = new Float32Array(capacity);
    this.walk = new Uint8Array(capacity);
    this.speed = new Float32Array(capacity);
    this.jumpTicks = new Uint8Array(capacity);
    this.ledgeAhead = new Uint8Array(capacity);
    this.shovedTicks = new Uint8Array(capacity);
    this.flags = new Uint8Array(capacity);
    this.action = new Uint8Array(capacity);
    this.heading = new Uint8Array(capacity);
    this.awake = new Uint16Array(capacity);
  }

  get capacity(): number {
    return this.kind.length;
  }

  exists(id: number): boolean {
    return id > 0 && id < this.capacity && this.kind[id] !== EntityKind.None;
  }

  distanceTo(id: number, x: number, z: number): number {
    const dx = x - this.x[id];
    const dz = z - this.z[id];
    return Math.sqrt(dx * dx + dz * dz);
  }

  distance(id: number, other: number): number {
    return this.distanceTo(id, this.x[other], this.z[other]);
  }
}

/** What each entity is and how it fights, as columns indexed by entity id. Times are ticks. */
export class Fighters {
  /** A place in `MOBS`, `VILLAGER_ROLES` or `ITEMS`, by the entity's kind. */
  readonly species: Uint16Array;
  readonly level: Uint8Array;
  /** Keeps fractions, so that slow regeneration adds up. For a drop, its count. */
  readonly hp: Float64Array;
  readonly maxHp: Uint16Array;
  readonly attack: Uint16Array;
  readonly defence: Uint16Array;
  /** In tiles a second, when nothing slows or holds it. */
  readonly pace: Float32Array;

  /** A mob's damage is multiplied by the first, its speed by the second, and what it takes is divided by the last. */
  readonly might: Float32Array;
  readonly haste: Float32Array;
  readonly hardness: Float32Array;

  readonly target: Uint16Array;
  readonly nextAttackAt: Uint32Array;
  /** When the body's action lands, and on whom. */
  readonly actionEndsAt: Uint32Array;
  readonly actionTarget: Uint16Array;

  readonly fightingUntil: Uint32Array;
  readonly slowedUntil: Uint32Array;
  readonly stunnedUntil: Uint32Array;

  /** Rises whenever the entity's `EntityMeta` changes, and carries on when the id is used again. */
  readonly metaVersion: Uint32Array;

  constructor(capacity: number = MAX_ENTITIES) {
    this.species = new Uint16Array(capacity);
    this.level = new Uint8Array(capacity);
    this.hp = new Float64Array(capacity);
    this.maxHp = new Uint16Array(capacity);
    this.attack = new Uint16Array(capacity);
    this.defence = new Uint16Array(capacity);
    this.pace = new Float32Array(capacity);
    this.might = new Float32Array(capacity);
    this.haste = new Float32Array(capacity);
    this.hardness = new Float32Array(capacity);
    this.target = new Uint16Array(capacity);
    this.nextAttackAt = new Uint32Array(capacity);
    this.actionEndsAt = new Uint32Array(capacity);
    this.actionTarget = new Uint16Array(capacity);
    this.fightingUntil = new Uint32Array(capacity);
    this.slowedUntil = new Uint32Array(capacity);
    this.stunnedUntil = new Uint32Array(capacity);
    this.metaVersion = new Uint32Array(capacity);
  }
}
