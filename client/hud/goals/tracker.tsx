import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Goal, GOALS, VILLAGERS, ZONES } from "../../../shared/content/mod.ts";
import { distanceBetween, stacksOf } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { perform } from "../actions.ts";
import { useHud } from "../context.ts";
import { Glyph } from "../icons/icon.tsx";
import { Amount } from "../items/amounts.tsx";
import { Bar } from "../parts/bar.tsx";
import { KeyCap } from "../parts/buttons.tsx";
import { t } from "../words/language.ts";
import { pieceName } from "../words/names.ts";
import type { Note } from "./steps.ts";

const WORDS = catalogue({
  en: {
    goal: (number: number, of: number) => `Goal ${number} of ${of}`,
    reward: "Reward",
    weaponTip: "Your weapon decides your skills. Try the blade, the bow and the staff.",
    bagFull: "Your bag is full. Sell or discard something to go on.",
    bossAway: "The lair is empty. Its boss is back within three minutes.",
    sail: (island: string) => `Take the ferry to ${island}.`,
    ferryLevel: (island: string, level: number) => `Reach level ${level}, then sail to ${island}.`,
    canForge: (piece: string) => `Ready to forge: ${piece}.`,
    lacks: (piece: string, count: number, item: string) =>
      `${piece} still needs ${count} × ${item}.`,
    verbs: {
      go: "Take me there",
      talk: "Go and talk",
      attack: "Go and fight",
      chop: "Go and chop",
      mine: "Go and mine",
      loot: "Pick up the loot",
      bag: "Open the bag",
    },
  },
  pt: {
    goal: (number, of) => `Objetivo ${number} de ${of}`,
    reward: "Recompensa",
    weaponTip: "Sua arma define suas habilidades. Experimente a lâmina, o arco e o cajado.",
    bagFull: "Sua bolsa está cheia. Venda ou descarte algo para continuar.",
    bossAway: "O covil está vazio. O chefe volta em até três minutos.",
    sail: (island) => `Pegue a balsa para ${island}.`,
    ferryLevel: (island, level) => `Alcance o nível ${level} e depois navegue até ${island}.`,
    canForge: (piece) => `Já dá para forjar: ${piece}.`,
    lacks: (piece, count, item) => `${piece} ainda precisa de ${count} × ${item}.`,
    verbs: {
      go: "Leve-me até lá",
      talk: "Ir conversar",
      attack: "Ir lutar",
      chop: "Ir cortar",
      mine: "Ir minerar",
      loot: "Pegar o que caiu",
      bag: "Abrir a bolsa",
    },
  },
});

const LARGE_SCREEN = "(min-width: 821px) and (min-height: 561px)";
/** A shorter distance is not shown. */
const NEAR_TILES = 4;

function noteText(note: Note): string {
  const words = t(WORDS);
  switch (note.kind) {
    case "bagFull":
    case "bossAway":
      return words[note.kind];
    case "sail":
      return words.sail(t(ZONES[note.zone].name));
    case "ferryLevel":
      return words.ferryLevel(t(ZONES[note.zone].name), ZONES[note.zone].ferryLevel);
    case "canForge":
      return words.canForge(pieceName(note.piece));
    case "lacks":
      return words.lacks(pieceName(note.piece), note.missing.count, pieceName(note.missing));
  }
}

export function Reward({ goal }: { goal: Goal }): VNode {
  return (
    <p class="goal-reward">
      <span class="muted">{t(WORDS).reward}</span>
      {stacksOf(goal.reward).map((stack) => <Amount key={stack.item} stack={stack} />)}
    </p>
  );
}

export function GuideButton(): VNode | null {
  const hud = useHud();
  const step = hud.guide.step.value;
  const { self } = hud.game;
  if (!step) return null;
  const tiles = step.click && self ? distanceBetween(self, step.click) : 0;
  return (
    <button type="button" class="button primary goal-go" onClick={() => perform(hud, "guide")}>
      {t(WORDS).verbs[step.verb]}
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

export function GoalTracker(): VNode | null {
  const { game } = useHud();
  const unfolded = useSignal(matchMedia(LARGE_SCREEN).matches);
  const { goal: index, goalProgress, level } = game.progress;
  const goal = GOALS[index];
  if (!goal) return null;
  const words = t(WORDS);
  const done = goal.deed.kind === "level" ? level : goalProgress;
  const label = words.goal(index + 1, GOALS.length);
  return (
    <section class="goal glass" key={index} aria-label={label}>
      <button
        type="button"
        class="goal-head"
        aria-expanded={unfolded.value}
        onClick={() => unfolded.value = !unfolded.value}
      >
        <small>{label}</small>
        <strong>{t(goal.title)}</strong>
        <Glyph name="chevron" />
      </button>
      {goal.count > 1 && <Bar kind="goal" label={t(goal.title)} value={done} max={goal.count} />}
      {unfolded.value && (
        <>
          <p class="goal-hint">
            <b>{t(VILLAGERS[goal.giver].name)}:</b> {t(goal.hint)}
          </p>
          {goal.deed.kind === "kill" && !goal.deed.mob && (
            <p class="goal-tip">
              {words.weaponTip} <KeyCap command="swapWeapon" />
            </p>
          )}
          <Reward goal={goal} />
        </>
      )}
      <GoalNote />
      <GuideButton />
    </section>
  );
}
