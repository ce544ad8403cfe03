/** The channel's side of the panoptico. */

export { drawPortrait } from "./draw.ts";
export { type PortraitServer, startPortraitServer } from "./server.ts";
