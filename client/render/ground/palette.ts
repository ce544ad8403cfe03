import { DataTexture } from "three";
import { SURFACES } from "../../../shared/terrain/mod.ts";

/** What the shader draws on a surface's blocks. */
export enum SurfacePattern {
  Rough,
  Smooth,
  Flagstones,
  Planks,
}

function patternOf(key: string): SurfacePattern {
  if (/paving|kerb|tile|lair/.test(key)) return SurfacePattern.Flagstones;
  if (/plank/.test(key)) return SurfacePattern.Planks;
  return /sand$|snow|drift|dune|glacier|_ice$|peak/.test(key)
    ? SurfacePattern.Smooth
    : SurfacePattern.Rough;
}

/** A column for each surface: its top's colour and pattern, and under that its side's colour. */
export function createPalette(): DataTexture {
  const bytesOf = (colour: number): number[] => [colour >> 16, colour >> 8 & 255, colour & 255];
  const texels = new Uint8Array([
    ...SURFACES.flatMap(({ key, top }) => [...bytesOf(top), patternOf(key)]),
    ...SURFACES.flatMap(({ side }) => [...bytesOf(side), 0]),
  ]);
  const texture = new DataTexture(texels, SURFACES.length, 2);
  texture.needsUpdate = true;
  return texture;
}
