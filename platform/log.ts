import { type Logger, pino } from "pino";
import { LOG_LEVEL, readEnvironment } from "./config.ts";

/** `log.info({ playerName }, "joined")`: values go in fields, and the message stays constant. */
export type Log = Logger;

/** JSON leaves these as they are, but a terminal would act on them. */
const TERMINAL_CONTROLS = /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]/gu;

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
  }, { write: (line) => write(line.replace(TERMINAL_CONTROLS, escapeCharacter)) });
}

function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const code = "code" in error ? error.code : undefined;
  return { type: error.name, message: error.message, code, stack: error.stack };
}

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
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
