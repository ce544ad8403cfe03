/** CPU against players, as an SVG. */

import { TICK_HZ } from "../../../shared/constants.ts";
import type { LoadFigures } from "./types.ts";

const AREA = { left: 60, right: 700, top: 50, bottom: 360 };
const INK = "#1d3b44";
const SERVERS: Readonly<Record<string, { label: string; colour: string }>> = {
  ours: { label: "Ilha", colour: "#0d8a8a" },
  colyseus: { label: "Colyseus", colour: "#d1495b" },
  socketsOnly: { label: "Sockets only", colour: "#8a8a8a" },
};
/** A server whose clients get fewer updates than this has lost its pace. Its point is hollow. */
const HELD_HZ = TICK_HZ - 0.5;

export function plotCpu(curves: Readonly<Record<string, readonly LoadFigures[]>>): string {
  const points = Object.values(curves).flat();
  const players = scale(points.map((point) => point.players), 100, AREA.left, AREA.right);
  const cpu = scale(points.map((point) => point.cpuPercent), 20, AREA.bottom, AREA.top);
  const grid = [
    ...cpu.marks.flatMap((percent) => [
      `<path d="M${AREA.left} ${cpu.at(percent)}H${AREA.right}" stroke="#e2e2e2"/>`,
      label(AREA.left - 8, cpu.at(percent) + 5, `${percent}%`, "end"),
    ]),
    ...players.marks.map((count) => label(players.at(count), AREA.bottom + 20, count, "middle")),
    label(AREA.left, 28, `Share of one core. A hollow point is under ${HELD_HZ} Hz.`, "start"),
    label(AREA.right, AREA.bottom + 42, "Players in one process", "end"),
  ];
  const lines = Object.entries(curves).flatMap(([name, curve]) => {
    const { label: text, colour } = SERVERS[name];
    const spots = curve.map((point) => [players.at(point.players), cpu.at(point.cpuPercent)]);
    const [lastX, lastY] = spots.at(-1)!;
    const stroke = `stroke="${colour}" stroke-width="2.5"`;
    return [
      `<polyline points="${spots.join(" ")}" fill="none" ${stroke}/>`,
      ...spots.map(([x, y], place) => {
        const fill = curve[place].hz < HELD_HZ ? "white" : colour;
        return `<circle cx="${x}" cy="${y}" r="4" fill="${fill}" ${stroke}/>`;
      }),
      label(lastX + 12, lastY + 5, text, "start", colour),
    ];
  });
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 820 420" font-family="sans-serif">',
    '<rect width="820" height="420" fill="white"/>',
    ...grid,
    ...lines,
    "</svg>\n",
  ].join("\n");
}

/** An axis from zero to the first mark that covers the values. */
function scale(
  values: readonly number[],
  step: number,
  fromPixel: number,
  toPixel: number,
): { marks: number[]; at(value: number): number } {
  const steps = Math.max(1, Math.ceil(Math.max(...values) / step));
  return {
    marks: Array.from({ length: steps + 1 }, (_, mark) => mark * step),
    at: (value) => Math.round(fromPixel + (toPixel - fromPixel) * value / (steps * step)),
  };
}

function label(x: number, y: number, text: string | number, anchor: string, colour = INK): string {
  return `<text x="${x}" y="${y}" font-size="14" text-anchor="${anchor}" fill="${colour}">${text}</text>`;
}
