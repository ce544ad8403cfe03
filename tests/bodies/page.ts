/** The preview scene, with its name plates, and the sound. One bundle, since bundling is slow. */

import { PreviewScene } from "../../tools/contact_sheet/preview_scene.ts";
import { SHEETS } from "../../tools/contact_sheet/sheets.ts";
import "./sound_page.ts";

const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 240 });
const overlay = document.createElement("div");
canvas.style.cssText = overlay.style.cssText = "position:fixed;inset:0;width:320px;height:240px";
document.getElementById("game")!.replaceChildren(canvas, overlay);

Object.assign(globalThis, { scene: new PreviewScene(canvas, overlay), SHEETS });
