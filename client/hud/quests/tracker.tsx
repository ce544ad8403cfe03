import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { GOALS, VILLAGER_ROLES, VILLAGERS, ZONES } from "../../../shared/content/mod.ts";
import { CHEST } from "../../../shared/content/villagers.ts";
import { distanceBetween } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { perform } from "../actions.ts";
import { useHud } from "../context.ts";
import { Glyph } from "../icons/icon.tsx";
import { KeyCap } from "../parts/buttons.tsx";
import { t } from "../words/language.ts";
import { pieceName } from "../words/names.ts";
import { Reward, StepBar } from "./parts.tsx";
import type { Note } from "./steps.ts";
import { stepText } from "./words.ts";

const WORDS = catalogue({
  en: {
    goal: (number: number, of: number) => `Goal ${number} of ${of}`,
    step: (number: number, of: number) => of > 1 ? `Quest, step ${number} of ${of}` : "Quest",
    offered: "Quest on offer",
    others: (count: number) => `${count} more in the journal`,
    weaponTip: "Your weapon decides your skills. Try the blade, the bow and the staff.",
    bagFull: "Your bag is full. Sell or discard something to go on.",
    bossAway: "The lair is empty. Its boss is back within three minutes.",
    sail: (island: string) => `Take the ferry to ${island}.`,
    ferryLevel: (island: string, level: number) => `Reach level ${level}, then sail to ${island}.`,
    lost: "Ask the one who gave it for another.",
    night: "They come out only at night.",
    expedition: "Ask the ferryman for an expedition.",
    chestsOpened: "You have opened this island's chests today.",
    buy: (item: string) => `The merchant sells ${item}.`,
    canForge: (piece: string) => `Ready to forge: ${piece}.`,
    lacks: (piece: string, count: number, item: string) =>
      `${piece} still needs ${count} × ${item}.`,
    verbs: {
      go: "Take me there",
      talk: "Go and talk",
      open: "Open the chest",
      attack: "Go and fight",
      chop: "Go and chop",
      mine: "Go and mine",
      loot: "Pick up the loot",
      bag: "Open the bag",
      use: "Use it",
    },
  },
  pt: {
    goal: (number, of) => `Objetivo ${number} de ${of}`,
    step: (number, of) => of > 1 ? `Missão, etapa ${number} de ${of}` : "Missão",
    offered: "Missão disponível",
    others: (count) => `Mais ${count} no diário`,
    weaponTip: "Sua arma define suas habilidades. Experimente a lâmina, o arco e o cajado.",
    bagFull: "Sua bolsa está cheia. Venda ou descarte algo para continuar.",
    bossAway: "O covil está vazio. O chefe volta em até três minutos.",
    sail: (island) => `Pegue a balsa para ${island}.`,
    ferryLevel: (island, level) => `Alcance o nível ${level} e depois navegue até ${island}.`,
    lost: "Peça outro a quem deu o primeiro.",
    night: "Só aparecem à noite.",
    expedition: "Peça uma expedição ao barqueiro.",
    chestsOpened: "Você já abriu os baús desta ilha hoje.",
    buy: (item) => `A mercadora vende ${item}.`,
    canForge: (piece) => `Já dá para forjar: ${piece}.`,
    lacks: (piece, count, item) => `${piece} ainda precisa de ${count} × ${item}.`,
    verbs: {
      go: "Leve-me até lá",
      talk: "Ir conversar",
      open: "Abrir o baú",
      attack: "Ir lutar",
      chop: "Ir cortar",
      mine: "Ir minerar",
      loot: "Pegar o que caiu",
      bag: "Abrir a bolsa",
      use: "Usar",
    },
  },
});

export const LARGE_SCREEN = "(min-width: 821px) and (min-height: 561px)";
/** A shorter distance is not shown. */
const NEAR_TILES = 4;

function noteText(note: Note): string {
  const words = t(WORDS);
  switch (note.kind) {
    case "sail":
      return words.sail(t(ZONES[note.zone].name));
    case "ferryLevel":
      return words.ferryLevel(t(ZONES[note.zone].name), ZONES[note.zone].ferryLevel);
    case "buy":
    case "canForge":
      return words[note.kind](pieceName(note.piece));
    case "lacks":
      return words.lacks(pieceName(note.piece), note.missing.count, pieceName(note.missing));
    default:
      return words[note.kind];
  }
}

export function GuideButton(): VNode | null {
  const hud = useHud();
  const step = hud.guide.step.value;
  const { self, entities } = hud.game;
  if (!step) return null;
  const tiles = step.click && self ? distanceBetween(self, step.click) : 0;
  const picked = step.click?.kind === "entity" ? entities.get(step.click.id) : undefined;
  const isChest = step.verb === "talk" && picked && VILLAGER_ROLES[picked.species] === CHEST;
  return (
    <button type="button" class="button primary goal-go" onClick={() => perform(hud, "guide")}>
      {t(WORDS).verbs[isChest ? "open" : step.verb]}
      {tiles >= NEAR_TILES && <small>{Math.round(tiles)} m</small>}
      <KeyCap command="guide" />
    </button>
  );
}

/** Why the goal can't be done directly, if it can't. */
function GoalNote(): VNode | null {
  const note = useHud().guide.step.value?.note;
  return note ? <p class="goal-tip">{noteText(note)}</p> : null;
}

/** The quest that G follows. */
export function GoalTracker(): VNode | null {
  const { game, guide, windows } = useHud();
  const unfolded = useSignal(matchMedia(LARGE_SCREEN).matches);
  const { quest } = guide;
  if (!quest) return null;
  const words = t(WORDS);
  const { taken: all, offered } = game.journal;
  const taken = all.find((it) => it.quest === quest);
  const goal = GOALS.findIndex(({ key }) => key === quest.key);
  const label = !taken
    ? words.offered
    : goal >= 0
    ? words.goal(goal + 1, GOALS.length)
    : words.step(taken.place + 1, quest.steps.length);
  return (
    <section class="goal glass" key={quest.key} aria-label={label}>
      <button
        type="button"
        class="goal-head"
        aria-expanded={unfolded.value}
        onClick={() => unfolded.value = !unfolded.value}
      >
        <small>{label}</small>
        <strong>{t(quest.title)}</strong>
        <Glyph name="chevron" />
      </button>
      {taken && goal < 0 && <p class="goal-hint">{stepText(game, quest, taken.step)}</p>}
      {taken && <StepBar taken={taken} />}
      {unfolded.value && (
        <>
          {(quest.automatic || !taken) && (
            <p class="goal-hint">
              <b>{t(VILLAGERS[quest.giver].name)}:</b> {t(quest.offer)}
            </p>
          )}
          {goal >= 0 && taken?.step.kind === "kill" && !taken.step.mob && (
            <p class="goal-tip">
              {words.weaponTip} <KeyCap command="swapWeapon" />
            </p>
          )}
          <Reward quest={quest} />
          {all.length + offered.length > 1 && (
            <button
              type="button"
              class="goal-more"
              onClick={() => windows.open("journal")}
            >
              {words.others(all.length + offered.length - 1)} <KeyCap command="journal" />
            </button>
          )}
        </>
      )}
      <GoalNote />
      <GuideButton />
    </section>
  );
}
