/** All that the CLI prints. Names, chat and reasons are other people's text, and stay text. */

import Table from "cli-table3";
import { SingleBar } from "cli-progress";
import { escapeControls } from "../platform/cause.ts";

export type Cell = string | number | boolean | Date | null | undefined;

/** A table's columns: a heading, and how to fill it from a row. */
export type Columns<Row> = Readonly<Record<string, (row: Row) => Cell>>;

const BORDERLESS = {
  chars: {
    ...{ "top": "", "top-mid": "", "top-left": "", "top-right": "" },
    ...{ "bottom": "", "bottom-mid": "", "bottom-left": "", "bottom-right": "" },
    ...{ "left": "", "left-mid": "", "mid": "", "mid-mid": "", "right": "", "right-mid": "" },
    "middle": "  ",
  },
  style: { "head": [], "border": [], "padding-left": 0, "padding-right": 0 },
};

/** The lines of a table, or `whenEmpty` if it has no rows. */
export function table<Row>(rows: readonly Row[], columns: Columns<Row>, whenEmpty = ""): string[] {
  if (rows.length === 0) return [whenEmpty];
  const cells = rows.map((row) => Object.values(columns).map((fill) => fill(row)));
  return layOut([Object.keys(columns).map((heading) => heading.toUpperCase()), ...cells]);
}

/** The lines of one record: a label and a value on each. */
export function fields(record: Readonly<Record<string, Cell>>): string[] {
  return layOut(Object.entries(record).map(([label, value]) => [label, textOf(value)]));
}

function layOut(rows: readonly (readonly Cell[])[]): string[] {
  const colAligns = rows[0].map((_, column) =>
    rows.some((row) => typeof row[column] === "number") ? "right" as const : "left" as const
  );
  const grid = new Table({ ...BORDERLESS, colAligns });
  for (const row of rows) grid.push(row.map((cell) => escapeControls(textOf(cell))));
  return grid.toString().split("\n").map((line) => line.trimEnd());
}

export function textOf(cell: Cell): string {
  if (cell === null || cell === undefined) return "-";
  if (cell instanceof Date) return `${cell.toISOString().slice(0, 19)}Z`;
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return String(cell);
}

export class Terminal {
  readonly #json: boolean;
  readonly #yes: boolean;

  constructor({ json = false, yes = false }: { json?: boolean; yes?: boolean }) {
    this.#json = json;
    this.#yes = yes;
  }

  /** The command's one result: `value` for scripts, `lines` for people. */
  show(value: unknown, ...lines: string[]): void {
    console.log(
      this.#json ? escapeControls(JSON.stringify(value)) : lines.map(escapeControls).join("\n"),
    );
  }

  /** Makes the command exit with 1 after it has shown its result. */
  fail(cause: string): void {
    this.note(`admin: ${cause}`);
    Deno.exitCode = 1;
  }

  /** A line that is no part of the result. */
  note(line: string): void {
    console.error(escapeControls(line));
  }

  /** Throws unless the operator agrees to `action`, here or with `--yes`. */
  confirm(action: string): void {
    if (this.#yes) return;
    if (!Deno.stdin.isTerminal()) throw new Error(`this would ${action}: add --yes to go ahead`);
    Deno.stderr.writeSync(
      new TextEncoder().encode(`This will ${escapeControls(action)}. Go ahead? [y/N] `),
    );
    const answer = new Uint8Array(256);
    const text = new TextDecoder().decode(answer.subarray(0, Deno.stdin.readSync(answer) ?? 0));
    if (!/^y(es)?$/i.test(text.trim())) throw new Error("nothing was changed");
  }

  /** Runs `work` under a progress bar on standard error. `advance` takes a share from 0 to 1. */
  async withProgress<T>(
    label: string,
    work: (advance: (share: number) => void) => Promise<T>,
  ): Promise<T> {
    const bar = new SingleBar({
      format: `${label} [{bar}] {percentage}%`,
      barsize: 30,
      // By default the bar turns wrapping off, and an interrupt would leave it so.
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: 5000,
    });
    bar.start(1, 0);
    try {
      return await work((share) => bar.update(share));
    } finally {
      bar.stop();
    }
  }
}
