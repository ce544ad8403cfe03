/** Everything that stands on the ground and is not alive: plants, rocks and buildings. */

import { Group } from "three";
import type { PropsLayer, Stage } from "../stage.ts";
import { Sites } from "./sites.ts";
import { Grass } from "./grass.ts";
import { Vegetation } from "./vegetation.ts";

export function createProps({ terrain, shading }: Stage): PropsLayer {
  const vegetation = new Vegetation(terrain.biome, shading);
  const sites = new Sites(terrain, shading);
  const grass = new Grass(shading);
  return {
    object: new Group().add(sites.object, vegetation.object, grass.object),
    addChunk(chunkX, chunkZ, chunk): void {
      vegetation.addChunk(chunkX, chunkZ, chunk.plants);
      grass.addChunk(chunkX, chunkZ, chunk);
    },
    removeChunk(chunkX, chunkZ): void {
      vegetation.removeChunk(chunkX, chunkZ);
      grass.removeChunk(chunkX, chunkZ);
    },
    setDepleted: (plantingId, depleted) => vegetation.setDepleted(plantingId, depleted),
    pick: (ray) => vegetation.pick(ray),
    update(frame): void {
      vegetation.update(frame);
      grass.update(frame);
      sites.update(frame);
    },
    dispose(): void {
      vegetation.dispose();
      grass.dispose();
      sites.dispose();
    },
  };
}
