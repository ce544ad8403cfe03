/** What an empty realm holds. After the last guest has gone it must hold no more than before the first. */

import { listChannels } from "../../platform/channels/mod.ts";
import type { Realm } from "../../tests/support/realm.ts";
import { countSockets } from "./sockets.ts";

export interface Census {
  readonly entities: number;
  readonly seats: number;
  readonly leases: number;
  readonly sockets: number;
}

/** The pid of each program, by name. It throws unless the realm has exactly one channel. */
export async function programsOf(realm: Realm): Promise<Record<string, number>> {
  const channels = await listChannels(realm.database);
  if (channels.length !== 1) throw new Error(`the realm has ${channels.length} channels`);
  const started = realm.entries.filter(({ msg }) => msg === "started");
  return {
    channel: channels[0].pid,
    start: realm.process!.pid,
    ...Object.fromEntries(started.map(({ service, pid }) => [service, pid])),
  };
}

export async function takeCensus(realm: Realm, pids: readonly number[]): Promise<Census> {
  const [{ entities, players, portraitUrl }] = await listChannels(realm.database);
  const leased = await realm.database`select id from characters where channel_id is not null`;
  const pooledPorts = [realm.databaseUrl, realm.url, portraitUrl!].map((url) =>
    Number(new URL(url).port)
  );
  const sockets = await Promise.all(pids.map((pid) => countSockets(pid, pooledPorts)));
  return {
    entities,
    seats: players,
    leases: leased.length,
    sockets: sockets.reduce((sum, count) => sum + count),
  };
}

/** How many more of each there are than there were. */
export function leaksBetween(before: Census, after: Census): Census {
  const more = (field: keyof Census): number => Math.max(0, after[field] - before[field]);
  return {
    entities: more("entities"),
    seats: more("seats"),
    leases: more("leases"),
    sockets: more("sockets"),
  };
}
