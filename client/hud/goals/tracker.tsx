import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Goal, GOALS, VILLAGERS } from "../../../shared/content/mod.ts";
import { distanceBetween, stacksOf } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { perform } from "../actions.ts";
import { Glyph } from "../icons/glyphs.tsx";
import { Amount } from "../parts/amounts.tsx";
import { Bar } from "../parts/bar.tsx";
import { KeyCap } from "../parts/key_cap.tsx";
import { useSession } from "../session.ts";
import { say } from "../words/language.ts";
import { GoalNote } from "./note.tsx";

const WORDS = catalogue({
  en: {
    goal: (number: number, of: number) => `Goal ${number} of ${of}`,
    reward: "Reward",
    weaponTip: "Your weapon decides your skills. Try the blade, the bow and the staff.",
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

const ROOMY = "(min-width: 821px) and (min-height: 561px)";
/** Nearer than this, a distance tells nothing. */
const NEAR_TILES = 4;

export function Reward({ goal }: { goal: Goal }): VNode {
  return (
    <p class="goal-reward">
      <span class="muted">{say(WORDS).reward}</span>
      {stacksOf(goal.reward).map((stack) => <Amount key={stack.item} stack={stack} />)}
    </p>
  );
}

export function GuideButton(): VNode | null {
  const session = useSession();
  const step = session.guide.step.value;
  const { self } = session.game;
  if (!step) return null;
  const tiles = step.click && self ? distanceBetween(self, step.click) : 0;
  return (
    <button
      type="button"
      class="button primary goal-go"
      onClick={() => perform(session, "guide")}
    >
      {say(WORDS).verbs[step.verb]}
      {tiles >= NEAR_TILES && <small>{Math.round(tiles)} m</small>}
      <KeyCap command="guide" />
    </button>
  );
}

export function GoalTracker(): VNode | null {
  const { mirror } = useSession();
  const unfolded = useSignal(matchMedia(ROOMY).matches);
  const { goal: index, goalProgress, level } = mirror.progress.value;
  const goal = GOALS[index];
  if (!goal) return null;
  const words = say(WORDS);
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
        <strong>{say(goal.title)}</strong>
        <Glyph name="chevron" />
      </button>
      {goal.count > 1 && <Bar kind="goal" label={say(goal.title)} value={done} max={goal.count} />}
      {unfolded.value && (
        <>
          <p class="goal-hint">
            <b>{say(VILLAGERS[goal.giver].name)}:</b> {say(goal.hint)}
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
