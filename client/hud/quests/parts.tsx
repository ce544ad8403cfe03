/** What the tracker, the journal and a villager's window all show of a quest. */

import type { VNode } from "preact";
import { gearOf, type Quest } from "../../../shared/content/mod.ts";
import { stacksOf } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { TakenQuest } from "../../net/journal.ts";
import { useHud } from "../context.ts";
import { Amount } from "../items/amounts.tsx";
import { effectLines } from "../items/effects.ts";
import { Bar } from "../parts/bar.tsx";
import { formatNumber, t } from "../words/language.ts";

const WORDS = catalogue({
  en: { reward: "Reward", experience: (amount: string) => `${amount} XP` },
  pt: { reward: "Recompensa", experience: (amount) => `${amount} XP` },
});

export function Reward(
  { quest: { reward, experience } }: { quest: Pick<Quest, "reward" | "experience"> },
): VNode | null {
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

/** What the named items among a quest's rewards do. */
export function RewardEffects({ quest }: { quest: Quest }): VNode {
  const lines = Object.keys(quest.reward).flatMap((item) => gearOf(item) ?? []).flatMap(
    effectLines,
  );
  return <>{lines.map((line) => <p key={line} class="item-effect">{line}</p>)}</>;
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
