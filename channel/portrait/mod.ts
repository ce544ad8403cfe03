/** The channel's side of the panoptico. */

export { type PortraitServer, startPortraitServer } from "./server.ts";
