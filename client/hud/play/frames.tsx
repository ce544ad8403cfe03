/** The name, level and health of the player and of the target. */

import type { VNode } from "preact";
import { MOBS } from "../../../shared/content/mod.ts";
import { EntityKind, Flag, NOBODY } from "../../../shared/entity.ts";
import { maxMana } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Entity } from "../../net/mod.ts";
import { useHud } from "../context.ts";
import { GuildTag } from "../guild/ranks.tsx";
import { Icon } from "../icons/icon.tsx";
import { FACTION_ART, SYMBOLS } from "../icons/symbols.ts";
import { Bar } from "../parts/bar.tsx";
import { GlyphButton } from "../parts/buttons.tsx";
import { LeaderMark } from "../party/party.tsx";
import { playerWindow } from "../people/player.tsx";
import { StaffBadge } from "../staff/badge.tsx";
import { t } from "../words/language.ts";
import { entityName, TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    you: "You",
    unseen: "Unseen",
    target: "Target",
    clear: "Clear target",
    options: "Player options",
    conditions: {
      pvp: "Faction fights",
      slowed: "Slowed",
      stunned: "Stunned",
      enraged: "Enraged",
      shielded: "Shielded",
    },
    elite: "Elite",
  },
  pt: {
    you: "Você",
    unseen: "Invisível",
    target: "Alvo",
    clear: "Limpar alvo",
    options: "Opções do jogador",
    conditions: {
      pvp: "Luta de facções",
      slowed: "Lento",
      stunned: "Atordoado",
      enraged: "Furioso",
      shielded: "Protegido",
    },
    elite: "Elite",
  },
});

const CONDITIONS = [
  ["pvp", Flag.Pvp],
  ["slowed", Flag.Slowed],
  ["stunned", Flag.Stunned],
  ["enraged", Flag.Enraged],
  ["shielded", Flag.Shielded],
] as const;

/** Under this share of health, the edges of the screen turn red. */
const LOW_HEALTH_SHARE = 0.3;
/** A target's level is red if this far above the player's, and grey if this far below. */
const LEVEL_GAP = 3;

function isElite({ kind, species }: Entity): boolean {
  return kind === EntityKind.Mob && MOBS[species]?.appears === "elite";
}

function Conditions({ entity, unseen }: { entity: Entity; unseen?: boolean }): VNode {
  return (
    <div class="conditions">
      {isElite(entity) && <span class="chip chip-elite">★ {t(WORDS).elite}</span>}
      {unseen && <span class="chip">{t(WORDS).unseen}</span>}
      {CONDITIONS.filter(([, flag]) => entity.flags & flag).map(([name]) => (
        <span key={name} class={`chip chip-${name}`}>{t(WORDS).conditions[name]}</span>
      ))}
    </div>
  );
}

export function PlayerFrame(): VNode | null {
  const { game } = useHud();
  const self = game.self;
  if (!self) return null;
  const terms = t(TERMS);
  const { level } = game.progress;
  return (
    <section class={`player faction-${self.faction}`} aria-label={t(WORDS).you}>
      <div class="medallion" title={terms.factions[self.faction]}>
        <Icon art={FACTION_ART[self.faction]} />
        <b class="level" title={terms.level(level)}>{level}</b>
      </div>
      <div class="player-bars glass">
        <span class="person-name">
          <StaffBadge role={self.role} />
          <bdi class="unit-name">{self.name}</bdi>
          {self.guildTag && <GuildTag tag={self.guildTag} />}
          <LeaderMark name={self.name} />
        </span>
        <Bar kind="health" label={terms.hp} value={self.hp} max={self.maxHp} />
        <Bar kind="mana" label={terms.mana} value={game.mana} max={maxMana(level)} />
      </div>
      <Conditions entity={self} unseen={game.unseen} />
    </section>
  );
}

export function LowHealthWarning(): VNode {
  const { self } = useHud().game;
  const isLow = self && self.hp > 0 && self.hp <= self.maxHp * LOW_HEALTH_SHARE;
  return <div class="low-health" hidden={!isLow} />;
}

export function TargetFrame(): VNode | null {
  const { game, client, windows } = useHud();
  const target = game.target;
  if (!target || target.id === game.selfId) return null;
  const isPlayer = target.kind === EntityKind.Player;
  if (!isPlayer && target.kind !== EntityKind.Mob) return null;
  const words = t(WORDS);
  const isBoss = !isPlayer && MOBS[target.species]?.style === "boss";
  const above = target.level - game.progress.level;
  const threat = above >= LEVEL_GAP ? "deadly" : above <= -LEVEL_GAP ? "trivial" : "";
  const openOptions = (): void => windows.open(playerWindow(target.name));
  const clear = (): void => client.send({ type: "target", id: NOBODY });
  return (
    <section
      key={target.id}
      class={`target glass ${isBoss ? "boss" : isElite(target) ? "elite" : ""}`}
      aria-label={words.target}
    >
      <header>
        <b class={`level ${threat}`} title={t(TERMS).level(target.level)}>{target.level}</b>
        {isBoss && <Icon art={SYMBOLS.skull} />}
        {isPlayer && <Icon art={FACTION_ART[target.faction]} />}
        <StaffBadge role={target.role} />
        <bdi class="unit-name">{entityName(target)}</bdi>
        {isPlayer && <GlyphButton glyph="more" label={words.options} onClick={openOptions} />}
        <GlyphButton glyph="close" label={words.clear} onClick={clear} />
      </header>
      <Bar
        kind={isPlayer ? "health" : "enemy"}
        label={t(TERMS).hp}
        value={target.hp}
        max={target.maxHp}
      />
      <Conditions entity={target} />
    </section>
  );
}
