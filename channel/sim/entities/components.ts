import { EntityKind } from "../../../shared/entity.ts";

/** Entity ids run from 1 to one below this. */
export const MAX_ENTITIES = 8192;

/** Where every entity is and how it moves, as columns indexed by entity id. */
export class Bodies {
  /** `EntityKind.None` marks a free id. */
  readonly kind = new Uint8Array(MAX_ENTITIES);
  /** In tiles. */
  readonly x = new Float64Array(MAX_ENTITIES);
  readonly z = new Float64Array(MAX_ENTITIES);
  readonly radiusTiles = new Float32Array(MAX_ENTITIES);
  /** The heading that it tries to walk in, set by keys, a route or a mob's AI. */
  readonly walk = new Uint8Array(MAX_ENTITIES);
  /** In tiles a second. Zero holds a body in place without ending its route. */
  readonly speed = new Float32Array(MAX_ENTITIES);
  /** Ticks left in the air. */
  readonly jumpTicks = new Uint8Array(MAX_ENTITIES);
  /** 1 when its last walk was held up by a ledge that a jump would clear. */
  readonly ledgeAhead = new Uint8Array(MAX_ENTITIES);
  /** The ticks for which it has given way to others since it last walked. */
  readonly shovedTicks = new Uint8Array(MAX_ENTITIES);
  /** `Flag` bits. */
  readonly flags = new Uint8Array(MAX_ENTITIES);
  readonly action = new Uint8Array(MAX_ENTITIES);
  /** The heading byte that clients are told. */
  readonly heading = new Uint8Array(MAX_ENTITIES);

  /** The ids that the systems visit this tick: players, and the mobs near them. */
  readonly awake = new Uint16Array(MAX_ENTITIES);
  awakeCount = 0;

  exists(id: number): boolean {
    return id > 0 && id < MAX_ENTITIES && this.kind[id] !== EntityKind.None;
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
  readonly species = new Uint16Array(MAX_ENTITIES);
  readonly level = new Uint8Array(MAX_ENTITIES);
  /** Keeps fractions, so that slow regeneration adds up. For a drop, its count. */
  readonly hp = new Float64Array(MAX_ENTITIES);
  readonly maxHp = new Uint16Array(MAX_ENTITIES);
  readonly attack = new Uint16Array(MAX_ENTITIES);
  readonly defence = new Uint16Array(MAX_ENTITIES);
  /** In tiles a second, when nothing slows or holds it. */
  readonly pace = new Float32Array(MAX_ENTITIES);

  readonly target = new Uint16Array(MAX_ENTITIES);
  readonly nextAttackAt = new Uint32Array(MAX_ENTITIES);
  /** When the body's action lands, and on whom. */
  readonly actionEndsAt = new Uint32Array(MAX_ENTITIES);
  readonly actionTarget = new Uint16Array(MAX_ENTITIES);

  readonly fightingUntil = new Uint32Array(MAX_ENTITIES);
  readonly slowedUntil = new Uint32Array(MAX_ENTITIES);
  readonly stunnedUntil = new Uint32Array(MAX_ENTITIES);

  /** Rises whenever the entity's `EntityMeta` changes, and carries on when the id is used again. */
  readonly metaVersion = new Uint32Array(MAX_ENTITIES);
}
