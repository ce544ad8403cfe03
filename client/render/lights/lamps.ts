/** The light that each kind of structure gives at night. */

import { Color, Vector3 } from "three";
import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import type { StructureKind, Terrain } from "../../../shared/terrain/types.ts";
import { STYLES } from "../props/structures/styles.ts";
import type { Pool } from "../shading/mod.ts";

export interface Lamp extends Pool {
  readonly kind: StructureKind;
  /** The middle of its halo. */
  readonly flame: Vector3;
  /** 0 for light that comes from windows. */
  readonly haloTiles: number;
}

type Row = readonly [colour: number, radiusTiles: number, flameTiles?: number, haloTiles?: number];

const WINDOWS = 0xc08430;
const FIRE = 0xff8c2c;
const RUNE_STRENGTH = 0.5;

const ROWS: Readonly<Partial<Record<StructureKind, Row>>> = {
  lamp: [0xe8a038, 7, 2.9, 1.7],
  campfire: [FIRE, 9, 0.9, 2.4],
  beacon: [FIRE, 14, 6.5, 5],
  forge: [FIRE, 8],
  hall: [WINDOWS, 10],
  house: [WINDOWS, 8],
  stall: [WINDOWS, 5],
  windmill: [WINDOWS, 6],
  ferry: [WINDOWS, 8],
  lighthouse: [0xe8b860, 6, 13.5, 4.5],
  well: [0x205868, 4],
  menhir: [0, 5.5, 2.5, 2],
};

export function lampsOf({ layout, biome }: Terrain): Lamp[] {
  return layout.structures.flatMap((structure) => {
    const { kind, column, row, widthBlocks, depthBlocks, heightBlocks } = structure;
    if (!ROWS[kind]) return [];
    const [hex, radiusTiles, flameTiles = 0, haloTiles = 0] = ROWS[kind];
    const x = (column + widthBlocks / 2) / BLOCKS_PER_TILE;
    const z = (row + depthBlocks / 2) / BLOCKS_PER_TILE;
    const groundTiles = heightBlocks / BLOCKS_PER_TILE;
    const colour = kind === "menhir"
      ? new Color(STYLES[biome].rune).multiplyScalar(RUNE_STRENGTH)
      : new Color(hex);
    const flame = new Vector3(x, groundTiles + flameTiles, z);
    return { kind, x, z, radiusTiles, groundTiles, colour, flame, haloTiles };
  });
}
