import { Group } from "three";
import { disposeMeshes } from "../meshes.ts";
import type { Look, Shading } from "../shading/mod.ts";
import type { Layer } from "../stage.ts";
import { createClouds } from "./clouds.ts";
import { createDome } from "./dome.ts";

export function createSky(shading: Shading, look: Look): Layer {
  const object = new Group().add(createDome(shading));
  let clouds: ReturnType<typeof createClouds> | undefined;
  return {
    object,
    update({ quality }) {
      if (quality.rich && !clouds) object.add(clouds = createClouds(shading, look.cloudiness));
      if (clouds) clouds.visible = quality.rich;
    },
    dispose: () => disposeMeshes(object),
  };
}
