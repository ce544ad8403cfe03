/** Measures what a realm holds, to find leaks: entities, seats, leases, sockets and memory. */

import { listChannels } from "../../platform/channels/mod.ts";
import type { Realm } from "../../tests/support/realm.ts";

export interface Resources {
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

export async function countResources(realm: Realm, pids: readonly number[]): Promise<Resources> {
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
export function leaksBetween(before: Resources, after: Resources): Resources {
  const more = (field: keyof Resources): number => Math.max(0, after[field] - before[field]);
  return {
    entities: more("entities"),
    seats: more("seats"),
    leases: more("leases"),
    sockets: more("sockets"),
  };
}

const ESTABLISHED = "01";

/**
 * How many sockets a process holds, less its live connections to or from `pooledPorts`, which pools
 * open and close as they like. One that the peer has closed or reset counts.
 */
export async function countSockets(pid: number, pooledPorts: readonly number[]): Promise<number> {
  const pooled = new Set<string>();
  for (
    const line of (await Deno.readTextFile(`/proc/${pid}/net/tcp`)).trim().split("\n").slice(1)
  ) {
    const [, local, remote, state, , , , , , inode] = line.trim().split(/\s+/);
    const ports = [local, remote].map((address) => parseInt(address.split(":")[1], 16));
    if (state === ESTABLISHED && ports.some((port) => pooledPorts.includes(port))) {
      pooled.add(`socket:[${inode}]`);
    }
  }
  let count = 0;
  for await (const { name } of Deno.readDir(`/proc/${pid}/fd`)) {
    const target = await Deno.readLink(`/proc/${pid}/fd/${name}`).catch(() => "");
    if (target.startsWith("socket:") && !pooled.has(target)) count++;
  }
  return count;
}

/** A heap grows and shrinks in steps, so a little growth proves nothing. */
const ALLOWED_SHARE = 0.1;
const ALLOWED_MB = 12;

export interface Trend {
  /** The medians of the run's thirds. The first is the warm-up, and is not judged. */
  readonly thirdsMb: readonly number[];
  readonly isLevel: boolean;
}

export async function residentMb(pid: number): Promise<number> {
  const [, kilobytes] = /VmRSS:\s*(\d+)/.exec(await Deno.readTextFile(`/proc/${pid}/status`)) ?? [];
  if (kilobytes === undefined) throw new Error(`process ${pid} has ended`);
  return Number(kilobytes) / 1024;
}

/** Takes at least three samples, evenly spaced. */
export function trendOf(samplesMb: readonly number[]): Trend {
  const thirdsMb = [0, 1, 2].map((third) => {
    const part = samplesMb.slice(third * samplesMb.length / 3, (third + 1) * samplesMb.length / 3);
    return Math.round(part.toSorted((a, b) => a - b)[part.length >> 1]);
  });
  const [, middle, last] = thirdsMb;
  return { thirdsMb, isLevel: last - middle <= Math.max(ALLOWED_MB, ALLOWED_SHARE * middle) };
}
