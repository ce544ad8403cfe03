import assert from "node:assert/strict";
import { findAccount } from "../../platform/accounts/mod.ts";
import type { Database } from "../../platform/database/mod.ts";
import { joinGroup, type Named, readGroup } from "../../platform/social/groups.ts";
import { foundGuild } from "../../platform/social/guilds.ts";
import { addCharacter } from "./characters.ts";

/** The first of the players founds it, and the others join. Those who don't exist are made. */
export async function addGuild(
  database: Database,
  name: string,
  tag: string,
  players: readonly string[],
): Promise<Named[]> {
  const members: Named[] = [];
  for (const name of players) {
    const id = (await findAccount(database, name))?.id ?? await addCharacter(database, name);
    members.push({ id, name });
  }
  const [founder, ...others] = members;
  await database`insert into charters values (${founder.id}, 1) on conflict do nothing`;
  assert.equal(await foundGuild(database, founder, { name, tag }), undefined);
  const { id } = (await readGroup(database, "guild", founder.id))!;
  for (const other of others) {
    assert.equal(await joinGroup(database, other, founder.id, id), undefined);
  }
  return members;
}
