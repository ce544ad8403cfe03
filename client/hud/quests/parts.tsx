/** What the tracker, the journal and a villager's window all show of a quest. */

import type { VNode } from "preact";
import type { Quest } from "../../../shared/content/mod.ts";
import { stacksOf } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { TakenQuest } from "../../net/journal.ts";
import { useHud } from "../context.ts";
import { Amount } from "../items/amounts.tsx";
import { Bar } from "../parts/bar.tsx";
import { formatNumber, t } from "../words/language.ts";

const WORDS = catalogue({
  en: { reward: "Reward", experience: (amount: string) => `${amount} XP` },
  pt: { reward: "Recompensa", experience: (amount) => `${amount} XP` },
});

export function Reward({ quest: { reward, experience } }: { quest: Quest }): VNode | null {
  const stacks = stacksOf(reward);
  if (stacks.length === 0 && experience === 0) return null;
  return (
    <p class="goal-reward">
      <span class="muted">{t(WORDS).reward}</span>
      {stacks.map((stack) => <Amount key={stack.item} stack={stack} />)}
      {experience > 0 && <b>{t(WORDS).experience(formatNumber(experience))}</b>}
    </p>
  );
}

/** Nothing for a step that is done at once. */
export function StepBar({ taken: { quest, step, progress } }: { taken: TakenQuest }): VNode | null {
  const { game } = useHud();
  if (step.count === 1) return null;
  const value = step.kind === "deliver"
    ? Math.min(step.count, game.spareOf({ item: step.item, refine: 0 }))
    : step.kind === "level"
    ? game.progress.level
    : progress;
  return <Bar kind="goal" label={t(quest.title)} value={value} max={step.count} />;
}
