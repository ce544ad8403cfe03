/** Choosing an expedition, and finding people for it. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Modifier } from "../../../shared/content/mod.ts";
import {
  DAILY_TIER,
  EXPEDITION_LEVEL,
  expeditionReward,
  MAX_TIER,
  modifiersOf,
  PARTY_SIZE,
  TIER_RECORD,
} from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { pick } from "../actions.ts";
import { useHud } from "../context.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { Button } from "../parts/buttons.tsx";
import { Reward } from "../quests/parts.tsx";
import { visit } from "../quests/steps.ts";
import { RequestButton } from "../requests.tsx";
import { Greeting } from "../villagers/talk.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { EXPEDITION_TERMS } from "./words.ts";

const WORDS = catalogue({
  en: {
    about:
      "The ferryman takes one to five players to an islet that nobody has seen. Clear its encounters and its boss, and the next tier opens.",
    needs: (level: number) => `Expeditions begin at level ${level}.`,
    lower: "Lower tier",
    higher: "Higher tier",
    plain: "Modifiers begin at tier 4, and change each week.",
    daily: "The same islet for everybody. Its best times are ranked.",
    doubled: "Your first finish today gives twice the sea glass.",
    setOut: "Set out",
    toFerry: "Go to the ferryman",
    find: "Find a group",
    stop: "Looking… Stop",
    join: "Join my party",
    noReturn:
      "If you sail home now, you can't come back to this islet. You keep what you have won.",
    rankings: "Rankings",
  },
  pt: {
    about:
      "O barqueiro leva de um a cinco jogadores a uma ilhota que ninguém viu. Vença os confrontos e o chefe, e o próximo grau se abre.",
    needs: (level) => `As expedições começam no nível ${level}.`,
    lower: "Grau menor",
    higher: "Grau maior",
    plain: "Os modificadores começam no grau 4, e mudam toda semana.",
    daily: "A mesma ilhota para todos. Os melhores tempos entram na classificação.",
    doubled: "A primeira vitória do dia rende o dobro de vidro do mar.",
    setOut: "Partir",
    toFerry: "Ir até o barqueiro",
    find: "Procurar grupo",
    stop: "Procurando… Parar",
    join: "Ir com meu grupo",
    noReturn:
      "Se voltar para casa agora, você não poderá retornar a esta ilhota. O que já ganhou continua seu.",
    rankings: "Classificação",
  },
});

export function Modifiers({ modifiers }: { modifiers: readonly Modifier[] }): VNode {
  return (
    <>
      {modifiers.map(({ key, name, description }) => (
        <p key={key} class="goal-hint">
          <b>{t(name)}:</b> {t(description)}
        </p>
      ))}
    </>
  );
}

function Voyage(
  { tier, daily, doubled = false }: { tier: number; daily: boolean; doubled?: boolean },
): VNode {
  const hud = useHud();
  const { game, windows } = hud;
  const { counts, experience } = expeditionReward(tier, game.progress.level, doubled);
  const walk = (): void => {
    const situation = { game, self: game.self!, terrain: hud.terrain.value!, unreachable: [] };
    windows.close();
    pick(hud, visit(situation, "ferryman").click!);
  };
  return (
    <>
      <Reward quest={{ reward: counts, experience }} />
      {windows.current.value?.villagerId === undefined
        ? <Button onClick={walk}>{t(WORDS).toFerry}</Button>
        : (
          <RequestButton request={{ type: "setOut", tier, daily }} onDone={() => windows.close()}>
            {t(WORDS).setOut}
          </RequestButton>
        )}
    </>
  );
}

function SailHome(): VNode {
  const { game, windows } = useHud();
  const state = game.expedition?.state;
  const isOver = state === "won" || state === "lost";
  return (
    <>
      {isOver ? <Greeting role="ferryman" /> : <p>{t(WORDS).noReturn}</p>}
      <div class="buttons">
        <RequestButton request={{ type: "leaveIslet" }} tone={isOver ? "primary" : "danger"}>
          {t(EXPEDITION_TERMS).leave}
        </RequestButton>
        <Button onClick={() => windows.close()}>{t(TERMS).cancel}</Button>
      </div>
    </>
  );
}

function Expeditions(): VNode {
  const { game, windows } = useHud();
  const [words, terms] = [t(WORDS), t(EXPEDITION_TERMS)];
  const record = game.records.get(TIER_RECORD);
  const open = Math.min(MAX_TIER, (record?.best ?? 0) + 1);
  const tier = useSignal(open);
  const modifiers = modifiersOf(tier.value, game.today);
  const doubled = record?.day !== game.today;
  const { length: size } = game.people.party;
  if (game.progress.level < EXPEDITION_LEVEL) {
    return <p class="greeting">{words.about} {words.needs(EXPEDITION_LEVEL)}</p>;
  }
  if (game.place?.islet) return <SailHome />;
  return (
    <>
      <p class="greeting">{words.about}</p>
      <div class="voyages">
        <section aria-label={terms.islet}>
          <h3>
            <Button
              aria-label={words.lower}
              disabled={tier.value <= 1}
              onClick={() => tier.value--}
            >
              −
            </Button>
            {terms.tier(tier.value)}
            <Button
              aria-label={words.higher}
              disabled={tier.value >= open}
              onClick={() => tier.value++}
            >
              +
            </Button>
          </h3>
          {modifiers.length === 0 && <p class="goal-hint">{words.plain}</p>}
          <Modifiers modifiers={modifiers} />
          <Voyage tier={tier.value} daily={false} />
        </section>
        <section aria-label={terms.daily}>
          <h3>{terms.daily} · {terms.tier(DAILY_TIER)}</h3>
          <p class="goal-hint">{words.daily} {doubled && words.doubled}</p>
          <Voyage tier={DAILY_TIER} daily doubled={doubled} />
        </section>
      </div>
      <div class="buttons">
        {size < PARTY_SIZE && (
          <RequestButton request={{ type: "findGroup", on: !game.seeking }} tone="plain">
            {game.seeking ? words.stop : words.find}
          </RequestButton>
        )}
        {size > 0 && (
          <RequestButton
            request={{ type: "embark" }}
            tone="plain"
            onDone={() => windows.close()}
          >
            {words.join}
          </RequestButton>
        )}
        <a class="button plain" href="/leaderboard?board=tier" target="_blank">{words.rankings}</a>
      </div>
    </>
  );
}

export const EXPEDITIONS_WINDOW: WindowDefinition = {
  id: "expeditions",
  icon: SYMBOLS.boat,
  label: () => t(EXPEDITION_TERMS).expeditions,
  Component: Expeditions,
  listedIn: ["menu"],
};
