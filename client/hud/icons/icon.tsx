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

/** Each layer is drawn twice: first wider and dark, as an outline, and then in its colour. */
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

export function Icon({ art }: { art: Art }): VNode {
  return (
    <svg class="picture" viewBox="0 0 32 32" aria-hidden="true">
      {pathsOf(art).map((attributes, index) => <path key={index} {...attributes} />)}
    </svg>
  );
}

/** The same drawing as an image of 32 pixels, for a cursor. */
export function iconUrl(art: Art): string {
  const paths = pathsOf(art).map((attributes) =>
    `<path ${Object.entries(attributes).map(([name, value]) => `${name}="${value}"`).join(" ")}/>`
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32">${
    paths.join("")
  }</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const GLYPHS = {
  close: "M4 4l8 8M12 4l-8 8",
  chevron: "M4 6l4 4 4-4",
  check: "M3 8.5l3.5 3.5L13 4.5",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  send: "M2.5 8H13M9 4l4 4-4 4",
  swap: "M3 5h10l-3-3M13 11H3l3 3",
  leave: "M6 2.5H2.5v11H6M6.5 8H14M11 5l3 3-3 3",
  back: "M10 3L5 8l5 5",
  smile: "M3.5 9.5c2 4 7 4 9 0M5.5 3.5v2M10.5 3.5v2",
  chat: "M2.5 3h11v7.5H8l-3.5 3v-3h-2z",
  more: "M3 8h.1M8 8h.1M13 8h.1",
};

export type GlyphName = keyof typeof GLYPHS;

/** A small line icon in the colour of the text. */
export function Glyph({ name }: { name: GlyphName }): VNode {
  return (
    <svg class="glyph" viewBox="0 0 16 16" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}
