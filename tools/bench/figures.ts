/** Summing up samples, and printing the result. */

export interface Figures {
  readonly [name: string]: number | Figures;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** The smallest sample that this share of the samples do not exceed; 0 when there are none. */
export function percentile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? 0;
}

function rounded(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(4));
}

/** Prints JSON, or a table with a column for each group of figures. */
export function printFigures(figures: object, asJson: boolean): void {
  const json = JSON.stringify(figures, (_, value) => {
    return typeof value === "number" ? rounded(value) : value;
  });
  if (asJson) return console.log(json);

  const plain: Figures = JSON.parse(json);
  const isGrouped = Object.values(plain).every((value) => typeof value === "object");
  const groups = (isGrouped ? Object.values(plain) : [plain]) as Figures[];
  const names = [...new Set(groups.flatMap(Object.keys))];
  const line = (name: string, cells: readonly unknown[]): void =>
    console.log(name.padEnd(22) + cells.map((cell) => String(cell ?? "").padStart(13)).join(""));
  if (isGrouped) line("", Object.keys(plain));
  for (const name of names) line(name, groups.map((group) => group[name]));
}
