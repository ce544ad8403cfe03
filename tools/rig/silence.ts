import type { Social } from "../../channel/social/mod.ts";

/** Talk needs the database, and is no part of the simulation. */
export const SILENCE: Social = {
  join(): void {},
  leave(): void {},
  handle(): void {},
  announce(): void {},
  ignores: () => false,
  close: () => Promise.resolve(),
};
