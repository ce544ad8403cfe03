/** Scenes whose pictures must not depend on the graphics driver. */

import { SHEETS } from "../../tools/contact_sheet/sheets.ts";
import { PreviewScene } from "../../tools/contact_sheet/preview_scene.ts";
import { checkShaders, countUndefined } from "./checked_glsl.ts";
import "./rig_page.ts";

/** Still pictures of the forest island, as base64 of what `Rig.draw` gives. */
async function landscapes(): Promise<Record<string, string>> {
  const { spawn, camps, dock } = rig.sail("forest");
  const pictures: Record<string, string> = {};
  for (
    const [name, spot, yaw, pitch] of [
      ["village", spawn, 3, 0.6],
      ["hills", camps[8], 2, 0.3],
      ["shore", dock, 1.5, 0.2],
    ] as const
  ) {
    rig.stand(spot);
    rig.look(yaw, pitch, 14);
    await rig.settle(30);
    pictures[name] = rig.draw().toBase64();
  }
  return pictures;
}

/** The scenes in which a shader does something undefined, of the land and of every effect and gait. */
async function undefinedScenes(): Promise<string[]> {
  checkShaders();
  const found: string[] = [];
  rig.settings.reducedMotion = false;
  for (const quality of ["lowest", "medium"] as const) {
    rig.settings.quality = quality;
    const { spawn, dock, summit } = rig.sail("forest");
    rig.hear({ type: "beacon", holder: 1, contested: true, tide: 0, ember: 0, seconds: 60 });
    for (const [name, spot] of Object.entries({ spawn, dock, summit })) {
      rig.stand(spot);
      // The summit is seen at night, towards the moon.
      rig.setTime(spot === summit ? 0.8 : 0);
      rig.look(spot === summit ? 3.9 : 1.5, 0.1, 20);
      await rig.settle();
      rig.draw();
      if (countUndefined(rig.canvas) > 0) found.push(`${name} at ${quality}`);
    }
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: 96, height: 96 });
  const scene = new PreviewScene(canvas, document.createElement("div"));
  for (const { caption, prepare } of Object.values(SHEETS).flatMap(({ cells }) => cells)) {
    prepare(scene);
    if (countUndefined(scene.draw()) > 0) found.push(caption);
  }
  return found;
}

rig.canvas.style.cssText = "position:fixed;width:400px;height:250px";
Object.assign(globalThis, { landscapes, undefinedScenes });
