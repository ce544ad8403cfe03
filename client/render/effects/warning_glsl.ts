/**
 * The patterns of warnings, which tell them apart without colour. A circle that harms has a solid
 * red edge, one that doesn't has a dashed edge, and one to gather in has a white edge.
 */

import { type Warning, WARNINGS } from "../../../shared/content/abilities.ts";

/**
 * The distance to each pattern's marks, which is negative inside one. `at` is measured in cells
 * from the circle's middle, `away` is its length, and `cell` is the place within a cell.
 */
const MARKS: Readonly<Record<Warning, string>> = {
  // Stripes.
  strike: "WAVE(at.x + at.y) - 0.13",
  // Chevrons that point the way the mob will come.
  charge: "WAVE(dot(at, way) + abs(at.x * way.y - at.y * way.x)) - 0.17",
  // Crosses.
  heal: "max(min(cell.x, cell.y) - 0.08, max(cell.x, cell.y) - 0.27)",
  // A spiral.
  summon: "WAVE(away + angle * 0.3183) - 0.12",
  // Rays.
  burst: "(WAVE(angle * 1.5915) - 0.17) * away * 0.63",
  // Arrows that point inwards.
  ring: "arrows(away, spoke(angle, 12.0) * away, 0.0)",
  // Bubbles.
  pool: "abs(length(cell) - 0.24) - 0.06",
  // Four rows of arrows that move inwards.
  shared: "arrows(away * 1.3, spoke(angle, 4.0) * away * 1.3, detail * 0.955)",
  // A chessboard.
  stun: "(cell.x - 0.25) * (cell.y - 0.25) * 6.0",
  // Snowflakes.
  slow: "max(min(cell.x, abs(cell.x * 0.5 - cell.y * 0.866)) - 0.05, length(cell) - 0.4)",
};

const is = (kind: Warning): string => `kind == ${WARNINGS.indexOf(kind)}`;

/** For the decals' fragment shader, which defines `WITHIN` and `RING`. */
export const WARNING_GLSL = /* glsl */ `
#define WAVE(x) abs(fract(x) - 0.5)

// The angle to the nearest of so many spokes.
float spoke(float angle, float count) {
  return WAVE(angle * count / 6.2832) * 6.2832 / count;
}

float arrows(float along, float aside, float moved) {
  return max(WAVE(along + moved - aside) - 0.15, aside - 0.42);
}

vec4 warning(int kind, vec3 colour, float phase, float detail, float radius, float angle, float blur) {
  float reach = length(vAt), line = 0.1 / radius;
  float cells = radius / (1.2 + radius * 0.12);
  vec2 at = vAt * cells, cell = WAVE(at + 0.5), way = vec2(cos(detail), sin(detail));
  float away = reach * cells;
  float mark = ${WARNINGS.map((kind) => `${is(kind)} ? ${MARKS[kind]} :`).join(" ")} 1.0;
  mark = smoothstep(-blur * cells, blur * cells, -mark);

  bool gathers = ${is("shared")}, harmless = ${is("heal")} || ${is("summon")};
  float safe = ${is("ring")} ? detail : -1.0;
  float front = safe > 0.0 ? mix(1.0, safe, phase) : phase;
  float filled = safe > 0.0 ? 1.0 - WITHIN(front) : WITHIN(front);
  float dashes = harmless ? step(0.18, WAVE(angle * ceil(radius) * 0.6366)) : 1.0;
  float edge = RING(1.0, line * 3.6) * dashes, island = RING(safe, line * 3.6);
  float shine = max(mark * (gathers ? 1.0 : 0.75), RING(front, line * 1.4) * 0.8);
  float cover = (harmless ? 0.4 : 0.64) + filled * 0.24 + shine * 0.6;

  colour = mix(colour * (0.8 + 0.2 * filled), vec3(1.0, 0.97, 0.85), shine);
  colour = mix(colour, gathers || harmless ? vec3(1.0) : vec3(1.0, 0.13, 0.2), edge);
  colour = mix(colour, vec3(1.0), max(island, RING(1.0 - line * 0.8, line) * dashes));
  colour = mix(colour, INK, RING(1.0, line * 0.8) * dashes + RING(safe - line * 2.8, line * 0.8));
  return vec4(colour, min(cover * (WITHIN(1.0) - WITHIN(safe)) + edge + island, 1.0));
}
`;
