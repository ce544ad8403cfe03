import { DataTexture } from "three";
import { SURFACES } from "../../../shared/terrain/mod.ts";

/** How much the brightness of a surface's blocks varies: much for laid stone, little for snow. */
function grainOf(key: string): number {
  if (/cobble|pav|plaza|plank|deck/.test(key)) return 0.17;
  return /sand|snow|ice|dune/.test(key) ? 0.04 : 0.075;
}

/** A column for each surface: its top's colour and grain, and under that its side's colour. */
export function createPalette(): DataTexture {
  const bytesOf = (colour: number): number[] => [colour >> 16, colour >> 8 & 255, colour & 255];
  const texels = new Uint8Array([
    ...SURFACES.flatMap(({ key, top }) => [...bytesOf(top), grainOf(key) * 255]),
    ...SURFACES.flatMap(({ side }) => [...bytesOf(side), 0]),
  ]);
  const texture = new DataTexture(texels, SURFACES.length, 2);
  texture.needsUpdate = true;
  return texture;
}
