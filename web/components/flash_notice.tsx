import type { VNode } from "preact";
import { type Flash, Notice } from "../../ui/mod.ts";
import type { Visit } from "../context.ts";

const SUCCESSES: readonly Flash[] = ["passwordChanged", "accountDeleted", "signedOutEverywhere"];

export function FlashNotice({ visit, flash }: { visit: Visit; flash?: Flash }): VNode | null {
  if (!flash) return null;
  const isSuccess = SUCCESSES.includes(flash);
  return (
    <div class={isSuccess ? "after-submit" : undefined}>
      <Notice tone={isSuccess ? "good" : "warn"}>{visit.text.flashes[flash]}</Notice>
    </div>
  );
}
