import type { Space } from "./space.ts";

/** Answers as many route requests as one tick's budget of nodes allows. */
export function planRoutes({ routes }: Space): void {
  routes.planner.plan();
}
