/** A recording, and the checkpoint inside it. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { frameBlock, OPENING } from "../../../channel/record/blocks.ts";
import {
  Tag,
  writeArrival,
  writeBlockStart,
  writeMessage,
} from "../../../channel/record/entries.ts";
import { type Header, openRecording } from "../../../channel/record/mod.ts";
import { restoreWorld, saveWorld } from "../../../channel/sim/checkpoint/mod.ts";
import { ValueReader, ValueWriter } from "../../../channel/sim/checkpoint/values.ts";
import type { Arrival } from "../../../channel/sim/mod.ts";
import { World } from "../../../channel/sim/world.ts";
import { Reader, Writer } from "../../../shared/protocol/bytes.ts";
import { decodeClientMessage } from "../../../shared/protocol/mod.ts";
import { createTerrain } from "../../../shared/terrain/mod.ts";
import { createCharacter } from "../../simulate/characters.ts";
import { FaultRandom } from "../../simulate/fault_random.ts";
import { accepts, bytesOf, type Decoder, mutate } from "../target.ts";
import { clientSamples, isMalformed } from "./protocol.ts";

const HEADER: Header = {
  ...{ channel: 7, zone: "forest", seed: 1, protocol: 1, fingerprint: 5, tick: 0, hash: 9 },
  startedAt: "2027-01-31T12:00:00.000Z",
};

function blockOf(write: (to: Writer) => void): Uint8Array {
  const to = new Writer();
  writeBlockStart(to, 1, 0);
  write(to);
  for (const byte of [Tag.Step, Tag.Hash, 1, 2, 3, 4, Tag.End]) to.u8(byte);
  return to.view();
}

function sampleBlocks(): Uint8Array[] {
  const arrivals: Arrival[] = [
    {
      kind: "join",
      character: createCharacter(1, createTerrain("forest", 1), new FaultRandom([1])),
    },
    { kind: "committed", characterId: 1, sequence: 2 },
    { kind: "give", ticket: 1, characterId: 1, stack: { item: "coin", refine: 0, count: 5 } },
    { kind: "leave", characterId: 1, atOnce: false },
  ];
  const messages = clientSamples().map(decodeClientMessage);
  return [
    ...arrivals.map((arrival) => blockOf((to) => writeArrival(to, arrival))),
    ...[Tag.Request, Tag.Chat].map((tag) =>
      blockOf((to) => messages.forEach((message) => writeMessage(to, tag, 1, message)))
    ),
  ];
}

/** Half of the inputs get a valid checksum, so that the code behind the checksums is reached. */
export function openRecordingFile(): Decoder {
  const samples = sampleBlocks();
  const header = bytesOf(JSON.stringify(HEADER));
  const fileOf = (first: Uint8Array, last: Uint8Array): Uint8Array =>
    Buffer.concat([OPENING, ...[first, bytesOf("checkpoint"), last].map((p) => frameBlock(p))]);
  const good = fileOf(header, samples[1]);
  const original = [...openRecording(good).ticks];
  return {
    samples,
    feed: (input, random) =>
      accepts(isMalformed, () => {
        if (random.chance(0.5)) {
          const first = random.chance(0.2) ? mutate([header], random) : header;
          return [...openRecording(fileOf(first, input)).ticks];
        }
        const recording = openRecording(mutate([good], random));
        assert.deepEqual(recording.header, HEADER, "damage went unnoticed");
        for (const tick of recording.ticks) assert.deepEqual(tick, original[0]);
      }),
  };
}

export function openCheckpointValues(): Decoder {
  const constants = [{ key: "cleave" }];
  const party = { members: [] as object[] };
  const held = new Map([["coin", { item: "coin", count: 2e9 }]]);
  party.members.push({ name: "Aná", party, held, skill: constants[0], mana: 0.5, at: undefined });
  const encode = (value: unknown): Uint8Array => {
    const to = new Writer();
    new ValueWriter(to, constants).write(value);
    return to.view();
  };
  const decode = (bytes: Uint8Array): unknown =>
    new ValueReader(new Reader(bytes), constants).read();
  return {
    samples: [party, [null, true, -0, new Set([1, "a", "a"])]].map(encode),
    feed: (input) =>
      accepts(isMalformed, () => {
        decode(input);
        assert.deepEqual(Object.keys(Object.prototype), []);
      }),
  };
}

/** An empty world's, which is nearly all structure. */
export function openCheckpoint(): Decoder {
  const terrain = createTerrain("forest", 1);
  const world = new World(terrain, [1]);
  const sample = saveWorld(world);
  return {
    samples: [sample],
    feed: (input) => accepts(isMalformed, () => restoreWorld(terrain, input)),
  };
}
