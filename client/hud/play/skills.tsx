/** Choosing which of a weapon's skills are on the bar. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { skillsOf, type WeaponKind } from "../../../shared/content/mod.ts";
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
  en: { title: "Skills", carry: "You carry three. Put this one in slot:" },
  pt: { title: "Habilidades", carry: "Você leva três. Ponha esta no espaço:" },
});

function Page({ weapon }: { weapon: WeaponKind }): VNode {
  const { game } = useHud();
  const skills = skillsOf(weapon).toSorted((a, b) => a.level - b.level);
  const chosen = useSignal(skills[0]);
  const carried = carriedSkills(weapon, game.loadout);
  const { key, level } = chosen.value;
  return (
    <div class="split">
      <div class="rows">
        {skills.map((skill) => (
          <button
            key={skill.key}
            type="button"
            class="row"
            aria-pressed={skill.key === key}
            onClick={() => chosen.value = skill}
          >
            <span class="item-icon" style={{ "--glow": skillIcon(skill).glow }}>
              <Icon art={skillIcon(skill).art} />
            </span>
            <span class="row-name">{t(skill.name)}</span>
            {carried.includes(skill)
              ? <b class="better">{carried.indexOf(skill) + 1}</b>
              : skill.level > game.progress.level && <small>{t(TERMS).level(skill.level)}</small>}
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
              disabled={skill.key === key || level > game.progress.level}
            >
              {index + 1}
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
