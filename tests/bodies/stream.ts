/** Records what a real channel sends to one player, and plays it back as a bad line would. */

import { Game } from "../../client/net/mod.ts";
import { BLOCKS_PER_TILE } from "../../shared/constants.ts";
import { seededRandom } from "../../tools/bench/random.ts";
import type { Rig, Sketch, Visitor } from "../../tools/rig/mod.ts";

export const DELAY_MS = 150;
/** Either way. */
export const JITTER_MS = 30;

export interface Packet {
  readonly atMs: number;
  readonly bytes: Uint8Array;
}

/** Joins, and keeps every frame from the welcome on, with the time at which it was sent. */
export async function joinRecorded(
  rig: Rig,
  sketch?: Sketch,
): Promise<{ visitor: Visitor; packets: Packet[] }> {
  const joining = rig.join(sketch);
  const { game } = rig.visitors.at(-1)!;
  const receive = game.receive.bind(game);
  const packets: Packet[] = [];
  game.receive = (bytes) => {
    packets.push({ atMs: game.nowMs(), bytes });
    receive(bytes);
  };
  return { visitor: await joining, packets };
}

/** As over TCP: a late packet holds up those behind it. */
export function delayed(packets: readonly Packet[], seed: number): Packet[] {
  const random = seededRandom(seed);
  let lastMs = 0;
  return packets.map(({ atMs, bytes }) => {
    lastMs = Math.max(lastMs, atMs + DELAY_MS + (random() * 2 - 1) * JITTER_MS);
    return { atMs: lastMs, bytes };
  });
}

export function groundOf({ world: { terrain } }: Rig): (x: number, z: number) => number {
  return (x, z) =>
    terrain.heightAt(Math.floor(x * BLOCKS_PER_TILE), Math.floor(z * BLOCKS_PER_TILE)) /
    BLOCKS_PER_TILE;
}

/** A game that is fed packets as its clock reaches them. */
export class Playback {
  nowMs = 0;
  readonly game: Game = new Game(() => this.nowMs);
  #next = 0;

  constructor(readonly packets: readonly Packet[]) {}

  get ended(): boolean {
    return this.#next === this.packets.length;
  }

  advanceTo(nowMs: number): void {
    this.nowMs = nowMs;
    while (!this.ended && this.packets[this.#next].atMs <= nowMs) {
      this.game.receive(this.packets[this.#next++].bytes);
    }
  }
}
