/** Who is in a checkpoint, read without restoring its world, so that it works for any release. */

import { z } from "zod";
import { STACK } from "../../platform/characters/records.ts";
import { MalformedError, Reader } from "../../shared/protocol/bytes.ts";
import type { Stack } from "../../shared/rules/mod.ts";
import { readRuns, type Run } from "../sim/checkpoint/columns.ts";
import { ValueReader } from "../sim/checkpoint/values.ts";

/** More than the skills that content may have, and an island's camps. */
const MAX_CONSTANTS = 4096;

const PLAYERS = z.array(
  z.object({
    id: z.int(),
    characterId: z.int(),
    name: z.string(),
    held: z.map(z.string(), STACK),
  }),
);

export interface Present {
  readonly characterId: number;
  readonly name: string;
  readonly level: number;
  readonly holdings: readonly Stack[];
}

/** Throws `MalformedError`. */
export function presentIn(checkpoint: Uint8Array): Present[] {
  const from = new Reader(checkpoint);
  const columns = new Map<string, Run[]>();
  for (let left = from.varint(); left > 0; left--) {
    const path = from.text();
    from.u32();
    columns.set(path, readRuns(from));
  }
  const levels = columns.get("world.fighters.level") ?? [];
  const { players, rest } = findPlayers(from.take(from.remaining));
  const present: Present[] = players.map(({ id, characterId, name, held }) => (
    { characterId, name, level: byteAt(levels, id), holdings: [...held.values()] }
  ));
  // Each islet has a seed and a length.
  while (rest.remaining > 0) {
    rest.u32();
    present.push(...presentIn(rest.take(rest.u32())));
  }
  return present;
}

function byteAt(runs: readonly Run[], place: number): number {
  const found = runs.findLast(({ offset }) => offset <= place);
  return found?.run[place - found.offset] ?? 0;
}

/**
 * References are numbered after the constants of the recording's content, and the file doesn't say
 * how many those are. Only with the right number do two collections lead to the same players.
 */
function findPlayers(fields: Uint8Array): { players: z.infer<typeof PLAYERS>; rest: Reader } {
  for (const constants: object[] = []; constants.length <= MAX_CONSTANTS; constants.push({})) {
    const rest = new Reader(fields);
    const values = readFields(rest, constants);
    const players = values?.get("world.players");
    const byCharacter = values?.get("world.playerByCharacter");
    if (!Array.isArray(players) || !(byCharacter instanceof Map)) continue;
    if (!players.every((player) => byCharacter.get(player?.characterId) === player)) continue;
    const { data } = PLAYERS.safeParse(players);
    if (data) return { players: data, rest };
  }
  throw new MalformedError("its checkpoint has no list of players");
}

/** By path. Undefined if the values make no sense with these constants. */
function readFields(from: Reader, constants: object[]): Map<string, unknown> | undefined {
  const reader = new ValueReader(from, constants);
  const values = new Map<string, unknown>();
  try {
    for (let left = from.varint(); left > 0; left--) values.set(from.text(), reader.read());
    return values;
  } catch (error) {
    if (!(error instanceof MalformedError)) throw error;
  }
}
