/** Gives the simulation and the players the realm's settings, events and gifts, as they change. */

import type { Database } from "../platform/database/mod.ts";
import type { Log } from "../platform/log.ts";
import { PeriodicTask } from "../platform/periodic_task.ts";
import { LIVE_REALM_MS } from "../platform/realm/live.ts";
import { type LiveRealm, readLiveRealm } from "../platform/realm/mod.ts";
import { MOBS, ZONES } from "../shared/content/mod.ts";
import type { ServerMessage } from "../shared/protocol/mod.ts";

/** Calls `apply` now and then every two seconds. */
export function watchRealm(
  database: Database,
  log: Log,
  apply: (realm: LiveRealm) => void,
): AsyncDisposable {
  const task = new PeriodicTask("realm settings", log, LIVE_REALM_MS, async () => {
    apply(await readLiveRealm(database));
    return LIVE_REALM_MS;
  });
  task.runWithin(0);
  return { [Symbol.asyncDispose]: () => task.stop() };
}

export function realmMessage(
  { settings: { name, motd }, events, rates }: LiveRealm,
): ServerMessage {
  const [event, eventSeconds] = [events[0]?.name ?? "", events[0]?.secondsLeft ?? 0];
  return { type: "realm", name, motd, event, eventSeconds, ...rates };
}

/** Whether players who were sent the one need the other. They count the seconds down themselves. */
export function isNews(before: LiveRealm | undefined, after: LiveRealm): boolean {
  const summary = (realm: LiveRealm): string =>
    JSON.stringify({ ...realmMessage(realm), eventSeconds: realm.events[0]?.endsAt });
  return before === undefined || summary(before) !== summary(after);
}

/** The webhook's line for something that a whole channel is told, if that is about its boss. */
export function bossPost(message: ServerMessage, channelId: number): string | undefined {
  if (message.type !== "notice") return undefined;
  const boss = MOBS.find(({ key }) => key === message.name);
  if (!boss) return undefined;
  const place = `${ZONES[boss.zone].name.en}, channel ${channelId}`;
  return `${boss.name.en} has ${
    message.code === "bossDefeated" ? "fallen" : "awoken"
  } on ${place}.`;
}
