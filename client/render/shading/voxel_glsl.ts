import { LIGHT_GLSL, SEAM_GLSL, WIND_GLSL } from "./light_glsl.ts";

/** The vertex shader for `meshModel`'s geometry, around a caller's own statements. */
export function voxelVertexGlsl(declarations: string, pose: string): string {
  return /* glsl */ `
${WIND_GLSL}
${SEAM_GLSL}
attribute vec4 paint, finish, cell;
varying vec3 vWorld, vNormal;
varying vec3 vCell;
varying vec4 vPaint;
flat varying vec4 vFlash;
flat varying vec3 vFinish;
${declarations}

void main() {
  mat4 placement = modelMatrix;
#ifdef USE_INSTANCING
  placement *= instanceMatrix;
#endif
  vec3 colour = paint.rgb;
#ifdef USE_INSTANCING_COLOR
  colour *= mix(vec3(1.0), instanceColor, finish.z);
#endif
  vec3 local = position;
  vec4 flash = vec4(0.0);
  float glow = finish.x;
  float opacity = 1.0;
  {
    ${pose}
  }
  vWorld = (placement * vec4(local, 1.0)).xyz;
#ifdef WIND
  vWorld += windAt(placement[3].xyz) * finish.y * min(local.y * 0.14, 0.07 + local.y * 0.006);
#endif
  vNormal = normalize(mat3(placement) * normal);
  vCell = cell.xyz - normal * 0.5;
  vPaint = vec4(colour, paint.a);
  vFlash = flash;
  vFinish = vec3(glow, finish.y, opacity);
  int corner = int(finish.w * 255.0 + 0.5);
  vec3 outward = abs(normal.zxy) * (float(corner & 1) - 0.5) + abs(normal.yzx) * (float(corner >> 1) - 0.5);
  gl_Position = projectSeamless(vWorld, normalize(mat3(placement) * outward) * 0.7);
}
`;
}

export const VOXEL_FRAGMENT_GLSL = /* glsl */ `
${LIGHT_GLSL}
uniform float uGrain;
varying vec3 vWorld, vNormal;
varying vec3 vCell;
varying vec4 vPaint;
flat varying vec4 vFlash;
flat varying vec3 vFinish;

void main() {
  vec3 albedo = vPaint.rgb;
#ifdef RICH
  // Voxels smaller than a pixel would only shimmer.
  float sharpness = clamp(1.5 - length(fwidth(vCell)), 0.0, 1.0);
  albedo *= 1.0 + (hashCell(floor(vCell)) - 0.5) * 2.0 * uGrain * sharpness;
#endif
  vec3 colour = lit(albedo, vWorld, vNormal, clamp(vPaint.a, 0.0, 1.0), vFinish.y);
  colour = mix(colour, albedo * 1.12, vFinish.x);
  gl_FragColor = vec4(fogged(mix(colour, vFlash.rgb, vFlash.a), vWorld), 1.0);
#ifdef FADE
  if (unhidden(vWorld) * vFinish.z < dither()) discard;
#elif defined(DISSOLVE)
  if (vFinish.z < dither()) discard;
#endif
}
`;
