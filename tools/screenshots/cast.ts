/** The players in a picture: made in the database, and then playing like anybody else. */

import { GameClient, siteTickets } from "../../client/net/mod.ts";
import { type BotAccount, ensureBotAccounts } from "../../platform/accounts/mod.ts";
import { giveOffline, type StoredStack } from "../../platform/characters/mod.ts";
import { gearOf } from "../../shared/content/mod.ts";
import type { Faction } from "../../shared/entity.ts";
import { levelStart } from "../../shared/rules/mod.ts";
import type { Spot, ZoneKey } from "../../shared/terrain/types.ts";
import type { Realm } from "../../tests/support/realm.ts";
import { until } from "../../tests/support/wait.ts";

export interface Role {
  /** Used once in all the pictures. */
  readonly name: string;
  readonly faction: Faction;
  readonly level: number;
  readonly at: Spot;
  /** Gear among it is worn. */
  readonly bag: readonly StoredStack[];
  /** How many goals are done. */
  readonly goal: number;
}

export async function createPlayer(realm: Realm, zone: ZoneKey, role: Role): Promise<BotAccount> {
  const { database } = realm;
  const [account] = await ensureBotAccounts(database, [role]);
  for (const stack of role.bag) await giveOffline(database, account.id, stack);
  const equipment = Object.fromEntries(role.bag.flatMap(({ item, refine }) => {
    const gear = gearOf(item);
    return gear ? [[gear.slot, { item, refine }]] : [];
  }));
  const experience = Math.round((levelStart(role.level) * 2 + levelStart(role.level + 1)) / 3);
  const state = database.json({ position: { x: role.at.x, z: role.at.z }, equipment });
  // With no operation behind it, a character would be handed a training weapon on arrival.
  await database`
    update characters set zone = ${zone}, level = ${role.level}, experience = ${experience},
      goal = ${role.goal}, state = ${state}, last_operation = 1
    where id = ${account.id}`;
  return account;
}

/** A player with no browser, once it is in the world. */
export async function enterExtra(realm: Realm, zone: ZoneKey, role: Role): Promise<GameClient> {
  const { cookie } = await createPlayer(realm, zone, role);
  const client = new GameClient({ tickets: siteTickets(realm.url, cookie) });
  client.run();
  await until(() => client.status.state === "playing", { what: `${role.name} to join` });
  return client;
}
