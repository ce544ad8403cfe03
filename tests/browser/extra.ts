/** Somebody else in the realm, who needs no browser. */

import { GameClient, siteTickets } from "../../client/net/mod.ts";
import { ensureBotAccounts } from "../../platform/accounts/mod.ts";
import { Faction } from "../../shared/entity.ts";
import type { Realm } from "../support/realm.ts";
import { until } from "../support/wait.ts";

export type Extra = GameClient & AsyncDisposable;

/** `storedName` goes straight into the database, and may be one that signing up refuses. */
export async function enterExtra(realm: Realm, name: string, storedName = name): Promise<Extra> {
  const [{ id, cookie }] = await ensureBotAccounts(realm.database, [{
    name,
    faction: Faction.Tide,
  }]);
  await realm.database`update accounts set name = ${storedName} where id = ${id}`;
  const client = new GameClient({ tickets: siteTickets(realm.url, cookie) });
  const ended = client.run();
  await until(() => client.status.state === "playing", { what: `${name} to join` });
  return Object.assign(client, {
    async [Symbol.asyncDispose]() {
      client.stop();
      await ended;
    },
  });
}
