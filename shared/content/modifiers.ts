import type { Ability } from "./abilities.ts";
import type { Text } from "./text.ts";

/** A twist to the higher tiers of expeditions. Which ones apply changes each week. */
export interface Modifier {
  readonly key: string;
  readonly name: Text;
  readonly description: Text;
  /** These multiply the health of every mob, its damage and its speed. */
  readonly toughness?: number;
  readonly strength?: number;
  readonly speed?: number;
  /** Multiplies the healing that players get. */
  readonly healing?: number;
  /** A mob that joins every wave. */
  readonly joinedBy?: string;
  /** What every mob but the boss does as it dies. */
  readonly burst?: Ability;
  /** What the islet itself does, every ten seconds of a fight. */
  readonly hazard?: Ability;
}
