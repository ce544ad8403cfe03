/** Files that an operator hands to a command. The path `-` is standard input. */

import { resolve } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

function nameOf(path: string): string {
  return path === "-" ? "standard input" : resolve(path);
}

export async function readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const part of path === "-" ? Deno.stdin.readable : await open(path)) {
    size += part.length;
    if (size > maxBytes) throw new Error(`${nameOf(path)} is larger than ${maxBytes / 1024} KiB`);
    parts.push(part);
  }
  return await new Blob(parts).bytes();
}

/** UTF-8, or UTF-16 with a byte-order mark. Anything else is refused, since it can't be known. */
export async function readText(path: string, maxBytes: number): Promise<string> {
  const bytes = await readBytes(path, maxBytes);
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch { /* Reported below. */ }
  throw new Error(`${nameOf(path)} is not text in UTF-8: save it with the encoding UTF-8`);
}

export function isFile(path: string): Promise<boolean> {
  return Deno.stat(path).then((info) => info.isFile, () => false);
}

async function open(path: string): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  const info = await Deno.stat(path).catch((error) => {
    throw error instanceof Deno.errors.NotFound
      ? new Error(`there is no file ${nameOf(path)}`)
      : error;
  });
  if (info.isDirectory) throw new Error(`${nameOf(path)} is a folder, not a file`);
  return (await Deno.open(path)).readable;
}
