/** Seeded randomness made of integer operations and plain arithmetic, so every engine agrees. */

/** Mixes three integers into 32 unsigned bits. */
export function hash(seed: number, x: number, z: number): number {
  let bits = seed ^ Math.imul(x, 0x9e3779b1) ^ Math.imul(z, 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Returns a new number from 0 up to, but not including, 1 on each call. */
export type Random = () => number;

export function createRandom(seed: number): Random {
  let draws = 0;
  return () => hash(seed, ++draws, 0x51ed) / 0x100000000;
}

function slopeAt(seed: number, cornerX: number, cornerZ: number, x: number, z: number): number {
  const bits = hash(seed, cornerX, cornerZ) | 0;
  return ((bits >> 24) * x + ((bits << 8) >> 24) * z) / 64;
}

/** Smooth gradient noise with features about 1 apart. It stays mostly within -1..1. */
export function noise(seed: number, x: number, z: number): number {
  const west = Math.floor(x);
  const north = Math.floor(z);
  const u = x - west;
  const v = z - north;
  const across = ease(u);
  return mix(
    mix(slopeAt(seed, west, north, u, v), slopeAt(seed, west + 1, north, u - 1, v), across),
    mix(
      slopeAt(seed, west, north + 1, u, v - 1),
      slopeAt(seed, west + 1, north + 1, u - 1, v - 1),
      across,
    ),
    ease(v),
  );
}

/** Layers of noise, each twice as fine and half as strong as the one before. */
export function layeredNoise(seed: number, x: number, z: number, layers: number): number {
  let sum = 0;
  for (let layer = 0, scale = 1; layer < layers; layer++, scale *= 2) {
    sum += noise(seed + layer * 0x3c6e, x * scale + 0.37, z * scale + 0.71) / scale;
  }
  return sum;
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** Rises smoothly from 0 at `from` to 1 at `to`, which may be in either order. */
export function ramp(value: number, from: number, to: number): number {
  return ease(clamp((value - from) / (to - from), 0, 1));
}

/** `Math.hypot` differs between engines; `Math.sqrt` does not. */
export function length(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}
