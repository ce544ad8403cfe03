/** The formulas that the server applies and the client shows. */

export * from "./combat.ts";
export * from "./daylight.ts";
export * from "./expeditions.ts";
export * from "./forge.ts";
export * from "./goods.ts";
export * from "./islands.ts";
export * from "./levels.ts";
export * from "./looks.ts";
export * from "./nodes.ts";
export * from "./people.ts";
export * from "./quests.ts";
export * from "./rankings.ts";
export * from "./reach.ts";
export * from "./skills.ts";
export * from "./stacks.ts";
export * from "./staff.ts";
