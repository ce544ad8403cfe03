import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  RepeatWrapping,
} from "three";

const SIDE = 256;

/** For each channel, the lattice cells along a side in each octave. */
const OCTAVES = [[16, 32, 64], [6, 12, 24], [32, 64], [8, 16]];

function latticeValue(x: number, y: number, salt: number): number {
  let bits = Math.imul(x + Math.imul(y, 0x9e37) + Math.imul(salt, 0x632be5), 0x85ebca6b);
  bits = Math.imul(bits ^ bits >>> 15, 0xc2b2ae35);
  return ((bits ^ bits >>> 13) >>> 8 & 0xffff) / 0xffff;
}

function tiledNoise(x: number, y: number, cells: number, salt: number): number {
  const left = Math.floor(x * cells), top = Math.floor(y * cells);
  const right = (left + 1) % cells, bottom = (top + 1) % cells;
  const across = MathUtils.smoothstep(x * cells - left, 0, 1);
  const down = MathUtils.smoothstep(y * cells - top, 0, 1);
  const along = (row: number): number =>
    MathUtils.lerp(latticeValue(left, row, salt), latticeValue(right, row, salt), across);
  return MathUtils.lerp(along(top), along(bottom), down);
}

/** Four unrelated smooth noises that tile: one texture read in place of much arithmetic. */
export function createNoiseTexture(): DataTexture {
  const texels = new Uint8Array(SIDE * SIDE * 4);
  for (let at = 0; at < texels.length; at++) {
    const x = (at >> 2) % SIDE / SIDE, y = Math.floor((at >> 2) / SIDE) / SIDE;
    let sum = 0, weights = 0;
    for (const cells of OCTAVES[at & 3]) {
      sum += tiledNoise(x, y, cells, cells + (at & 3)) / cells;
      weights += 1 / cells;
    }
    texels[at] = 255 * sum / weights;
  }
  const texture = new DataTexture(texels, SIDE, SIDE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
