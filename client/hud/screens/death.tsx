import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Flag } from "../../../shared/entity.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { EXPEDITION_TERMS } from "../expeditions/words.ts";
import { Icon } from "../icons/icon.tsx";
import { SYMBOLS } from "../icons/symbols.ts";
import { isolate, t } from "../words/language.ts";
import { entityName } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    title: "You have fallen",
    killer: (name: string) => `${isolate(name)} struck you down.`,
    lost: (experience: number) => `You lost ${experience} experience, and nothing from your bag.`,
    lostNothing: "You lost nothing.",
    revive: "Return to the village",
    getUp: (lives: string) => `Get up (${lives})`,
  },
  pt: {
    title: "Você caiu",
    killer: (name) => `${isolate(name)} derrubou você.`,
    lost: (experience) => `Você perdeu ${experience} de experiência, e nada da sua bolsa.`,
    lostNothing: "Você não perdeu nada.",
    revive: "Voltar à vila",
    getUp: (lives) => `Levantar (${lives})`,
  },
});

export function DeathScreen(): VNode | null {
  const { game, feed, client, composer } = useHud();
  const button = useRef<HTMLButtonElement>(null);
  const dead = game.selfHas(Flag.Dead);
  useEffect(() => {
    if (!composer.isOpen.peek()) button.current?.focus();
  }, [dead]);
  if (!dead) return null;
  const words = t(WORDS);
  const death = feed.death.value;
  const lives = game.place?.islet && game.expedition?.lives;
  // The player watches the others, and the expedition's panel says why.
  if (lives === 0) return null;
  return (
    <div class="death" role="alertdialog" aria-label={words.title}>
      <Icon art={SYMBOLS.skull} />
      <h2>{words.title}</h2>
      {death && (
        <p>
          {death.killer && words.killer(entityName(death.killer))}{" "}
          {death.experienceLost > 0 ? words.lost(death.experienceLost) : words.lostNothing}
        </p>
      )}
      <button
        type="button"
        class="button primary"
        ref={button}
        onClick={() => client.send({ type: "revive" })}
      >
        {lives ? words.getUp(t(EXPEDITION_TERMS).lives(lives)) : words.revive}
      </button>
    </div>
  );
}
