/** Keys, mouse and touch. */

export * from "./bindings.ts";
export { Controls } from "./controls.ts";
export { filterPresses } from "./presses.ts";
export { isEnemy, nearestInteractive, nextEnemy } from "./targeting.ts";
