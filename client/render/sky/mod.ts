/** The sky and what is in it. */

import { Group, type Object3D } from "three";
import { disposeMeshes } from "../meshes.ts";
import { lookOf } from "../shading/mod.ts";
import type { Layer, Stage } from "../stage.ts";
import { createClouds } from "./clouds.ts";
import { createDome } from "./dome.ts";
import { createGulls } from "./gulls.ts";
import { createMotes } from "./motes.ts";

export function createSky({ shading, terrain }: Stage): Layer {
  const look = lookOf(terrain);
  const gulls = createGulls(shading, terrain.layout.dock);
  const fliers = new Group().add(createMotes(shading, look), gulls);
  const object = new Group().add(createDome(shading, look.aurora), fliers);
  let clouds: Object3D | undefined;
  return {
    object,
    update({ quality, reducedMotion }): void {
      if (quality.rich && !clouds) object.add(clouds = createClouds(shading, look.cloudiness));
      if (clouds) clouds.visible = quality.rich;
      fliers.visible = quality.rich && !reducedMotion;
      gulls.visible = shading.uniforms.uStars.value < 0.5;
    },
    dispose: () => disposeMeshes(object),
  };
}
