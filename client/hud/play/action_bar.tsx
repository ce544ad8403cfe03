import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { type Skill } from "../../../shared/content/mod.ts";
import { carriedSkills, weaponKindOf } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { perform } from "../actions.ts";
import { useHud } from "../context.ts";
import { Glyph, Icon } from "../icons/icon.tsx";
import { emptySlotArt, itemArt } from "../icons/items.ts";
import { skillIcon } from "../icons/skills.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { ItemCard } from "../items/item_card.tsx";
import { choosePotion, missingOf } from "../items/loadout.ts";
import { KeyCap } from "../parts/buttons.tsx";
import { tip } from "../parts/tooltip.tsx";
import { COMMAND_NAMES, type NamedCommand } from "../words/keys.ts";
import { formatNumber, t } from "../words/language.ts";

const WORDS = catalogue({
  en: {
    actions: "Actions",
    mana: (mana: number) => `${mana} mana`,
    cooldown: (seconds: string) => `${seconds} s cooldown`,
    cast: (seconds: string) => `${seconds} s to cast`,
    power: (percent: number) => `${percent}% damage.`,
    heal: (percent: number) => `${percent}% of health.`,
    radius: (tiles: string) => `Radius: ${tiles} m.`,
    slow: (seconds: string) => `Slows for ${seconds} s.`,
    stun: (seconds: string) => `Stuns for ${seconds} s.`,
    taunt: (seconds: string) => `Taunts for ${seconds} s.`,
    interrupt: "Interrupts, even a boss's healing.",
    shield: (percent: number) => `Absorbs up to ${percent}% of health, for 10 s.`,
    dash: (tiles: string) => `From up to ${tiles} m away.`,
    leap: (tiles: string) => `Leaps ${tiles} m back.`,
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
    radius: (tiles) => `Raio de ${tiles} m.`,
    slow: (seconds) => `Lentidão por ${seconds} s.`,
    stun: (seconds) => `Atordoa por ${seconds} s.`,
    taunt: (seconds) => `Provoca por ${seconds} s.`,
    interrupt: "Interrompe até a cura de um chefe.",
    shield: (percent) => `Absorve até ${percent}% da vida, por 10 s.`,
    dash: (tiles) => `De até ${tiles} m de distância.`,
    leap: (tiles) => `Recua ${tiles} m.`,
    locked: (level) => `Liberada no nível ${level}`,
    swap: "Sua arma define suas habilidades.",
  },
});

const SKILL_COMMANDS = ["skill1", "skill2", "skill3"] as const;

/** Spread on a button, makes it act on the press and not on the release, which matters in a fight. */
function onPress(act: () => void): ComponentProps<"button"> {
  return {
    onPointerDown: (event) => void (event.button === 0 && act()),
    // A click that no pointer made comes from the keyboard.
    onClick: (event) => void (event.detail === 0 && act()),
  };
}

/** Reads the clock, and so is redrawn on every frame, only while the cooldown lasts. */
function Cooldown({ name }: { name: string }): VNode | null {
  const { game, clockMs } = useHud();
  const span = game.cooldowns.get(name);
  if (!span || span.endMs <= game.nowMs()) return null;
  const leftMs = span.endMs - Math.max(span.startMs, clockMs.value);
  return (
    <span class="cooldown" style={{ "--share": leftMs / (span.endMs - span.startMs) }}>
      {Math.ceil(leftMs / 1000)}
    </span>
  );
}

interface SlotProps {
  readonly command: NamedCommand;
  readonly label?: string;
  readonly tooltip?: ComponentChildren;
  readonly state?: "locked" | "lacking";
  readonly glow?: string;
  readonly children: ComponentChildren;
}

function Slot({ command, label, tooltip, state, glow, children }: SlotProps): VNode {
  const hud = useHud();
  const name = label ?? t(COMMAND_NAMES)[command];
  return (
    <button
      type="button"
      class={`slot slot-${command} ${state ?? ""}`}
      aria-label={name}
      style={{ "--glow": glow }}
      {...tip(tooltip ?? name)}
      {...onPress(() => perform(hud, command))}
    >
      {children}
      <KeyCap command={command} />
    </button>
  );
}

