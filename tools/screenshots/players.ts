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

export interface ScenePlayer {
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

export async function createPlayer(
  realm: Realm,
  zone: ZoneKey,
  player: ScenePlayer,
): Promise<BotAccount> {
  const { database } = realm;
  const [account] = await ensureBotAccounts(database, [player]);
  for (const stack of player.bag) await giveOffline(database, account.id, stack);
  const equipment = Object.fromEntries(player.bag.flatMap(({ item, refine }) => {
    const gear = gearOf(item);
    return gear ? [[gear.slot, { item, refine }]] : [];
  }));
  const experience = Math.round((levelStart(player.level) * 2 + levelStart(player.level + 1)) / 3);
  const state = database.json({ position: { x: player.at.x, z: player.at.z }, equipment });
  // With no operation behind it, a character would be handed a training weapon on arrival.
  await database`
    update characters set zone = ${zone}, level = ${player.level}, experience = ${experience},
      goal = ${player.goal}, state = ${state}, last_operation = 1
    where id = ${account.id}`;
  return account;
}

/** A player with no browser, once it is in the world. */
export async function joinHeadless(
  realm: Realm,
  zone: ZoneKey,
  player: ScenePlayer,
): Promise<GameClient> {
  const { cookie } = await createPlayer(realm, zone, player);
  const client = new GameClient({ tickets: siteTickets(realm.url, cookie) });
  client.run();
  await until(() => client.status.state === "playing", { what: `${player.name} to join` });
  return client;
}
