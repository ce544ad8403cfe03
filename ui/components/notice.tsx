import type { ComponentChildren, VNode } from "preact";

export interface NoticeProps {
  readonly tone: "good" | "warn" | "bad";
  readonly children: ComponentChildren;
}

export function Notice({ tone, children }: NoticeProps): VNode {
  return <p class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>{children}</p>;
}
