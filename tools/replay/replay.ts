/** Runs a recording through the simulation, and compares every tick's state hash. */

import {
  type Header,
  openRecording,
  type Present,
  presentIn,
  type RecordedTick,
  releaseOf,
} from "../../channel/record/mod.ts";
import { hashWorld, restoreWorld } from "../../channel/sim/checkpoint/mod.ts";
import { step, type World } from "../../channel/sim/mod.ts";
import { causeOf } from "../../platform/cause.ts";
import { VERSION } from "../../platform/release.ts";
import { PROTOCOL_VERSION } from "../../shared/constants.ts";
import { usePacks, ZONE_KEYS, ZONES } from "../../shared/content/mod.ts";
import { MalformedError } from "../../shared/protocol/mod.ts";
import { growIsland } from "../../shared/rules/mod.ts";
import { type Terrain, terrainFingerprint } from "../../shared/terrain/mod.ts";

/**
 * The first three are successes. An unfinished file is still being written, or its channel died.
 * A listed one was made by a release with other rules, and is read without being run.
 */
type Outcome =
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

interface Contents {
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

const OTHER_RELEASE = "replay it with the release that recorded it";

/**
 * Loading an island takes longer than replaying most files, and the next file often has the same.
 */
let lastTerrain: Terrain | undefined;

/** Another release's recording is replayed if all its hashes match here, and otherwise listed. */
export function replay(file: Uint8Array, watcher?: Watcher): Verdict {
  let header: Header | undefined;
  try {
    header = openRecording(file).header;
    const release = releaseOf(header);
    // The trial run has no watcher, which would otherwise report events that never happened.
    const runs = release === VERSION || run(file).cause === undefined;
    return { ...runs ? run(file, watcher) : list(file, watcher), release };
  } catch (error) {
    const release = header && releaseOf(header);
    return { outcome: "unreadable", ticks: 0, cause: causeOf(error), header, release };
  }
}

function run(file: Uint8Array, watcher?: Watcher): Verdict {
  let header: Header | undefined;
  let world: World | undefined;
  let ticks = 0;
  const verdict = (outcome: Outcome, cause?: string): Verdict => {
    const failedTick = world && cause !== undefined ? header!.tick + ticks + 1 : undefined;
    return { outcome, ticks, failedTick, cause, header };
  };
  try {
    const recording = openRecording(file);
    world = restore(header = recording.header, recording.checkpoint);
    for (;; ticks++) {
      const { done, value } = recording.ticks.next();
      if (done) return verdict(value ? "complete" : "unfinished");
      watcher?.beforeStep(world, value);
      step(world, value.inbox);
      watcher?.afterStep(world, value);
      if (value.hash === undefined) {
        return verdict("differs", "the channel crashed in it, not here");
      }
      if (hashWorld(world) !== value.hash) return verdict("differs", OTHER_RELEASE);
    }
  } catch (error) {
    if (!world) return verdict("unreadable", causeOf(error));
    if (error instanceof MalformedError) return verdict("damaged", error.message);
    return verdict("threw", error instanceof Error ? error.stack : String(error));
  }
}

function restore(header: Header, checkpoint: Uint8Array): World {
  const { zone, seed, protocol, fingerprint } = header;
  if (protocol !== PROTOCOL_VERSION || fingerprint !== terrainFingerprint()) {
    throw new Error(`its protocol or terrain is not this release's: ${OTHER_RELEASE}`);
  }
  usePacks(header.packs ?? [], header.content ?? "");
  if (!ZONE_KEYS.includes(zone)) throw new Error(`its packs have no island ${zone}`);
  const isSame = lastTerrain?.zone === zone && lastTerrain.seed === seed &&
    lastTerrain.biome === ZONES[zone].biome;
  const terrain = lastTerrain = isSame ? lastTerrain! : growIsland(zone, seed);
  try {
    const world = restoreWorld(terrain, checkpoint);
    if (hashWorld(world) === header.hash) return world;
    throw new Error("its hash differs");
  } catch (error) {
    throw new Error(`its checkpoint does not fit (${causeOf(error)}): ${OTHER_RELEASE}`);
  }
}

/** Lists a recording without running it. Throws `MalformedError` if its start is unreadable. */
function list(file: Uint8Array, watcher?: Watcher): Verdict {
  const { header, checkpoint, ticks: recorded } = openRecording(file);
  const present = presentIn(checkpoint);
  watcher?.beforeListing?.(present);
  const names = new Set(present.map(({ name }) => name));
  const counts: Contents["counts"] = { chat: 0 };
  let ticks = 0;
  let crashed = false;
  const verdict = (ending: Contents["ending"]): Verdict => (
    { outcome: "listed", ticks, header, contents: { players: [...names], counts, ending } }
  );
  try {
    for (;; ticks++) {
      const { done, value } = recorded.next();
      if (done) return verdict(value ? "complete" : crashed ? "crashed" : "unfinished");
      crashed = value.hash === undefined;
      counts.chat += value.chat.length;
      for (const arrival of value.inbox) {
        counts[arrival.kind] = (counts[arrival.kind] ?? 0) + 1;
        if (arrival.kind === "join") names.add(arrival.character.name);
      }
      watcher?.listed?.(value);
    }
  } catch (error) {
    if (!(error instanceof MalformedError)) throw error;
    const failedTick = header.tick + ticks + 1;
    return { ...verdict("unfinished"), outcome: "damaged", failedTick, cause: error.message };
  }
}
