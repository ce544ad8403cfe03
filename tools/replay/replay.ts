/** Runs a recording through the simulation, and compares every tick's state hash. */

import { type Header, openRecording, releaseOf } from "../../channel/record/mod.ts";
import { hashWorld, restoreWorld } from "../../channel/sim/checkpoint/mod.ts";
import { step, type World } from "../../channel/sim/mod.ts";
import { causeOf } from "../../platform/cause.ts";
import { VERSION } from "../../platform/release.ts";
import { PROTOCOL_VERSION } from "../../shared/constants.ts";
import { MalformedError } from "../../shared/protocol/mod.ts";
import { createTerrain, type Terrain, terrainFingerprint } from "../../shared/terrain/mod.ts";
import { list } from "./list.ts";
import type { Outcome, Verdict, Watcher } from "./verdict.ts";

export type { Outcome, Verdict, Watcher } from "./verdict.ts";

const OTHER_RELEASE = "replay it with the release that recorded it";

/** Surveying an island takes longer than replaying most files, and the next is often the same. */
let lastTerrain: Terrain | undefined;

/** Another release's recording is replayed if all its hashes match here, and otherwise listed. */
export function replay(file: Uint8Array, watcher?: Watcher): Verdict {
  let header: Header | undefined;
  try {
    header = openRecording(file).header;
    const release = releaseOf(header);
    // Tried unwatched, so that nothing is told of a game that never happened.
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
  const terrain = lastTerrain = lastTerrain?.zone === zone && lastTerrain.seed === seed
    ? lastTerrain
    : createTerrain(zone, seed);
  try {
    const world = restoreWorld(terrain, checkpoint);
    if (hashWorld(world) === header.hash) return world;
    throw new Error("its hash differs");
  } catch (error) {
    throw new Error(`its checkpoint does not fit (${causeOf(error)}): ${OTHER_RELEASE}`);
  }
}
