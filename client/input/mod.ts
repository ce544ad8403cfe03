/** Keys, mouse and touch. */

export * from "./bindings.ts";
export { Controls } from "./controls.ts";
export { isEnemy, nearestInteractive, nextEnemy } from "./targeting.ts";
