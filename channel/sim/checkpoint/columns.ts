/**
 * A typed array, without its long runs of zeros, which are most of it.
 *
 *     byteLength u32 | run | run | ... | 0 u32        run = length u32 | offset u32 | bytes
 */

import { MalformedError, type Reader, type Writer } from "../../../shared/protocol/bytes.ts";
import type { Column } from "./parts.ts";

/** Zeros are left out a page at a time. */
const PAGE_WORDS = 16;

export function writeColumn(to: Writer, { bytes, words }: Column): void {
  const pages = Math.floor(words.length / PAGE_WORDS);
  to.u32(bytes.length);
  let start = 0;
  for (let page = 0; page < pages; page++) {
    let bits = 0;
    for (let at = page * PAGE_WORDS; at < (page + 1) * PAGE_WORDS; at++) bits |= words[at];
    if (bits !== 0) continue;
    writeRun(to, bytes, start, page * PAGE_WORDS * 4);
    start = (page + 1) * PAGE_WORDS * 4;
  }
  writeRun(to, bytes, start, bytes.length);
  to.u32(0);
}

function writeRun(to: Writer, bytes: Uint8Array, start: number, end: number): void {
  if (start === end) return;
  to.u32(end - start);
  to.u32(start);
  to.copy(bytes, start, end - start);
}

export function readColumn(from: Reader, { path, bytes }: Column): void {
  if (from.u32() !== bytes.length) throw new MalformedError(`${path} has another size`);
  bytes.fill(0);
  for (const { offset, run } of readRuns(from)) {
    if (offset + run.length > bytes.length) throw new MalformedError(`${path} runs past its end`);
    bytes.set(run, offset);
  }
}

export interface Run {
  readonly offset: number;
  readonly run: Uint8Array;
}

/** What follows a column's `byteLength`. */
export function readRuns(from: Reader): Run[] {
  const runs = [];
  for (let length = from.u32(); length > 0; length = from.u32()) {
    runs.push({ offset: from.u32(), run: from.take(length) });
  }
  return runs;
}
