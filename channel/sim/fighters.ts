import { MAX_ENTITIES } from "./bodies.ts";

/** What each entity is and how it fights, as columns indexed by entity id. Times are ticks. */
export class Fighters {
  /** A place in `MOBS`, `VILLAGER_ROLES` or `ITEMS`, by the entity's kind. */
  readonly species = new Uint8Array(MAX_ENTITIES);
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
