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

/** Multiplies a mob's health, damage and speed. */
export interface Scale {
  readonly toughness: number;
  readonly strength: number;
  readonly speed: number;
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
  readonly state: Uint8Array;
  readonly home: Area[] = [];
  /** When its state ends: it wanders again, gives up, is put home, or its corpse is removed. */
  readonly deadline: Uint32Array;
  /** The heading of a melee strike. */
  readonly lunge: Uint8Array;
  /** When it next uses an ability, how many it has used, and the place of its phase. */
  readonly nextAbilityAt: Uint32Array;
  readonly abilityTurn: Uint16Array;
  readonly phase: Uint8Array;
  /** For each summoned mob, the one that summoned it. */
  readonly summoners: Map<number, number> = new Map();
  /** For each mob in a fight, the damage done to it by character id, first blow first. */
  readonly damageTo: Map<number, Map<number, number>> = new Map();
  /** For each mob in a fight, the character ids that it has given up on since its last strike. */
  readonly outOfReach: Map<number, Set<number>> = new Map();

  constructor(capacity: number = MAX_ENTITIES) {
    this.state = new Uint8Array(capacity);
    this.deadline = new Uint32Array(capacity);
    this.lunge = new Uint8Array(capacity);
    this.nextAbilityAt = new Uint32Array(capacity);
    this.abilityTurn = new Uint16Array(capacity);
    this.phase = new Uint8Array(capacity);
  }

  /** @deprecated Use `state`. */
  get mood(): Uint8Array {
    return this.state;
  }

  forgetFight(mob: number): void {
    this.damageTo.delete(mob);
    this.outOfReach.delete(mob);
  }
}
