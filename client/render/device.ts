import type { QualityName } from "./quality.ts";

/** The quality to start from, before any frame has been timed. */
export function guessQuality(): QualityName {
  const gl = document.createElement("canvas").getContext("webgl2");
  const details = gl?.getExtension("WEBGL_debug_renderer_info");
  const card = String(details && gl?.getParameter(details.UNMASKED_RENDERER_WEBGL));
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  if (/swiftshader|llvmpipe|software|basic render/i.test(card)) return "lowest";
  return matchMedia("(pointer: coarse)").matches ? "medium" : "high";
}
