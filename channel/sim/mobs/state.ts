import type { Area } from "../../../shared/terrain/types.ts";
import { MAX_ENTITIES } from "../entities/components.ts";

export enum AiState {
  /** Wanders about its camp. Only a calm mob can sleep. */
  Calm,
  Chasing,
  /** Has given up, can't be hurt, and is healed as it gets home. */
  Returning,
  Dead,
}

/** What is needed to bring a mob back. */
export interface Respawn {
  readonly at: number;
  readonly home: Area;
  readonly species: number;
  readonly level: number;
}

/** The state of each mob's AI, as columns indexed by entity id. Times are ticks. */
export class MobAi {
  readonly state = new Uint8Array(MAX_ENTITIES);
  readonly home: Area[] = [];
  /** When its state ends: it wanders again, gives up, is put home, or its corpse is removed. */
  readonly deadline = new Uint32Array(MAX_ENTITIES);
  /** The heading of a melee strike. */
  readonly lunge = new Uint8Array(MAX_ENTITIES);
  /** When it next uses an ability, how many it has used, and the place of its phase. */
  readonly nextAbilityAt = new Uint32Array(MAX_ENTITIES);
  readonly abilityTurn = new Uint16Array(MAX_ENTITIES);
  readonly phase = new Uint8Array(MAX_ENTITIES);
  /** For each summoned mob, the one that summoned it. */
  readonly summoners: Map<number, number> = new Map();
  /** For each mob in a fight, the damage done to it by character id, first blow first. */
  readonly damageTo: Map<number, Map<number, number>> = new Map();
  /** For each mob in a fight, the character ids that it has given up on since its last strike. */
  readonly outOfReach: Map<number, Set<number>> = new Map();

  /** @deprecated Use `state`. */
  get mood(): Uint8Array {
    return this.state;
  }

  forgetFight(mob: number): void {
    this.damageTo.delete(mob);
    this.outOfReach.delete(mob);
  }
}
