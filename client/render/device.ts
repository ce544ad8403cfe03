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

/**
 * WebGL takes a `flat` value from a triangle's last vertex, which Apple's and Microsoft's drivers can
 * do only slowly. Ours are the same at every vertex, so the first will do.
 */
export function preferFirstVertex(gl: WebGLRenderingContext | WebGL2RenderingContext): void {
  const extension = gl.getExtension("WEBGL_provoking_vertex");
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}
