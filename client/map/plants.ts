/** Trees and rocks, drawn over the painted land. */

import { BLOCKS_PER_TILE } from "../../shared/constants.ts";
import { type Plant, SPECIES, type Species } from "../../shared/terrain/mod.ts";

interface PlantSymbol {
  readonly radiusTiles: number;
  readonly shade: string;
  readonly light: string;
}

const SHADOW = "#10302840";
const TREES: readonly (readonly [RegExp, shade: string, light: string])[] = [
  [/cherry/, "#d87aa0", "#f8b8d0"],
  [/larch/, "#b8742c", "#e4a840"],
  [/frost/, "#5c9cd0", "#98d0f0"],
  [/dead/, "#86684c", "#a48868"],
  [/pine/, "#1f5c48", "#38845c"],
  [/birch|acacia/, "#5c9434", "#98c850"],
  [/./, "#2c7438", "#54a440"],
];

/** Only what can be gathered is shown. */
function symbolOf({ key, resource }: Species): PlantSymbol | undefined {
  if (resource === undefined) return undefined;
  if (resource === "wood") {
    const [, shade, light] = TREES.find(([pattern]) => pattern.test(key))!;
    return { radiusTiles: 2.2, shade, light };
  }
  return { radiusTiles: 1.1, shade: "#5c5a64", light: resource === "ore" ? "#ffc868" : "#9cf8e8" };
}

const SYMBOLS = SPECIES.map(symbolOf);

/** The pen's units are tiles. Nothing reaches farther than a chunk from where it grows. */
export function drawPlants(pen: CanvasRenderingContext2D, plants: readonly Plant[]): void {
  for (const { species, column, row } of plants) {
    const symbol = SYMBOLS[species];
    if (!symbol) continue;
    const disc = (colour: string, shift: number, share: number): void => {
      const x = (column + 1) / BLOCKS_PER_TILE + shift * symbol.radiusTiles;
      const z = (row + 1) / BLOCKS_PER_TILE + shift * symbol.radiusTiles;
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc(x, z, symbol.radiusTiles * share, 0, 2 * Math.PI);
      pen.fill();
    };
    disc(SHADOW, 0.3, 1);
    disc(symbol.shade, 0, 1);
    disc(symbol.light, -0.2, 0.62);
  }
}
