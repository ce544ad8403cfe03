import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import { figure, themeValue } from "../components/format.ts";
import { type Sample, TICK_BUDGET_MS, type Totals } from "../state.ts";

interface Line {
  readonly label: string;
  readonly of: keyof Totals;
  /** A property of the theme, and a class that colours the legend with it. */
  readonly colour: "sea" | "gold" | "good" | "tide" | "ember" | "experience";
}

interface ChartSpec {
  readonly title: string;
  readonly unit: string;
  /** How many of the sample's units make one of the chart's. */
  readonly per?: number;
  /** The axis reaches at least this high, so that noise near zero looks like what it is. */
  readonly floor: number;
  readonly budget?: number;
  readonly lines: readonly Line[];
}

const CHARTS: readonly ChartSpec[] = [
  {
    title: "Population",
    unit: "",
    floor: 10,
    lines: [{ label: "", of: "players", colour: "sea" }, {
      label: "queued",
      of: "queued",
      colour: "ember",
    }],
  },
  {
    title: "Worst tick",
    unit: "ms",
    floor: TICK_BUDGET_MS,
    budget: TICK_BUDGET_MS,
    lines: [{ label: "p50", of: "tickP50Ms", colour: "good" }, {
      label: "p99",
      of: "tickP99Ms",
      colour: "gold",
    }],
  },
  {
    title: "Sent per player",
    unit: "KB/s",
    per: 1000,
    floor: 4,
    lines: [{ label: "", of: "bytesPerPlayerSecond", colour: "tide" }],
  },
  {
    title: "Processor",
    unit: "%",
    floor: 20,
    lines: [{ label: "", of: "cpuPercent", colour: "ember" }],
  },
  {
    title: "Memory",
    unit: "MB",
    floor: 100,
    lines: [{ label: "", of: "rssMb", colour: "experience" }],
  },
  {
    title: "Save lag",
    unit: "s",
    per: 1000,
    floor: 1,
    lines: [{ label: "", of: "saveLagMs", colour: "gold" }],
  },
];

const SHORTEST_SPAN_SECONDS = 60;

function plotOptions({ floor, budget, lines }: ChartSpec): uPlot.Options {
  const axis = {
    stroke: themeValue("parchment-dim"),
    font: `11px ${themeValue("font")}`,
    grid: { stroke: "#f7ecd212", width: 1 },
    ticks: { show: false },
    gap: 4,
  };
  const series: uPlot.Series[] = lines.map(({ colour }) => ({
    stroke: themeValue(colour),
    fill: `${themeValue(colour)}24`,
    width: 1.75,
    points: { show: false },
  }));
  if (budget) series.push({ stroke: themeValue("bad"), dash: [4, 4], points: { show: false } });
  const clock = (seconds: number): string => new Date(seconds * 1000).toTimeString().slice(0, 5);
  return {
    width: 0,
    height: 0,
    padding: [8, 4, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: {
        time: false,
        range: (_, first, last) => [Math.min(first, last - SHORTEST_SPAN_SECONDS), last],
      },
      y: { range: (_, __, most) => [0, Math.max(floor, most ?? 0) * 1.15] },
    },
    axes: [
      {
        ...axis,
        size: 20,
        space: 44,
        incrs: [60, 120, 300, 900, 3600],
        values: (_, ticks) => ticks.map(clock),
      },
      { ...axis, size: 34, space: 24, values: (_, ticks) => ticks.map(figure) },
    ],
    series: [{}, ...series],
  };
}

function Chart({ spec, history }: { spec: ChartSpec; history: readonly Sample[] }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | null>(null);
  const [pointedAtMs, setPointedAtMs] = useState<number | undefined>(undefined);
  const valueOf = (sample: Sample | undefined, { of }: Line): number | null =>
    sample?.[of] === undefined ? null : sample[of] / (spec.per ?? 1);

  useEffect(() => {
    const setCursor = ({ cursor: { idx }, data }: uPlot): void =>
      setPointedAtMs(typeof idx === "number" ? Math.round(data[0][idx] * 1000) : undefined);
    const chart = plot.current = new uPlot(
      { ...plotOptions(spec), hooks: { setCursor: [setCursor] } },
      [[]],
      box.current!,
    );
    const sizer = new ResizeObserver(([{ contentRect }]) => chart.setSize(contentRect));
    sizer.observe(box.current!);
    return () => {
      sizer.disconnect();
      chart.destroy();
    };
  }, [spec]);

  useEffect(() => {
    const lines = spec.lines.map((line) => history.map((sample) => valueOf(sample, line)));
    if (spec.budget) lines.push(history.map(() => spec.budget!));
    plot.current!.setData([history.map(({ atMs }) => atMs / 1000), ...lines]);
  }, [spec, history]);

  const shown = history.find(({ atMs }) => atMs === pointedAtMs) ?? history.at(-1);
  return (
    <section class="tile chart">
      <header>
        <h2>{spec.title}</h2>
        {spec.lines.map((line) => (
          <span key={line.of} class={line.colour}>
            <small>{line.label}</small> {figure(valueOf(shown, line))}
          </span>
        ))}
        <small>{spec.unit}</small>
      </header>
      <div ref={box} />
    </section>
  );
}

/** Each shows its latest values, or those under the pointer. */
export function Charts({ history }: { history: readonly Sample[] }): VNode {
  return (
    <div class="charts">
      {CHARTS.map((spec) => <Chart key={spec.title} spec={spec} history={history} />)}
    </div>
  );
}
