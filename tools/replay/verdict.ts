import type { Header, Present, RecordedTick } from "../../channel/record/mod.ts";
import type { World } from "../../channel/sim/mod.ts";

/**
 * The first three are successes. An unfinished file is still being written, or its channel died.
 * A listed one was made by a release with other rules, and is read without being run.
 */
export type Outcome =
  | "complete"
  | "unfinished"
  | "listed"
  | "unreadable"
  | "damaged"
  | "differs"
  | "threw";

export interface Verdict {
  readonly outcome: Outcome;
  /** How many ticks matched, or with `contents`, were read. */
  readonly ticks: number;
  /** The first tick that did not. */
  readonly failedTick?: number;
  readonly cause?: string;
  readonly header?: Header;
  /** The release that made it, and so replays it exactly. */
  readonly release?: string;
  /** Of a recording that was read without being run. */
  readonly contents?: Contents;
}

export interface Contents {
  /** Those in the checkpoint, and those who joined. */
  readonly players: string[];
  /** How many there are of `chat`, and of each kind of arrival. */
  readonly counts: Record<string, number>;
  readonly ending: "complete" | "unfinished" | "crashed";
}

export interface Watcher {
  beforeStep(world: World, recorded: RecordedTick): void;
  afterStep(world: World, recorded: RecordedTick): void;
  /** These two take the place of the others for a recording that is read without being run. */
  beforeListing?(present: readonly Present[]): void;
  listed?(recorded: RecordedTick): void;
}
