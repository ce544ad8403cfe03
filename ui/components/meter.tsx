import type { VNode } from "preact";

export interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
}

/** A bar, coloured by the CSS property `--fill`. It needs no style attribute. */
export function Meter({ label, value, max }: MeterProps): VNode {
  return <progress class="meter" aria-label={label} value={Math.min(value, max)} max={max} />;
}
