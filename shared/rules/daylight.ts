/** Day and night. A day is one turn of the wire's tick, so every client knows the time. */

export const DAY_TICKS = 65_536;

/** Shares of the day. A channel starts in the morning. */
export const DUSK = 0.64;
export const DAWN = 0.94;

/** From 0 up to 1. */
export function timeOfDay(tick: number): number {
  return tick % DAY_TICKS / DAY_TICKS;
}

export function isNight(tick: number): boolean {
  return timeOfDay(tick) >= DUSK && timeOfDay(tick) < DAWN;
}