/** What a skill does, in figures. */
function effectsOf(skill: Skill): string {
  const words = t(WORDS);
  const { power, heal, shield, radiusTiles, slowSeconds, stunSeconds, tauntSeconds } = skill;
  const { interrupt, dashTiles } = skill;
  return [
    power && words.power(Math.round(power * 100)),
    heal && words.heal(Math.round(heal * 100)),
    shield && words.shield(Math.round(shield * 100)),
    slowSeconds && words.slow(formatNumber(slowSeconds)),
    stunSeconds && words.stun(formatNumber(stunSeconds)),
    tauntSeconds && words.taunt(formatNumber(tauntSeconds)),
    dashTiles && words[dashTiles > 0 ? "dash" : "leap"](formatNumber(Math.abs(dashTiles))),
    interrupt && words.interrupt,
    radiusTiles && words.radius(formatNumber(radiusTiles)),
  ].filter(Boolean).join(" ");
}

export function SkillCard({ skill }: { skill: Skill }): VNode {
  const words = t(WORDS);
  const facts = [words.mana(skill.mana), words.cooldown(formatNumber(skill.cooldownSeconds))];
  if (skill.castSeconds) facts.push(words.cast(formatNumber(skill.castSeconds)));
  return (
    <div class="skill-card">
      <h3>{t(skill.name)}</h3>
      <small>{facts.join(" · ")}</small>
      <p>{t(skill.description)}</p>
      <p class="skill-effects">{effectsOf(skill)}</p>
      {skill.level > useHud().game.progress.level && (
        <p class="worse">{words.locked(skill.level)}</p>
      )}
    </div>
  );
}

function SkillSlot({ skill, command }: { skill: Skill; command: NamedCommand }): VNode {
  const { game } = useHud();
  const { glow, art } = skillIcon(skill);
  const locked = skill.level > game.progress.level;
  return (
    <Slot
      command={command}
      label={t(skill.name)}
      tooltip={<SkillCard skill={skill} />}
      state={locked ? "locked" : skill.mana > game.mana ? "lacking" : undefined}
      glow={glow}
    >
      <Icon art={art} />
      {locked && (
        <span class="slot-lock">
          <Icon art={SYMBOLS.lock} />
          {skill.level}
        </span>
      )}
      <Cooldown name={skill.key} />
    </Slot>
  );
}

function PotionSlot({ restores }: { restores: "hp" | "mana" }): VNode {
  const { game } = useHud();
  const { potion, count } = choosePotion(game.bag.values(), restores, missingOf(game, restores));
  return (
    <Slot
      command={restores === "hp" ? "healthPotion" : "manaPotion"}
      tooltip={potion && <ItemCard piece={{ item: potion.key, refine: 0 }} />}
      state={potion ? undefined : "lacking"}
    >
      <Icon art={itemArt(potion?.key ?? (restores === "hp" ? "potion" : "mana_potion"))} />
      <Cooldown name="potion" />
      <b class="item-count">{count}</b>
    </Slot>
  );
}

export function ActionBar(): VNode {
  const { game, touch, controls } = useHud();
  const equipment = game.equipment;
  const swap = (
    <div class="skill-card">
      <h3>{t(COMMAND_NAMES).swapWeapon}</h3>
      <p>{t(WORDS).swap}</p>
    </div>
  );
  return (
    <section class="actions" aria-label={t(WORDS).actions} data-repeatable>
      <Slot command="swapWeapon" tooltip={swap}>
        <Icon art={equipment.weapon ? itemArt(equipment.weapon.item) : emptySlotArt("weapon")} />
        <Glyph name="swap" />
      </Slot>
      {carriedSkills(weaponKindOf(equipment), game.loadout).map((skill, index) => (
        <SkillSlot key={index} skill={skill} command={SKILL_COMMANDS[index]} />
      ))}
      <PotionSlot restores="hp" />
      <PotionSlot restores="mana" />
      {touch.value && (
        <>
          <Slot command="nextTarget" glow="#c9442f">
            <Icon art={SYMBOLS.fight} />
          </Slot>
          <button
            type="button"
            class="slot slot-jump"
            aria-label={t(COMMAND_NAMES).jump}
            {...onPress(() => controls.jump())}
          >
            <Icon art={SYMBOLS.jump} />
          </button>
        </>
      )}
    </section>
  );
}
