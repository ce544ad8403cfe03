/** `bench islets`: what an islet costs a channel, and whether it gives all of it back. */

import { Session } from "node:inspector/promises";
import { TICK_SECONDS } from "../../shared/constants.ts";
import { EXPEDITION_LEVEL } from "../../shared/rules/mod.ts";
import { Rig, type Visitor } from "../rig/mod.ts";
import { percentile } from "./figures.ts";

export interface IsletsOptions {
  /** How many come and go. */
  readonly count: number;
  readonly atOnce: number;
}

/** The heap and all buffers, after a collection. */
async function liveBytes(): Promise<number> {
  const session = new Session();
  session.connect();
  // The inspector's answer doesn't keep the process alive.
  const timer = setInterval(() => {}, 10);
  // A buffer is freed one collection after its owner.
  for (let round = 0; round < 2; round++) await session.post("HeapProfiler.collectGarbage");
  clearInterval(timer);
  session.disconnect();
  const { heapUsed, external } = Deno.memoryUsage();
  return heapUsed + external;
}

export async function benchIslets({ count, atOnce }: IsletsOptions): Promise<object> {
  const rig = new Rig();
  const { world } = rig;
  const sketch = { level: EXPEDITION_LEVEL, state: { position: world.terrain.layout.dock } };
  const players: Visitor[] = [];
  while (players.length < atOnce) players.push(await rig.join(sketch));
  const ticksMs: number[] = [];
  const readyMs: number[] = [];

  /** Each sets out when the one before has landed, and walks to its first fight. */
  function sail(): void {
    for (const { game, send } of players) {
      const startTick = world.tick;
      send({ type: "setOut", tier: 1, daily: false });
      while (!game.place!.islet) {
        const startMs = performance.now();
        rig.tick();
        ticksMs.push(performance.now() - startMs);
      }
      readyMs.push((world.tick - startTick) * TICK_SECONDS * 1000);
      send({ type: "moveTo", ...world.islets.at(-1)!.terrain.layout.camps[0] });
    }
  }
  function leave(): void {
    for (const { send } of players) send({ type: "leaveIslet" });
    // Longer than the wait between two expeditions.
    rig.run(11);
    rig.store.ledger.length = 0;
  }

  sail();
  const withAll = await liveBytes();
  leave();
  const first = await liveBytes();
  while (readyMs.length < count) [sail, leave].forEach((part) => part());
  return {
    islets: readyMs.length,
    isletMb: (withAll - first) / atOnce / 1e6,
    readyMs: percentile(readyMs, 1),
    tickP50Ms: percentile(ticksMs, 0.5),
    tickP99Ms: percentile(ticksMs, 0.99),
    tickMaxMs: percentile(ticksMs, 1),
    firstMb: first / 1e6,
    lastMb: await liveBytes() / 1e6,
  };
}
