/** Players on the real game client, and what a test needs to know about a realm's channels. */

import { GameClient, siteTickets } from "../../client/net/mod.ts";
import { ensureBotAccounts } from "../../platform/accounts/mod.ts";
import { listChannels, STALE_MS } from "../../platform/channels/mod.ts";
import { recentDecisions } from "../../platform/supervision/mod.ts";
import { until } from "../support/wait.ts";

let named = 0;

/** Joins `count` new players. */
export async function gather(realm, count) {
  const wanted = Array.from(
    { length: count },
    (_, i) => ({ name: `Guest${++named}`, faction: 1 + i % 2 }),
  );
  return enter(realm, await ensureBotAccounts(realm.database, wanted));
}

/** Joins signed-in accounts. Each keeps every status that it has been through in `history`. */
export function enter(realm, accounts) {
  const players = accounts.map(({ id, name, cookie }) => {
    const history = [];
    const tickets = siteTickets(realm.url, cookie);
    const client = new GameClient({ tickets, onStatus: (status) => history.push(status) });
    return Object.assign(client, { id, name, cookie, history, ended: client.run() });
  });
  const leave = async () => {
    for (const player of players) player.stop();
    await Promise.all(players.map(({ ended }) => ended));
  };
  return Object.assign(players, { leave, [Symbol.asyncDispose]: leave });
}

/** Waits until every player is in the world, in a channel that `accepts` allows. */
export function allPlaying(players, accepts = () => true) {
  return until(
    () =>
      players.every(({ status, game }) =>
        status.state === "playing" && accepts(game.place.channel)
      ),
    { what: "every player to be in the world", timeoutMs: 120_000 },
  );
}

/** Waits until the zone has exactly `count` channels, all serving, and gives them. */
export function servingChannels(realm, count, zone = "forest") {
  return until(async () => {
    const rows = (await listChannels(realm.database)).filter((row) => row.zone === zone);
    const serving = ({ state, silentMs }) => /open|full/.test(state) && silentMs < STALE_MS;
    return rows.length === count && rows.every(serving) && rows;
  }, { what: `${count} ${zone} channels`, timeoutMs: 120_000, everyMs: 200 });
}

/** The supervisor's decisions, oldest first, as "action: reason". */
export async function decisionsOf(realm) {
  const decisions = await recentDecisions(realm.database, 100);
  return decisions.reverse().map(({ action, reason }) => `${action}: ${reason}`);
}

/** Walks a few tiles, and gives the place where the player came to rest. */
export async function walk(player) {
  const self = () => player.game.self;
  const { x, z } = self();
  player.send({ type: "moveTo", x: x + 3, z: z + 1 });
  await until(() => Math.hypot(self().x - x, self().z - z) > 0.5 && !self().vx && !self().vz);
  return [self().x, self().z];
}
