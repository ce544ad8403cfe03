/** Everything that stands on the ground and is not alive: plants, rocks and buildings. */

import { Group } from "three";
import type { PropsLayer, Stage } from "../stage.ts";
import { Sites } from "./sites.ts";
import { Vegetation } from "./vegetation.ts";

export function createProps({ terrain, shading }: Stage): PropsLayer {
  const vegetation = new Vegetation(terrain.zone, shading);
  const sites = new Sites(terrain, shading);
  return {
    object: new Group().add(sites.object, vegetation.object),
    addChunk: (chunkX, chunkZ, chunk) => vegetation.addChunk(chunkX, chunkZ, chunk.plants),
    removeChunk: (chunkX, chunkZ) => vegetation.removeChunk(chunkX, chunkZ),
    setDepleted: (plantingId, depleted) => vegetation.setDepleted(plantingId, depleted),
    pick: (ray) => vegetation.pick(ray),
    update(frame): void {
      vegetation.update(frame);
      sites.update(frame);
    },
    dispose(): void {
      vegetation.dispose();
      sites.dispose();
    },
  };
}
