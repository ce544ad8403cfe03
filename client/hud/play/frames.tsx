/** Who is who: the player, their party and their target. */

import type { VNode } from "preact";
import { MOBS } from "../../../shared/content/mod.ts";
import { EntityKind, Flag, NOBODY } from "../../../shared/entity.ts";
import { maxMana } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Entity } from "../../net/mod.ts";
import { EMBLEMS, FACTION_ART } from "../icons/emblems.ts";
import { Glyph } from "../icons/glyphs.tsx";
import { Picture } from "../icons/picture.tsx";
import { Bar } from "../parts/bar.tsx";
import { useSession } from "../session.ts";
import { say } from "../words/language.ts";
import { entityName, TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    you: "You",
    target: "Target",
    party: "Party",
    leave: "Leave party",
    leaving: "You will need a new invitation to come back.",
    clear: "Clear target",
    options: "Player options",
    conditions: { pvp: "Faction fights", slowed: "Slowed", stunned: "Stunned", enraged: "Enraged" },
  },
  pt: {
    you: "Você",
    target: "Alvo",
    party: "Grupo",
    leave: "Sair do grupo",
    leaving: "Você vai precisar de um novo convite para voltar.",
    clear: "Limpar alvo",
    options: "Opções do jogador",
    conditions: {
      pvp: "Luta de facções",
      slowed: "Lento",
      stunned: "Atordoado",
      enraged: "Furioso",
    },
  },
});

const CONDITIONS = [
  ["pvp", Flag.Pvp],
  ["slowed", Flag.Slowed],
  ["stunned", Flag.Stunned],
  ["enraged", Flag.Enraged],
] as const;

/** Under this share of health, the edges of the screen turn red. */
const PERIL_SHARE = 0.3;
/** A level this far from the player's is coloured as a danger, or as not worth the trouble. */
const LEVEL_GAP = 3;

function Conditions({ entity }: { entity: Entity }): VNode {
  return (
    <div class="conditions">
      {CONDITIONS.filter(([, flag]) => entity.flags & flag).map(([name]) => (
        <span key={name} class={`chip chip-${name}`}>{say(WORDS).conditions[name]}</span>
      ))}
    </div>
  );
}

export function PlayerFrame(): VNode | null {
  const { mirror } = useSession();
  const self = mirror.self.value;
  if (!self) return null;
  const terms = say(TERMS);
  const { level } = mirror.progress.value;
  return (
    <section class={`player faction-${self.faction}`} aria-label={say(WORDS).you}>
      <div class="medallion" title={terms.factions[self.faction]}>
        <Picture art={FACTION_ART[self.faction]} />
        <b class="level" title={terms.level(level)}>{level}</b>
      </div>
      <div class="player-bars glass">
        <bdi class="unit-name">{self.name}</bdi>
        <Bar kind="health" label={terms.hp} value={self.hp} max={self.maxHp} />
        <Bar kind="mana" label={terms.mana} value={mirror.mana.value} max={maxMana(level)} />
      </div>
      <Conditions entity={self} />
    </section>
  );
}

export function Peril(): VNode {
  const self = useSession().mirror.self.value;
  return (
    <div
      class="peril"
      hidden={!self || self.hp === 0 || self.hp > self.maxHp * PERIL_SHARE}
    />
  );
}

export function PartyFrames(): VNode | null {
  const { mirror, client, game, windows } = useSession();
  const others = mirror.party.value.filter(({ id }) => id !== game.selfId);
  if (others.length === 0) return null;
  const words = say(WORDS);
  const leave = (): void =>
    windows.confirm({
      action: words.leave,
      consequence: words.leaving,
      act: () => client.send({ type: "leaveParty" }),
    });
  return (
    <section class="party" aria-label={words.party}>
      {others.map(({ name, level, hp, maxHp }) => (
        <button
          key={name}
          type="button"
          class="party-member glass"
          onClick={() => windows.open({ kind: "player", name })}
        >
          <b class="level">{level}</b>
          <bdi class="unit-name">{name}</bdi>
          <Bar kind="health" label={say(TERMS).hp} value={hp} max={maxHp} text="" />
        </button>
      ))}
      <button type="button" class="party-leave glass" aria-label={words.leave} onClick={leave}>
        <Glyph name="leave" />
        <span>{words.leave}</span>
      </button>
    </section>
  );
}

export function TargetFrame(): VNode | null {
  const { mirror, client, game, windows } = useSession();
  const target = mirror.target.value;
  if (!target || target.id === game.selfId) return null;
  const isPlayer = target.kind === EntityKind.Player;
  if (!isPlayer && target.kind !== EntityKind.Mob) return null;
  const words = say(WORDS);
  const isBoss = !isPlayer && MOBS[target.species]?.style === "boss";
  const above = target.level - mirror.progress.value.level;
  const threat = above >= LEVEL_GAP ? "deadly" : above <= -LEVEL_GAP ? "trivial" : "";
  return (
    <section
      key={target.id}
      class={`target glass ${isBoss ? "boss" : ""}`}
      aria-label={words.target}
    >
      <header>
        <b class={`level ${threat}`} title={say(TERMS).level(target.level)}>{target.level}</b>
        {isBoss && <Picture art={EMBLEMS.skull} />}
        {isPlayer && <Picture art={FACTION_ART[target.faction]} />}
        <bdi class="unit-name">{entityName(target)}</bdi>
        {isPlayer && (
          <button
            type="button"
            class="bare"
            aria-label={words.options}
            onClick={() => windows.open({ kind: "player", name: target.name })}
          >
            <Glyph name="more" />
          </button>
        )}
        <button
          type="button"
          class="bare"
          aria-label={words.clear}
          onClick={() => client.send({ type: "target", id: NOBODY })}
        >
          <Glyph name="close" />
        </button>
      </header>
      <Bar
        kind={isPlayer ? "health" : "enemy"}
        label={say(TERMS).hp}
        value={target.hp}
        max={target.maxHp}
      />
      <Conditions entity={target} />
    </section>
  );
}
