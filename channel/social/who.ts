import { readWho, type Who } from "../../platform/social/mod.ts";
import type { ServerMessage } from "../../shared/protocol/mod.ts";
import type { Room } from "./room.ts";

const MAX_LISTED = 100;
/** One query serves everybody who asks within this time. */
const CACHE_MS = 1000;

const cache = new WeakMap<Room, { atMs: number; who: Promise<Who> }>();

export async function askWho(room: Room): Promise<ServerMessage> {
  const nowMs = performance.now();
  if (nowMs - (cache.get(room)?.atMs ?? -Infinity) > CACHE_MS) {
    cache.set(room, { atMs: nowMs, who: readWho(room.options.database, MAX_LISTED) });
  }
  return { type: "who", ...await cache.get(room)!.who };
}
