import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";

/** One party's run over one islet. Times are ticks. */
export interface Expedition {
  readonly seed: number;
  readonly tier: number;
  /** Whether it is the islet of `day`, on which it set out. */
  readonly daily: boolean;
  readonly day: number;
  /** Whose members may embark, or 0. */
  readonly partyId: number;
  /** When its islet has been grown. */
  readonly readyAt: number;

  /** Character ids. They belong on the islet, also after a reload. One who leaves is taken out. */
  readonly crew: number[];
  /** Those of them who are dead, who have left, and who have had their reward. */
  readonly fallen: Set<number>;
  readonly gone: Set<number>;
  readonly paid: Set<number>;

  state: ServerMessageOf<"expedition">["state"];
  /** How many encounters are cleared, and how many waves of this one have come. */
  stage: number;
  wave: number;
  lives: number;
  /** When its first fight began, and when it was won or lost. */
  beganAt?: number;
  endedAt?: number;
  /** The last tick on which a mob was alive, and on which a player was here. */
  foughtAt: number;
  visitedAt: number;
  /** What the crew was last told, to tell it only of changes. */
  reported: string;
}
