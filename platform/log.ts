import { type Logger, pino } from "pino";
import { escapeControls } from "./cause.ts";
import { LOG_LEVEL, readEnvironment } from "./config.ts";

/** `log.info({ playerName }, "joined")`: values go in fields, and the message stays constant. */
export type Log = Logger;

const encoder = new TextEncoder();

/** A log of one JSON object a line, on standard error unless `write` is given. */
export function createLog(program: string, write: (line: string) => void = writeToStderr): Log {
  return pino({
    level: readEnvironment({ LOG_LEVEL }).LOG_LEVEL,
    base: { program },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    // A driver's error carries its query's parameters, which may be secret: keep only these.
    serializers: { err: describeError },
  }, { write: (line) => write(`${escapeControls(line.trimEnd())}\n`) });
}

function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const code = "code" in error ? error.code : undefined;
  return { type: error.name, message: error.message, code, stack: error.stack };
}

/** Writes at once, so that nothing is lost at exit, and never throws. */
export function writeToStderr(line: string): void {
  try {
    let bytes = encoder.encode(line);
    while (bytes.length > 0) bytes = bytes.subarray(Deno.stderr.writeSync(bytes));
  } catch {
    // Standard error is closed, and the program may still have to save.
  }
}
