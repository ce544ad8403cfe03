/** The programs of a realm log JSON. This passes it on, or formats it for a terminal. */

import { styleText } from "node:util";
import { causeOf } from "../../platform/cli.ts";
import { createLog, type Log, writeToStderr } from "../../platform/log.ts";

export type LogFormat = "text" | "json";

interface Entry extends Record<string, unknown> {
  level: string;
  time: string;
  program: string;
  msg: string;
}

const COLOURS = { warn: "yellow", error: "red", fatal: "red" } as const;

export class LogRelay {
  /** The log of `start` itself. */
  readonly log: Log = createLog("start", (line) => this.relay("start", line.trimEnd()));

  constructor(private readonly format: LogFormat) {}

  /** Takes a line of a program's output. One that is not a log entry, such as a crash, becomes one. */
  relay(program: string, line: string): void {
    if (line.trim() === "") return;
    const entry = parseEntry(line);
    if (entry) {
      writeToStderr(`${this.format === "json" ? line : formatEntry(entry)}\n`);
    } else {
      createLog(program, (wrapped) => this.relay(program, wrapped.trimEnd())).warn("%s", line);
    }
  }
}

export function parseEntry(line: string): Entry | undefined {
  try {
    const entry = JSON.parse(line);
    return typeof entry.level === "string" && typeof entry.time === "string" ? entry : undefined;
  } catch {
    return undefined;
  }
}

function formatEntry({ level, time, program, msg, err, ...fields }: Entry): string {
  const cause = err instanceof Object && "message" in err ? { cause: err.message } : {};
  const details = Object.entries({ ...fields, ...cause })
    .map(([name, value]) => `${name}=${JSON.stringify(value)}`).join(" ");
  const clock = new Date(time).toTimeString().slice(0, 8);
  const colour = COLOURS[level as keyof typeof COLOURS] ?? "reset";
  return [
    paint("gray", `${clock} ${causeOf(program).padEnd(10)}`),
    paint(colour, causeOf(msg ?? "")),
    paint("gray", causeOf(details)),
  ].join(" ").trimEnd();
}

function paint(colour: Parameters<typeof styleText>[0], text: string): string {
  const plain = Deno.noColor || !Deno.stderr.isTerminal();
  return plain ? text : styleText(colour, text, { validateStream: false });
}
