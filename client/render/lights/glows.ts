import { type Color, DoubleSide, PlaneGeometry, Vector3 } from "three";
import { Instances } from "../instances.ts";
import type { Shading } from "../shading/mod.ts";

const NO_AXIS = new Vector3();

const VERTEX_GLSL = /* glsl */ `
uniform float uPixelRadians;
// (start, radius), (way to the end, cover) and (colour, strength).
attribute vec4 source, axis, tint;
varying vec2 vAt;
flat varying vec4 vTint;
flat varying vec2 vLengthAndCover;

void main() {
  vAt = position.xy;
  vTint = tint;
  vLengthAndCover = vec2(length(axis.xyz), axis.w);
  vec4 seen = viewMatrix * vec4(source.xyz + axis.xyz * (position.y * 0.5 + 0.5), 1.0);
  float range = max(length(seen.xyz), 0.01);
  if (vLengthAndCover.x > 0.0) {
    vec3 aside = cross(mat3(viewMatrix) * axis.xyz, seen.xyz);
    float radius = max(source.w, range * uPixelRadians * 5.0);
    seen.xyz += aside / max(length(aside), 0.01) * position.x * radius;
  } else {
    // A halo is brought forward, or its own lamp would cut it.
    seen.xyz *= max(1.0 - source.w * 0.6 / range, 0.1);
    seen.xy += position.xy * source.w;
    vTint.a *= smoothstep(1.0, 4.0, range / source.w);
  }
  gl_Position = projectionMatrix * seen;
}
`;

const FRAGMENT_GLSL = /* glsl */ `
uniform float uSeconds;
varying vec2 vAt;
flat varying vec4 vTint;
flat varying vec2 vLengthAndCover;

void main() {
  float near = max(1.0 - length(vAt), 0.0);
  float light = near * near;
  if (vLengthAndCover.x > 0.0) {
    float along = clamp(vAt.y * 0.5 + 0.5, 0.0, 1.0), tiles = along * vLengthAndCover.x;
    near = max(1.0 - abs(vAt.x), 0.0);
    light = smoothstep(0.0, 0.8, near) * (1.0 - along) * smoothstep(0.0, 2.0, tiles);
    light *= 1.0 - 0.12 * vLengthAndCover.y * (1.0 + sin(tiles * 0.6 - uSeconds * 4.0));
  }
  light *= vTint.a;
  vec3 colour = mix(vTint.rgb, vec3(1.0), 0.6 * smoothstep(0.7, 1.0, near));
  gl_FragColor = vec4(colour, vLengthAndCover.y) * light;
}
`;

/** Halos and beams, in one draw call. The list is written anew in each frame. */
export class Glows extends Instances {
  constructor(shading: Shading) {
    const material = shading.material({
      vertexShader: VERTEX_GLSL,
      fragmentShader: FRAGMENT_GLSL,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    super(new PlaneGeometry(2, 2), material, { source: 4, axis: 4, tint: 4 });
  }

  /** With an `axis` it is a beam. `cover` hides what is behind it, so that it shows by day. */
  add(
    { x, y, z }: Vector3,
    radiusTiles: number,
    { r, g, b }: Color,
    strength: number,
    axis: Vector3 = NO_AXIS,
    cover = 0,
  ): void {
    const at = this.push();
    this.floats.set([x, y, z, radiusTiles, axis.x, axis.y, axis.z, cover, r, g, b, strength], at);
  }
}
