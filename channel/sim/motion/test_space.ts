import { WALK_TILES_PER_SECOND } from "../../../shared/constants.ts";
import { EntityKind } from "../../../shared/entity.ts";
import type { Spot, Terrain } from "../../../shared/terrain/types.ts";
import { Bodies } from "../entities/components.ts";
import { Grid } from "../entities/grid.ts";
import { Land } from "../land/mod.ts";
import {
  followRoutes,
  moveBodies,
  placeBody,
  planRoutes,
  Routes,
  separateBodies,
  type Space,
} from "./mod.ts";

/** Bodies that move and nothing else, for tests and benchmarks. */
export class TestSpace implements Space {
  readonly land: Land;
  readonly bodies: Bodies = new Bodies();
  readonly grid: Grid = new Grid(this.bodies);
  readonly routes: Routes;
  tick = 0;

  constructor(terrain: Terrain) {
    this.land = new Land(terrain);
    this.routes = new Routes(this.land, this.bodies);
  }

  add({ x, z }: Spot, kind: EntityKind = EntityKind.Player): number {
    const { bodies } = this;
    const id = bodies.awakeCount + 1;
    bodies.awake[bodies.awakeCount++] = id;
    bodies.kind[id] = kind;
    bodies.radiusTiles[id] = 0.35;
    bodies.speed[id] = WALK_TILES_PER_SECOND;
    placeBody(this, id, x, z);
    return id;
  }

  step(ticks = 1): void {
    for (let done = 0; done < ticks; done++, this.tick++) {
      planRoutes(this);
      followRoutes(this);
      moveBodies(this);
      separateBodies(this);
    }
  }

  /** Sends a body to a spot and steps until its route ends. Returns the ticks that this took. */
  travel(id: number, { x, z }: Spot, stopWithinTiles = 0, maxTicks = 3000): number {
    const start = this.tick;
    this.routes.request(id, x, z, stopWithinTiles);
    while (this.routes.isActive(id)) {
      if (this.tick - start === maxTicks) throw new Error(`Body ${id} is still on its way.`);
      this.step();
    }
    return this.tick - start;
  }

  distance(id: number, { x, z }: Spot): number {
    return this.bodies.distanceTo(id, x, z);
  }
}
