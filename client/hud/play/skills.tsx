/** Choosing which of a weapon's skills are on the bar. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Skill, skillsOf, type WeaponKind } from "../../../shared/content/mod.ts";
import { carriedSkills, weaponKindOf } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { Icon } from "../icons/icon.tsx";
import { skillIcon } from "../icons/skills.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { Tabs } from "../parts/choice.tsx";
import { RequestButton } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { SkillCard } from "./action_bar.tsx";

const WORDS = catalogue({
  en: {
    title: "Skills",
    carry: "You carry three. Put this one in place of:",
    replace: (name: string) => `In place of ${name}`,
  },
  pt: {
    title: "Habilidades",
    carry: "Você leva três. Ponha esta no lugar de:",
    replace: (name) => `No lugar de ${name}`,
  },
});

/** `slot` counts from 1, and is 0 for one that is not carried. */
function SkillIcon({ skill, slot }: { skill: Skill; slot: number }): VNode {
  const { glow, art } = skillIcon(skill);
  return (
    <span class="item-icon" style={{ "--glow": glow }}>
      <Icon art={art} />
      {slot > 0 && <b class="cell-worn">{slot}</b>}
    </span>
  );
}

function Page({ weapon }: { weapon: WeaponKind }): VNode {
  const { game } = useHud();
  const skills = skillsOf(weapon).toSorted((a, b) => a.level - b.level);
  const isLocked = ({ level }: Skill): boolean => level > game.progress.level;
  // It opens at the newest, which is what a player who has just gained a level is looking for.
  const chosen = useSignal(skills.findLast((skill) => !isLocked(skill)) ?? skills[0]);
  const carried = carriedSkills(weapon, game.loadout);
  const { key } = chosen.value;
  return (
    <div class="split">
      <div class="rows skill-tiles">
        {skills.map((skill) => (
          <button
            key={skill.key}
            type="button"
            class={`row ${isLocked(skill) ? "unlearned" : ""}`}
            aria-pressed={skill.key === key}
            onClick={() => chosen.value = skill}
          >
            <SkillIcon skill={skill} slot={carried.indexOf(skill) + 1} />
            {t(skill.name)}
            {isLocked(skill) && <small>{t(TERMS).level(skill.level)}</small>}
          </button>
        ))}
      </div>
      <div class="details">
        <SkillCard skill={chosen.value} />
        <small>{t(WORDS).carry}</small>
        <div class="buttons">
          {carried.map((skill, index) => (
            <RequestButton
              key={index}
              request={{ type: "carrySkill", key, index }}
              tone="plain"
              aria-label={t(WORDS).replace(t(skill.name))}
              disabled={skill.key === key || isLocked(chosen.value)}
            >
              <SkillIcon skill={skill} slot={index + 1} />
            </RequestButton>
          ))}
        </div>
      </div>
    </div>
  );
}

function Skills(): VNode {
  return (
    <Tabs names={t(TERMS).weapons} initial={weaponKindOf(useHud().game.equipment)}>
      {(weapon) => <Page key={weapon} weapon={weapon} />}
    </Tabs>
  );
}

export const SKILLS_WINDOW: WindowDefinition = {
  id: "skills",
  key: "KeyK",
  icon: SYMBOLS.fight,
  label: () => t(WORDS).title,
  Component: Skills,
  listedIn: ["menu"],
};
