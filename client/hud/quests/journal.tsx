import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { islandName, type Quest, questOf, VILLAGERS } from "../../../shared/content/mod.ts";
import { zoneOfQuest } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { Glyph } from "../icons/icon.tsx";
import { SYMBOLS } from "../icons/symbols.ts";
import { Button } from "../parts/buttons.tsx";
import { Tabs } from "../parts/choice.tsx";
import { RequestButton } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
import { Reward, RewardEffects, StepBar } from "./parts.tsx";
import { stepText } from "./words.ts";

const WORDS = catalogue({
  en: {
    title: "Journal",
    tabs: { taken: "Under way", offered: "On offer", done: "Done" },
    none: {
      taken: "You have no quest under way. A villager with a ! has one for you.",
      offered: "Nobody has a quest for you just now.",
      done: "You have finished no quest yet.",
    },
    repeats: { daily: "Once a day", weekly: "Once a week", always: "Repeatable" },
    track: "Track",
    tracked: "Tracked",
    drop: "Set aside",
  },
  pt: {
    title: "Diário",
    tabs: { taken: "Em curso", offered: "Disponíveis", done: "Concluídas" },
    none: {
      taken: "Nenhuma missão em curso. Quem tem um ! sobre a cabeça tem uma para você.",
      offered: "Ninguém tem missões para você agora.",
      done: "Você ainda não concluiu nenhuma missão.",
    },
    repeats: { daily: "Uma vez por dia", weekly: "Uma vez por semana", always: "Repetível" },
    track: "Acompanhar",
    tracked: "Acompanhando",
    drop: "Deixar de lado",
  },
});

type Tab = keyof typeof WORDS.en.tabs;

function Details({ quest, tab }: { quest: Quest; tab: Tab }): VNode {
  const { game, guide, windows } = useHud();
  const words = t(WORDS);
  const taken = game.journal.taken.find((it) => it.quest === quest);
  const zone = zoneOfQuest(quest);
  const facts = [VILLAGERS[quest.giver].name, zone && islandName(zone)].flatMap((it) =>
    it ? t(it) : []
  );
  const track = (): void => {
    guide.track(quest.key);
    windows.close();
  };
  // What is yet to come is not given away.
  const shown = quest.steps.slice(0, taken ? taken.place + 1 : tab === "done" ? undefined : 0);
  return (
    <div class="details quest">
      <h3>{t(quest.title)}</h3>
      <small>{[...facts, ...quest.repeat ? [words.repeats[quest.repeat]] : []].join(" · ")}</small>
      <p class="greeting">“{t(quest.offer)}”</p>
      <ol>
        {shown.map((step, place) => (
          <li key={place} aria-current={step === taken?.step ? "step" : undefined}>
            {stepText(game, quest, step)}
            {step === taken?.step
              ? <StepBar taken={taken} />
              : step.says && <p class="greeting">{t(step.says)}</p>}
          </li>
        ))}
      </ol>
      <Reward quest={quest} />
      <RewardEffects quest={quest} />
      {tab !== "done" && (
        <div class="buttons">
          <Button tone="primary" disabled={guide.quest === quest} onClick={track}>
            {guide.quest === quest ? words.tracked : words.track}
          </Button>
          {taken && !quest.automatic && (
            <RequestButton tone="plain" request={{ type: "dropQuest", quest: quest.key }}>
              {words.drop}
            </RequestButton>
          )}
        </div>
      )}
    </div>
  );
}

function Page({ tab }: { tab: Tab }): VNode {
  const { game: { journal }, guide } = useHud();
  const chosen = useSignal(guide.quest);
  const quests = tab === "done"
    ? journal.done.flatMap((key) => questOf(key) ?? []).reverse()
    : tab === "taken"
    ? journal.taken.map(({ quest }) => quest)
    : journal.offered;
  const shown = quests.find((quest) => quest === chosen.value) ?? quests[0];
  if (!shown) return <p class="blank">{t(WORDS).none[tab]}</p>;
  return (
    <div class="split">
      <div class="rows">
        {quests.map((quest) => (
          <button
            key={quest.key}
            type="button"
            class="row"
            aria-pressed={quest === shown}
            onClick={() => chosen.value = quest}
          >
            <span class="row-name">{t(quest.title)}</span>
            {quest === guide.quest && (
              <span class="better">
                <Glyph name="check" />
              </span>
            )}
          </button>
        ))}
      </div>
      <Details key={shown.key} quest={shown} tab={tab} />
    </div>
  );
}

export const JOURNAL_WINDOW: WindowDefinition = {
  id: "journal",
  key: "KeyO",
  icon: SYMBOLS.journal,
  label: () => t(WORDS).title,
  Component: () => <Tabs names={t(WORDS).tabs}>{(tab) => <Page key={tab} tab={tab} />}</Tabs>,
  listedIn: ["toolbar", "menu"],
};
