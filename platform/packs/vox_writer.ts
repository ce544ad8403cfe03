/** Writes `.vox` files. */

import { Buffer } from "node:buffer";

/** A number is 32 bits. A text has its length first, and a record its number of pairs. */
export type Part = number | string | Uint8Array | Readonly<Record<string, string>>;

function bytesOf(part: Part): Uint8Array {
  if (part instanceof Uint8Array) return part;
  if (typeof part === "number") return new Uint8Array(Int32Array.of(part).buffer);
  if (typeof part === "string") return Buffer.concat([bytesOf(part.length), Buffer.from(part)]);
  return Buffer.concat([Object.keys(part).length, ...Object.entries(part).flat()].map(bytesOf));
}

export function chunk(id: string, ...parts: Part[]): Uint8Array {
  const body = Buffer.concat(parts.map(bytesOf));
  return Buffer.concat([Buffer.from(id), bytesOf(body.length), bytesOf(0), body]);
}

/** `voxels` has x, y, z and a colour's number, from 1, for each. */
export function shapeChunks(size: readonly number[], voxels: readonly number[]): Uint8Array[] {
  return [chunk("SIZE", ...size), chunk("XYZI", voxels.length / 4, Uint8Array.from(voxels))];
}

export function fileOfChunks(chunks: readonly Uint8Array[]): Uint8Array {
  const children = Buffer.concat(chunks);
  const start = [Buffer.from("VOX "), 150, Buffer.from("MAIN"), 0, children.length].map(bytesOf);
  return Buffer.concat([...start, children]);
}

/** One model, with its colours as 0xrrggbb. */
export function voxFile(
  size: readonly number[],
  voxels: readonly number[],
  colors: readonly number[],
): Uint8Array {
  const palette = new Uint8Array(1024).fill(255);
  colors.forEach((rgb, at) => palette.set([rgb >> 16, rgb >> 8, rgb], 4 * at));
  return fileOfChunks([...shapeChunks(size, voxels), chunk("RGBA", palette)]);
}
