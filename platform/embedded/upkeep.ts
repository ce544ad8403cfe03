import type { Backend } from "./backend.ts";
import type { Turns } from "./turns.ts";

export const UPKEEP_EVERY_MS = 120_000;

/**
 * Does the work of the background processes that PGlite lacks. Without it, dead rows and the
 * write-ahead log would grow for as long as the realm runs. Clients get a turn between tables.
 */
export async function keepUp(backend: Backend, turns: Turns): Promise<void> {
  for (const table of await turns.during(() => backend.tables())) {
    // The table may have been dropped since it was listed.
    await turns.during(() => backend.execute(`vacuum (analyze) ${table}`)).catch((error) => {
      if (error.code !== "42P01") throw error;
    });
  }
  await turns.during(() => backend.execute("checkpoint"));
}
