import type { JSX } from "preact";

const GLYPHS = {
  in: "M-5 0H5M0-5V5",
  out: "M-5 0H5",
  open: "M-6-4-2-6 2-4 6-6V4L2 6-2 4-6 6ZM-2-6V4M2-4V6",
  find: "M0-4A4 4 0 1 0 0 4 4 4 0 1 0 0-4M0-7V-4M0 4V7M-7 0H-4M4 0H7",
} as const;

interface Props {
  readonly glyph: keyof typeof GLYPHS;
  readonly label: string;
  readonly onClick: () => void;
}

export function MapButton({ glyph, label, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`map-button map-button-${glyph}`}
      aria-label={label}
      title={label}
      data-repeatable={glyph === "in" || glyph === "out" || undefined}
      onClick={onClick}
      // A click leaves the focus alone, or the next jump would press the button again.
      onMouseDown={(event) => event.preventDefault()}
    >
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <path d={GLYPHS[glyph]} />
      </svg>
    </button>
  );
}
