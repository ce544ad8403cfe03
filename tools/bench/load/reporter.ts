/**
 * The half of a rival server that talks to the benchmark: it ticks as a channel does, and prints a
 * line of JSON every second.
 */

import { TICK_HZ } from "../../../shared/constants.ts";
import { openBusyClock } from "../../../channel/busy_clock.ts";
import { HealthMeter } from "../../../channel/health.ts";
import { startLoop } from "../../../channel/loop.ts";

/** A player who cannot see targets this id, and the server picks its enemy for it. */
export const ANY_ENEMY = 0xffff;
/** The Colyseus room's one type of message, which holds any of Ilha's. */
export const REQUEST_TYPE = 0;

/** `views`, `inView` and `changed` are running sums over every player and tick. */
export class Report {
  port = 0;
  mobs = 0;
  tickP99Ms = 0;
  views = 0;
  inView = 0;
  changed = 0;
}

/** Ticks until the benchmark closes this process's input, and then exits. */
export async function tickAndReport(report: Report, tick: () => void): Promise<never> {
  const meter = new HealthMeter();
  const busyClock = openBusyClock();
  let lastBusyMs = busyClock();
  let ticks = 0;
  startLoop((lateMs) => {
    const busyMs = busyClock() - lastBusyMs;
    lastBusyMs += busyMs;
    meter.record({ busyMs, lateMs, sentBytes: 0, players: 0 });
    tick();
    if (ticks++ % TICK_HZ !== 0) return;
    report.tickP99Ms = meter.read().tickP99Ms;
    console.log(JSON.stringify(report));
  });
  await Deno.stdin.readable.pipeTo(new WritableStream());
  Deno.exit();
}
