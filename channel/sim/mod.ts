/** The simulation: deterministic, with no clock and no I/O. An inbox goes in, an outbox comes out. */

export { MAX_ENTITIES } from "./entities/components.ts";
export { createWorld, DEFAULT_MOBS, MAX_MOBS_AND_PLAYERS } from "./create.ts";
export type { Arrival, Inbox, Order, Request } from "./inbox.ts";
export { isHiddenFrom } from "./items/drops.ts";
export type { Player } from "./players/player.ts";
export { SELECT_RANGE_TILES } from "./players/selection.ts";
export { step } from "./step.ts";
export type { World } from "./world.ts";
