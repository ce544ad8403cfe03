import type { VNode } from "preact";
import { SKILLS } from "../../../shared/content/mod.ts";
import { levelSpan, levelStart, MAX_LEVEL } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { Bar } from "../parts/bar.tsx";
import { COMMAND_NAMES } from "../words/keys.ts";
import { formatNumber, t } from "../words/language.ts";
import { pieceName, TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    gathering: (item: string) => `Gathering ${item}`,
    highest: (total: string) => `Highest level · ${total} experience`,
  },
  pt: {
    gathering: (item) => `Coletando ${item}`,
    highest: (total) => `Nível máximo · ${total} de experiência`,
  },
});

export function ExperienceBar(): VNode {
  const { level, experience } = useHud().game.progress;
  const max = levelSpan(level);
  const atTop = level >= MAX_LEVEL;
  const value = atTop ? max : Math.min(max, experience - levelStart(level));
  const label = t(TERMS).experience;
  return (
    <Bar
      kind="experience"
      label={label}
      value={value}
      max={max}
      text={atTop
        ? t(WORDS).highest(formatNumber(experience))
        : `${label} ${formatNumber(value)} / ${formatNumber(max)}`}
    />
  );
}

/** The progress of a cast, a gathering or a recall. */
export function ActivityBar(): VNode | null {
  const { game, clockMs } = useHud();
  const activity = game.activity;
  if (!activity) return null;
  const { kind, key, startMs, endMs } = activity;
  const skill = SKILLS.find((skill) => skill.key === key);
  const label = kind === "recall"
    ? t(COMMAND_NAMES).recall
    : kind === "gather"
    ? t(WORDS).gathering(pieceName({ item: key, refine: 0 }))
    : skill
    ? t(skill.name)
    : key;
  const max = Math.round(endMs - startMs);
  const value = Math.round(Math.max(0, Math.min(max, clockMs.value - startMs)));
  return <Bar kind="activity" label={label} text={label} value={value} max={max} />;
}
