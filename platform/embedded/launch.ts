import { linesOf, spawnProgram, stopChild } from "../process.ts";
import { openLock } from "./folder.ts";

/** The embedded database, running as a child process. Disposing of it stops it. */
export interface EmbeddedDatabase extends AsyncDisposable {
  url: string;
  process: Deno.ChildProcess;
  /** Once it has ended, the cause that it gave, if any. */
  exitCause: Promise<string>;
  /** @deprecated Use `exitCause`. */
  lastWords: Promise<string>;
}

const STOP_TIMEOUT_MS = 30_000;

/**
 * Starts the embedded database of a data folder, creating both if need be. After a crash, pass the
 * old address as `formerUrl`, and clients reconnect by themselves.
 */
export async function startEmbedded(folder: string, formerUrl = ""): Promise<EmbeddedDatabase> {
  // A new folder is made here, for the child may not open the one above it to sync it.
  (await openLock(folder)).close();
  const process = spawnProgram("platform/embedded/main.ts", {
    args: ["--data", folder],
    env: { ILHA_EMBEDDED_URL: formerUrl },
    stdout: "piped",
    stderr: "piped",
  });
  const exitCause = lastLineOf(process.stderr).then((line) => line.replace(/^database: /, ""));
  const { value: url } = await linesOf(process.stdout).next();
  if (!url) {
    const { code } = await process.status;
    throw new Error(await exitCause || `the embedded database ended with code ${code}`);
  }
  return {
    url,
    process,
    exitCause,
    lastWords: exitCause,
    async [Symbol.asyncDispose](): Promise<void> {
      await stopChild(process, STOP_TIMEOUT_MS);
    },
  };
}

async function lastLineOf(stream: ReadableStream<Uint8Array>): Promise<string> {
  let last = "";
  for await (const line of linesOf(stream)) last = line || last;
  return last;
}
