/** Maps and scenarios in the format of the Moving AI Lab's grid benchmarks. */

import { ISLAND_COLUMNS } from "../../../shared/constants.ts";
import { PICTURE_OFFSET } from "../../../channel/sim/land/drawn_terrain.ts";

export interface Scenario {
  readonly startX: number;
  readonly startY: number;
  readonly goalX: number;
  readonly goalY: number;
  /** In cells, with √2 for a diagonal. */
  readonly length: number;
}

const MAX_SIDE = ISLAND_COLUMNS - 2 * PICTURE_OFFSET;

/** The map's rows, with `.` for what can be walked on and `#` for the rest. */
export function parseMap(text: string, name: string): string[] {
  const header = /^type octile\s+height (\d+)\s+width (\d+)\s+map\r?\n/.exec(text);
  if (!header) throw new Error(`${name} does not start with a Moving AI map's header.`);
  const [height, width] = [Number(header[1]), Number(header[2])];
  if (Math.max(height, width) > MAX_SIDE) {
    throw new Error(`${name} is over ${MAX_SIDE} cells on a side.`);
  }
  const rows = text.slice(header[0].length).trimEnd().split(/\r?\n/);
  if (rows.length !== height || rows.some((row) => row.length !== width)) {
    throw new Error(`${name} does not have the ${height} rows of ${width} that its header says.`);
  }
  return rows.map((row) => row.replace(/[^.GS]/g, "#").replace(/[GS]/g, "."));
}

export function parseScenarios(text: string, name: string, map: readonly string[]): Scenario[] {
  const [version, ...lines] = text.trimEnd().split(/\r?\n/);
  if (!version.startsWith("version") || lines.length === 0) {
    throw new Error(`${name} is not a Moving AI list of scenarios.`);
  }
  return lines.map((line, place) => {
    const [startX, startY, goalX, goalY, length] = line.trim().split(/\s+/).slice(-5).map(Number);
    if (map[startY]?.[startX] !== "." || map[goalY]?.[goalX] !== "." || !(length >= 0)) {
      throw new Error(`Line ${place + 2} of ${name} is not a route between open cells of the map.`);
    }
    return { startX, startY, goalX, goalY, length };
  });
}
