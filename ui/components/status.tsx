import type { ComponentChildren, VNode } from "preact";

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
}

/** A bar, coloured by the CSS property `--fill`. It needs no style attribute. */
export function Meter({ label, value, max }: MeterProps): VNode {
  return <progress class="meter" aria-label={label} value={Math.min(value, max)} max={max} />;
}

interface NoticeProps {
  readonly tone: "good" | "warn" | "bad";
  readonly children: ComponentChildren;
}

export function Notice({ tone, children }: NoticeProps): VNode {
  return <p class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>{children}</p>;
}
