/** Characters, channels and saves for tests that need no running world. */

import { createAccount } from "../../platform/accounts/mod.ts";
import {
  beat,
  type ChannelFigures,
  type ChannelIdentity,
  type HeartbeatReply,
} from "../../platform/channels/mod.ts";
import {
  type Character,
  type CharacterState,
  type Lease,
  type Operation,
  readHoldings,
  takeLease,
} from "../../platform/characters/mod.ts";
import type { Sql } from "../../platform/database/mod.ts";
import { createLog, type Log } from "../../platform/log.ts";
import { Faction } from "../../shared/entity.ts";

export const silentLog: Log = createLog("test", () => {});

export const SOME_STATE: CharacterState = {
  zone: "forest",
  position: { x: 500.25, z: 512.5 },
  hp: 80,
  mana: 12,
  experience: 30,
  goalProgress: 2,
  pvp: true,
  equipment: { weapon: { item: "wooden_blade", refine: 1 } },
};

export async function addCharacter(sql: Sql, name: string): Promise<number> {
  return (await createAccount(sql, { name, passwordHash: "none", faction: Faction.Tide }))!.id;
}

/** Writes a heartbeat without starting a channel. It stays fresh until `silence`. */
export async function addChannel(
  sql: Sql,
  id: number,
  given: Partial<ChannelIdentity & ChannelFigures> = {},
): Promise<HeartbeatReply> {
  const { zone = "forest", url = null, capacity = 10, state = "open", players = 0 } = given;
  const reply = await beat(
    sql,
    { id, zone, url, capacity, seed: 1, port: 9000 + id, portraitUrl: null, host: "test", pid: 1 },
    {
      ...{ state, players, mobs: 0, entities: 0, tickP50Ms: 1, tickP99Ms: 2 },
      ...{ cpuPercent: 3, bytesPerPlayerSecond: NaN, rssMb: 50, saveLagMs: 0 },
    },
  );
  await sql`update channels set beat_at = now() + interval '1 hour' where id = ${id}`;
  return reply;
}

export async function silence(sql: Sql, channelId: number): Promise<void> {
  await sql`update channels set beat_at = now() - interval '1 minute' where id = ${channelId}`;
}

/** Takes a lease that the test expects to be free. */
export async function lease(sql: Sql, characterId: number, channelId = 1): Promise<Character> {
  const answer = await takeLease(sql, characterId, { id: channelId, zone: "forest" });
  if (typeof answer === "string") throw new Error(`the lease was refused: ${answer}`);
  return answer;
}

/** An operation that changes unrefined items by these counts. */
export function operation(
  { characterId, epoch }: Lease,
  sequence: number,
  counts: Record<string, number>,
): Operation {
  const changes = Object.entries(counts).map(([item, count]) => ({ item, refine: 0, count }));
  return { characterId, epoch, sequence, reason: "loot", changes };
}

/** What the database says that a character holds, by item. */
export async function held(sql: Sql, characterId: number): Promise<Record<string, number>> {
  const stacks = await readHoldings(sql, characterId);
  return Object.fromEntries(stacks.map(({ item, count }) => [item, count]));
}
