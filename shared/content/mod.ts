/** What the game is made of, as typed data. */

export * from "./goals.ts";
export * from "./items.ts";
export * from "./mobs.ts";
export * from "./recipes.ts";
export * from "./skills.ts";
export type { Text } from "./text.ts";
export * from "./villagers.ts";
export * from "./zones.ts";
