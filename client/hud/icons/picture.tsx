import type { VNode } from "preact";

/** A filled path, or with a width a line, on a square of 32. */
export type Layer = readonly [colour: string, path: string, lineWidth?: number];
/** From back to front. */
export type Art = readonly Layer[];

const INK = "#10161c";
const OUTLINE_WIDTH = 2.4;

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0` +
    `a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/** Art is drawn twice: swollen in ink, which outlines the whole, and then in its colours. */
function pathsOf(art: Art): Record<string, string | number>[] {
  return [true, false].flatMap((outline) =>
    art.map(([colour, d, lineWidth = 0]) => ({
      d,
      fill: lineWidth > 0 ? "none" : outline ? INK : colour,
      stroke: outline ? INK : colour,
      "stroke-width": lineWidth + (outline ? OUTLINE_WIDTH : 0),
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    }))
  );
}

export function Picture({ art }: { art: Art }): VNode {
  return (
    <svg class="picture" viewBox="0 0 32 32" aria-hidden="true">
      {pathsOf(art).map((attributes, index) => <path key={index} {...attributes} />)}
    </svg>
  );
}

/** The same drawing as an image of 32 pixels, for a cursor. */
export function pictureUrl(art: Art): string {
  const paths = pathsOf(art).map((attributes) =>
    `<path ${Object.entries(attributes).map(([name, value]) => `${name}="${value}"`).join(" ")}/>`
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32">${
    paths.join("")
  }</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
