import type { VNode } from "preact";
import { formatNumber } from "../words/language.ts";

export interface BarProps {
  readonly kind: "health" | "mana" | "experience" | "enemy" | "goal" | "activity";
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** By default, the value and the most it can be. */
  readonly text?: string;
}

/** When the value drops, a pale part shrinks after it, to show the size of the hit. */
export function Bar({ kind, label, value, max, text }: BarProps): VNode {
  const share = Math.max(0, Math.min(1, value / max || 0));
  return (
    <div
      class={`bar bar-${kind}`}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
      style={{ "--share": share }}
    >
      <span>{text ?? `${formatNumber(value)} / ${formatNumber(max)}`}</span>
    </div>
  );
}
