import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { MODIFIERS } from "../../../shared/content/mod.ts";
import { Flag } from "../../../shared/entity.ts";
import { ISLET_POTION_SECONDS } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { Glyph } from "../icons/icon.tsx";
import { Bar } from "../parts/bar.tsx";
import { GuideButton, LARGE_SCREEN } from "../quests/tracker.tsx";
import { RequestButton } from "../requests.tsx";
import { t } from "../words/language.ts";
import { Modifiers } from "./window.tsx";
import { clockText, EXPEDITION_TERMS, voyageName } from "./words.ts";

const WORDS = catalogue({
  en: {
    sailing: "Casting off…",
    landed: "Follow the path",
    wave: (wave: number, of: number) => `Wave ${wave} of ${of}`,
    boss: "The boss has woken",
    won: "The islet is yours",
    lost: "The islet has won",
    rules: (seconds: number) =>
      `The clock starts at the first fight. Here a potion works every ${seconds} seconds.`,
    encounters: "Encounters",
    giveUp: "Give up…",
    wait: "No lives are left. You get up if the others clear this encounter.",
  },
  pt: {
    sailing: "Zarpando…",
    landed: "Siga a trilha",
    wave: (wave, of) => `Onda ${wave} de ${of}`,
    boss: "O chefe acordou",
    won: "A ilhota é sua",
    lost: "A ilhota venceu",
    rules: (seconds) =>
      `O relógio começa na primeira luta. Aqui, uma poção a cada ${seconds} segundos.`,
    encounters: "Confrontos",
    giveUp: "Desistir…",
    wait: "As vidas acabaram. Você se levanta se os outros vencerem este confronto.",
  },
});

function Clock(): VNode {
  const { game, clockMs } = useHud();
  const time = useComputed(() => {
    const { state, seconds = 0, atMs = 0 } = game.expedition ?? {};
    return clockText(seconds + (state === "underway" ? (clockMs.value - atMs) / 1000 : 0));
  });
  return <span>{time}</span>;
}

/** Takes the tracker's place, from setting out until the return. */
export function ExpeditionPanel(): VNode {
  const { game, windows } = useHud();
  const unfolded = useSignal(matchMedia(LARGE_SCREEN).matches);
  const [words, terms] = [t(WORDS), t(EXPEDITION_TERMS)];
  const expedition = game.expedition!;
  const { state, stage, stages, wave, waves, lives, modifiers } = expedition;
  const fight = stage === stages - 1
    ? words.boss
    : wave > 0
    ? words.wave(wave, waves)
    : words.landed;
  const isOver = state === "won" || state === "lost";
  const isAshore = state === "landed" || state === "underway";
  const isDead = game.selfHas(Flag.Dead);
  return (
    <section class="goal glass" aria-label={terms.expeditions}>
      <button
        type="button"
        class="goal-head"
        aria-expanded={unfolded.value}
        onClick={() => unfolded.value = !unfolded.value}
      >
        <small>{voyageName(expedition)}</small>
        <strong>{state === "underway" ? fight : words[state]}</strong>
        <Glyph name="chevron" />
      </button>
      {stages > 0 && (
        <div class="voyage-status">
          <Bar kind="goal" label={words.encounters} value={stage} max={stages} />
          <Clock />
          <span role="img" aria-label={terms.lives(lives)} title={terms.lives(lives)}>
            ♥ {lives}
          </span>
        </div>
      )}
      {isDead && lives === 0 && <p class="goal-tip" role="alert">{words.wait}</p>}
      {unfolded.value && isAshore && (
        <>
          {state === "landed" && <p class="goal-tip">{words.rules(ISLET_POTION_SECONDS)}</p>}
          <Modifiers modifiers={MODIFIERS.filter(({ key }) => modifiers.includes(key))} />
          <button type="button" class="goal-more" onClick={() => windows.open("expeditions")}>
            {words.giveUp}
          </button>
        </>
      )}
      {isOver && <RequestButton request={{ type: "leaveIslet" }}>{terms.leave}</RequestButton>}
      {isAshore && !isDead && <GuideButton />}
    </section>
  );
}
