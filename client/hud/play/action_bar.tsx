import type { ComponentChildren, VNode } from "preact";
import { type Skill, skillsOf } from "../../../shared/content/mod.ts";
import { maxMana, weaponKindOf } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Bindable } from "../../input/mod.ts";
import { perform } from "../actions.ts";
import { EMBLEMS } from "../icons/emblems.ts";
import { Glyph } from "../icons/glyphs.tsx";
import { itemArt, shapeArt } from "../icons/items.ts";
import { Picture } from "../icons/picture.tsx";
import { skillIcon } from "../icons/skills.ts";
import { ItemCard } from "../parts/item_card.tsx";
import { KeyCap } from "../parts/key_cap.tsx";
import { pressable } from "../parts/pressable.ts";
import { tip } from "../parts/tooltip.tsx";
import { useSession } from "../session.ts";
import { choosePotion } from "../state/loadout.ts";
import { COMMAND_NAMES } from "../words/keys.ts";
import { figure, say } from "../words/language.ts";

const WORDS = catalogue({
  en: {
    actions: "Actions",
    mana: (mana: number) => `${mana} mana`,
    cooldown: (seconds: string) => `${seconds} s cooldown`,
    cast: (seconds: string) => `${seconds} s to cast`,
    power: (percent: number) => `${percent}% damage.`,
    heal: (percent: number) => `${percent}% of health.`,
    locked: (level: number) => `Unlocks at level ${level}`,
    swap: "Your weapon decides your skills.",
  },
  pt: {
    actions: "Ações",
    mana: (mana) => `${mana} de mana`,
    cooldown: (seconds) => `recarga de ${seconds} s`,
    cast: (seconds) => `${seconds} s de preparo`,
    power: (percent) => `${percent}% de dano.`,
    heal: (percent) => `${percent}% da vida.`,
    locked: (level) => `Liberada no nível ${level}`,
    swap: "Sua arma define suas habilidades.",
  },
});

const SKILL_COMMANDS = ["skill1", "skill2", "skill3"] as const;
const EMPTY_COLOUR = 0x66737a;

/** A shadow that sweeps away. It follows the clock only while it runs. */
function Cooldown({ name }: { name: string }): VNode | null {
  const { mirror, game, clockMs } = useSession();
  const span = mirror.cooldowns.value.get(name);
  if (!span || span.endMs <= game.nowMs()) return null;
  const leftMs = span.endMs - Math.max(span.startMs, clockMs.value);
  return (
    <span class="cooldown" style={{ "--share": leftMs / (span.endMs - span.startMs) }}>
      {Math.ceil(leftMs / 1000)}
    </span>
  );
}

interface SlotProps {
  readonly command: Bindable;
  readonly label?: string;
  readonly tooltip?: ComponentChildren;
  readonly state?: "locked" | "lacking";
  readonly glow?: string;
  readonly children: ComponentChildren;
}

function Slot({ command, label, tooltip, state, glow, children }: SlotProps): VNode {
  const session = useSession();
  const name = label ?? say(COMMAND_NAMES)[command];
  return (
    <button
      type="button"
      class={`slot slot-${command} ${state ?? ""}`}
      aria-label={name}
      style={{ "--glow": glow }}
      {...tip(tooltip ?? name)}
      {...pressable(() => perform(session, command))}
    >
      {children}
      <KeyCap command={command} />
    </button>
  );
}

function SkillCard({ skill }: { skill: Skill }): VNode {
  const words = say(WORDS);
  const facts = [words.mana(skill.mana), words.cooldown(figure(skill.cooldownSeconds))];
  if (skill.castSeconds) facts.push(words.cast(figure(skill.castSeconds)));
  return (
    <div class="skill-card">
      <h3>{say(skill.name)}</h3>
      <small>{facts.join(" · ")}</small>
      <p>
        {say(skill.description)} {skill.power && words.power(Math.round(skill.power * 100))}
        {skill.heal && words.heal(Math.round(skill.heal * 100))}
      </p>
      {skill.level > useSession().mirror.progress.value.level && (
        <p class="worse">{words.locked(skill.level)}</p>
      )}
    </div>
  );
}

function SkillSlot({ skill, command }: { skill: Skill; command: Bindable }): VNode {
  const { mirror } = useSession();
  const { glow, art } = skillIcon(skill);
  const locked = skill.level > mirror.progress.value.level;
  return (
    <Slot
      command={command}
      label={say(skill.name)}
      tooltip={<SkillCard skill={skill} />}
      state={locked ? "locked" : skill.mana > mirror.mana.value ? "lacking" : undefined}
      glow={glow}
    >
      <Picture art={art} />
      {locked && (
        <span class="slot-lock">
          <Picture art={EMBLEMS.lock} />
          {skill.level}
        </span>
      )}
      <Cooldown name={skill.key} />
    </Slot>
  );
}

function PotionSlot({ restores }: { restores: "hp" | "mana" }): VNode {
  const { mirror } = useSession();
  const self = mirror.self.value;
  const missing = restores === "hp"
    ? (self ? self.maxHp - self.hp : 0)
    : maxMana(mirror.progress.value.level) - mirror.mana.value;
  const { potion, count } = choosePotion(mirror.bag.value, restores, missing);
  return (
    <Slot
      command={restores === "hp" ? "healthPotion" : "manaPotion"}
      tooltip={potion && <ItemCard piece={{ item: potion.key, refine: 0 }} />}
      state={potion ? undefined : "lacking"}
    >
      <Picture art={itemArt(potion?.key ?? (restores === "hp" ? "potion" : "mana_potion"))} />
      <Cooldown name="potion" />
      <b class="item-count">{count}</b>
    </Slot>
  );
}

export function ActionBar(): VNode {
  const { mirror, touch, controls } = useSession();
  const equipment = mirror.equipment.value;
  const swap = (
    <div class="skill-card">
      <h3>{say(COMMAND_NAMES).swapWeapon}</h3>
      <p>{say(WORDS).swap}</p>
    </div>
  );
  return (
    <section class="actions" aria-label={say(WORDS).actions} data-repeatable>
      <Slot command="swapWeapon" tooltip={swap}>
        <Picture
          art={equipment.weapon ? itemArt(equipment.weapon.item) : shapeArt("blade", EMPTY_COLOUR)}
        />
        <Glyph name="swap" />
      </Slot>
      {skillsOf(weaponKindOf(equipment)).map((skill, index) => (
        <SkillSlot key={index} skill={skill} command={SKILL_COMMANDS[index]} />
      ))}
      <PotionSlot restores="hp" />
      <PotionSlot restores="mana" />
      {touch.value && (
        <>
          <Slot command="nextTarget" glow="#c9442f">
            <Picture art={EMBLEMS.fight} />
          </Slot>
          <button
            type="button"
            class="slot slot-jump"
            aria-label={say(COMMAND_NAMES).jump}
            {...pressable(() => controls.jump())}
          >
            <Picture art={EMBLEMS.jump} />
          </button>
        </>
      )}
    </section>
  );
}
