/** The systems that move bodies. A tick runs them as plan, follow, move, separate. */

export { followRoutes } from "./follow.ts";
export { moveBodies, placeBody, startJump } from "./move.ts";
export { Routes } from "./routes.ts";
export { separateBodies } from "./separate.ts";
export { isFootprintClear, planRoutes, type Space } from "./space.ts";
