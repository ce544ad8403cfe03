/** Scores and seasons, through the statements that a channel and the owner use. */

import assert from "node:assert/strict";
import { findAccount } from "../../platform/accounts/mod.ts";
import { writeBatch } from "../../platform/characters/mod.ts";
import type { Score } from "../../platform/characters/records.ts";
import { type Database, type Sql, transaction } from "../../platform/database/mod.ts";
import { endSeason, readSeason } from "../../platform/seasons/seasons.ts";
import { addCharacter, lease, operation } from "./characters.ts";

/** For a player who is offline, and is made if there is none. Gives the character's id. */
export async function addScores(sql: Sql, name: string, ...scores: Score[]): Promise<number> {
  const id = (await findAccount(sql, name))?.id ?? await addCharacter(sql, name);
  const held = await lease(sql, id);
  const operations = scores.map((score, index) => (
    { ...operation(held, held.lastOperation + index + 1, {}), scores: [score] }
  ));
  assert.deepEqual(await writeBatch(sql, [{ ...held, operations, release: true }]), [
    { kind: "written" },
  ]);
  return id;
}

/** Ends the current season as of an hour ago, so that the next may be ended too. */
export function finishSeason(database: Database): Promise<void> {
  return transaction(database, async (sql) => {
    await endSeason(sql, (await readSeason(sql))!.number);
    await sql`update seasons set ended_at = ended_at - interval '1 hour'`;
  });
}
