/** Waits on the global timer. `simulate` replaces that one, and can't replace node:timers. */
export function delay(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
