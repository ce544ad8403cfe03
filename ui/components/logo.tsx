import type { VNode } from "preact";

/** The wordmark, a block per character: `#` is sand, `g` grass and `l` a lagoon. */
const BLOCKS = [
  "ll..gg.....gg..gg...gggg.",
  "ll..##.....##..##..g####g",
  "....##.....##..##..##..##",
  "gg..##.....######..##..##",
  "##..##.....######..######",
  "##..##.....##..##..######",
  "##..#####..##..##..##..##",
  "##..#####..##..##..##..##",
];

/** Front, top and side. */
const FACES: Record<string, readonly [string, string, string]> = {
  "#": ["#f6c453", "#ffe9ad", "#a8661c"],
  g: ["#6cc447", "#b3ec6e", "#37803a"],
  l: ["#3fd4cf", "#aef7ee", "#1c8790"],
};

/** How far the back of a block is drawn to the right of and above its front. */
const DEPTH = 0.6;

function Block({ x, y }: { x: number; y: number }): VNode {
  const [front, top, side] = FACES[BLOCKS[y][x]];
  const isOpen = (column: number, row: number): boolean => !FACES[BLOCKS[row]?.[column]];
  return (
    <>
      {isOpen(x, y - 1) && <path fill={top} d={`M${x} ${y}l${DEPTH} -${DEPTH}h1L${x + 1} ${y}`} />}
      {isOpen(x + 1, y) && (
        <path fill={side} d={`M${x + 1} ${y}l${DEPTH} -${DEPTH}v1L${x + 1} ${y + 1}`} />
      )}
      <path fill={front} d={`M${x} ${y}h1.03v1.03h-1.03`} />
      {(x * 3 + y * 5) % 4 === 0 && <path fill={side} opacity=".16" d={`M${x} ${y}h1v1h-1`} />}
    </>
  );
}

/** The game's name, built of blocks. */
export function Logo(): VNode {
  // Bottom to top and left to right, so that nearer blocks cover the sides of farther ones.
  const blocks = BLOCKS.map((row, y) =>
    [...row].map((kind, x) => FACES[kind] && <Block key={x} x={x} y={y} />)
  ).reverse();
  return (
    <svg
      class="logo"
      viewBox={`0 -1 ${BLOCKS[0].length + 1} ${BLOCKS.length + 1.2}`}
      role="img"
      aria-label="Ilha"
    >
      {blocks}
    </svg>
  );
}
