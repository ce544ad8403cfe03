import type { VNode } from "preact";
import { type Language, LANGUAGE_TAGS } from "../language.ts";

const WIDTH = 300;
const HEIGHT = 80;
/** The share of the height that the tallest bar of sales takes. */
const BARS = 0.3;
const HOUR_MS = 3_600_000;

export interface PricePoint {
  /** Since 1970. */
  readonly hour: number;
  readonly price: number;
  readonly count: number;
}

interface PricePlotProps {
  /** Oldest first, and at least one. */
  readonly points: readonly PricePoint[];
  readonly label: string;
  readonly language: Language;
  /** By default, the reader's. */
  readonly timeZone?: string;
}

/** A line of prices over bars of how many were sold. It needs no script, so the site draws it too. */
export function PricePlot({ points, label, language, timeZone }: PricePlotProps): VNode {
  const locale = LANGUAGE_TAGS[language];
  const [first, last] = [points[0].hour, points.at(-1)!.hour];
  const prices = points.map(({ price }) => price);
  const [low, high] = [Math.min(...prices), Math.max(...prices)];
  const most = Math.max(...points.map(({ count }) => count));
  const share = (value: number, min: number, max: number): number =>
    max > min ? (value - min) / (max - min) : 0.5;
  const x = ({ hour }: PricePoint): string =>
    (4 + share(hour, first, last) * (WIDTH - 8)).toFixed(1);
  const y = ({ price }: PricePoint): string =>
    (HEIGHT - 6 - share(price, low, high) * (HEIGHT - 12)).toFixed(1);
  const path = (part: (point: PricePoint) => string): string => points.map(part).join("");
  const when = (hour: number): string =>
    new Date(hour * HOUR_MS).toLocaleString(locale, {
      ...{ timeZone, month: "short", day: "numeric" },
      ...last - first < 72 && { hour: "2-digit", minute: "2-digit" },
    });
  const range = [...new Set([high, low])].map((price) => price.toLocaleString(locale));
  return (
    <figure class="plot" role="img" aria-label={`${label}: ${range.toReversed().join(" – ")}`}>
      <div class="plot-prices">{range.map((price) => <span key={price}>{price}</span>)}</div>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none">
        <path
          class="plot-bars"
          d={path((point) =>
            `M${x(point)} ${HEIGHT}v-${(point.count / most * BARS * HEIGHT).toFixed(1)}`
          )}
        />
        <path class="plot-line" d={`M${path((point) => `L${x(point)} ${y(point)}`).slice(1)}`} />
        <path class="plot-dot" d={`M${x(points.at(-1)!)} ${y(points.at(-1)!)}h0`} />
      </svg>
      <div class="plot-times">
        {[...new Set([first, last])].map((hour) => <span key={hour}>{when(hour)}</span>)}
      </div>
    </figure>
  );
}
