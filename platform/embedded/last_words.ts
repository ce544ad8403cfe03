/** PGlite keeps quiet about why Postgres gave up, as on a full disk. This listens for the reason. */

import type { Extension } from "@electric-sql/pglite";
import { causeOf } from "../cause.ts";
import { Errno } from "./fsync.ts";

export class LastWords {
  #said: string | undefined;

  /** `onPanic` must end the process: PGlite would run the dead backend again, for ever. */
  constructor(private readonly onPanic: (cause: string) => never) {}

  readonly extension: Extension = {
    name: "last words",
    setup: (_pglite, options) =>
      Promise.resolve({
        emscriptenOpts: {
          ...options,
          printErr: (line: string): void => {
            this.#said = /^[^\t]*?\] (?:FATAL|PANIC): +(.*)/.exec(line)?.[1] ?? this.#said;
          },
          onAbort: (what: unknown) => this.onPanic(this.explain(what)),
        },
      }),
  };

  explain(error: unknown): string {
    const isFull = error instanceof Object && "errno" in error && error.errno === Errno.ENOSPC;
    return causeOf(isFull ? "No space left on device" : this.#said ?? error);
  }
}
