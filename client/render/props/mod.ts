/** Everything that stands on the ground and is not alive: plants, rocks and buildings. */

import { Group } from "three";
import type { PropsLayer, Stage } from "../stage.ts";
import { Sites } from "./sites.ts";
import { Sward } from "./sward.ts";
import { Vegetation } from "./vegetation.ts";

export function createProps({ terrain, shading }: Stage): PropsLayer {
  const vegetation = new Vegetation(terrain.zone, shading);
  const sites = new Sites(terrain, shading);
  const sward = new Sward(shading);
  return {
    object: new Group().add(sites.object, vegetation.object, sward.object),
    addChunk(chunkX, chunkZ, chunk): void {
      vegetation.addChunk(chunkX, chunkZ, chunk.plants);
      sward.addChunk(chunkX, chunkZ, chunk);
    },
    removeChunk(chunkX, chunkZ): void {
      vegetation.removeChunk(chunkX, chunkZ);
      sward.removeChunk(chunkX, chunkZ);
    },
    setDepleted: (plantingId, depleted) => vegetation.setDepleted(plantingId, depleted),
    pick: (ray) => vegetation.pick(ray),
    update(frame): void {
      vegetation.update(frame);
      sward.update(frame);
      sites.update(frame);
    },
    dispose(): void {
      vegetation.dispose();
      sward.dispose();
      sites.dispose();
    },
  };
}
