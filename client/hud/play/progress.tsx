import type { VNode } from "preact";
import { SKILLS } from "../../../shared/content/mod.ts";
import { levelSpan, levelStart, MAX_LEVEL } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { Bar } from "../parts/bar.tsx";
import { useSession } from "../session.ts";
import { COMMAND_NAMES } from "../words/keys.ts";
import { figure, say } from "../words/language.ts";
import { pieceName, TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: { gathering: (item: string) => `Gathering ${item}`, highest: "Highest level" },
  pt: { gathering: (item) => `Coletando ${item}`, highest: "Nível máximo" },
});

export function ExperienceBar(): VNode {
  const { level, experience } = useSession().mirror.progress.value;
  const max = levelSpan(level);
  const atTop = level >= MAX_LEVEL;
  const value = atTop ? max : Math.min(max, experience - levelStart(level));
  const label = say(TERMS).experience;
  return (
    <Bar
      kind="experience"
      label={label}
      value={value}
      max={max}
      text={atTop ? say(WORDS).highest : `${label} ${figure(value)} / ${figure(max)}`}
    />
  );
}

/** A cast, a swing of the axe or a recall. */
export function ActivityBar(): VNode | null {
  const { mirror, clockMs } = useSession();
  const activity = mirror.activity.value;
  if (!activity) return null;
  const { kind, key, startMs, endMs } = activity;
  const skill = SKILLS.find((skill) => skill.key === key);
  const label = kind === "recall"
    ? say(COMMAND_NAMES).recall
    : kind === "gather"
    ? say(WORDS).gathering(pieceName({ item: key, refine: 0 }))
    : say(skill?.name ?? { en: key, pt: key });
  const max = Math.round(endMs - startMs);
  const value = Math.round(Math.max(0, Math.min(max, clockMs.value - startMs)));
  return <Bar kind="activity" label={label} text={label} value={value} max={max} />;
}
