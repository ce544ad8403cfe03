/** The flags that turn recording on. A channel, the supervisor and `start` all take them. */

import { resolve } from "node:path";
import { integer, InvalidArgumentError, Option } from "../../platform/cli.ts";

export const DEFAULT_RECORD_MB = 1000;

export interface RecordFlags {
  readonly record?: string;
  readonly recordMb?: number;
}

export function recordOption(): Option {
  return new Option("--record <DIR>", "record channels there, chat included, for replay")
    .argParser(folder);
}

export function recordSizeOption(): Option {
  const about = `megabytes of recordings to keep (default: ${DEFAULT_RECORD_MB})`;
  return new Option("--record-mb <N>", about).argParser(integer(20, 10_000_000));
}

/** Absolute, as it is passed on to programs that may run in another folder. */
function folder(text: string): string {
  if (text === "") throw new InvalidArgumentError("Expected a folder.");
  return resolve(text);
}
