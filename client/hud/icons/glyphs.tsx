import type { VNode } from "preact";

const PATHS = {
  close: "M4 4l8 8M12 4l-8 8",
  chevron: "M4 6l4 4 4-4",
  check: "M3 8.5l3.5 3.5L13 4.5",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  send: "M2.5 8H13M9 4l4 4-4 4",
  swap: "M3 5h10l-3-3M13 11H3l3 3",
  leave: "M6 2.5H2.5v11H6M6.5 8H14M11 5l3 3-3 3",
  more: "M3 8h.1M8 8h.1M13 8h.1",
};

/** A small sign in the colour of the text. */
export function Glyph({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class="glyph" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
