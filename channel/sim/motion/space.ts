import type { Bodies } from "../bodies.ts";
import type { Grid } from "../grid.ts";
import type { Land } from "../land/mod.ts";
import type { Routes } from "./routes.ts";

/** The part of a world that motion reads and writes. */
export interface Space {
  readonly land: Land;
  readonly bodies: Bodies;
  readonly grid: Grid;
  readonly routes: Routes;
  readonly tick: number;
}
