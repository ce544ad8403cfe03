/** Talking to a villager: what they say, the quests that they offer, and what they wait for. */

import type { ComponentChildren, VNode } from "preact";
import { type Quest, type Text, VILLAGERS } from "../../../shared/content/mod.ts";
import type { VillagerRole } from "../../../shared/terrain/types.ts";
import { catalogue } from "../../../ui/mod.ts";
import { canHandIn, errandsTo, offersOf } from "../../quest_marks.ts";
import { useHud } from "../context.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { Cost } from "../items/amounts.tsx";
import { Button } from "../parts/buttons.tsx";
import { Reward, RewardEffects, StepBar } from "../quests/parts.tsx";
import { GuideButton } from "../quests/tracker.tsx";
import { stepText } from "../quests/words.ts";
import { RequestButton } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";

const WORDS = catalogue({
  en: { farewell: "Farewell", accept: "Accept", handIn: "Hand over", business: "To business" },
  pt: { farewell: "Até logo", accept: "Aceitar", handIn: "Entregar", business: "Aos negócios" },
});

export function Greeting({ role, says }: { role: VillagerRole; says?: Text }): VNode {
  return <p class="greeting" aria-live="polite">“{t(says ?? VILLAGERS[role].greeting)}”</p>;
}

/** What the villager said at the last step that was done with them, since the window opened. */
function useLastWords(role: VillagerRole): Text | undefined {
  const done = useHud().feed.lastStep.value;
  return done && "role" in done && done.role === role ? done.says : undefined;
}

function Card({ quest, children }: { quest: Quest; children: ComponentChildren }): VNode {
  return (
    <section class="talk-goal" aria-label={t(quest.title)}>
      <h3>{t(quest.title)}</h3>
      {children}
    </section>
  );
}

/** For a quest that is only a trade with its giver. */
function Price({ quest: { steps, giver } }: { quest: Quest }): VNode | null {
  const [step] = steps;
  if (steps.length > 1 || step.kind !== "deliver" || step.role !== giver) return null;
  return <Cost cost={[{ item: step.item, refine: 0, count: step.count }]} />;
}

function Talk({ role }: { role: VillagerRole }): VNode {
  const { game, windows, guide } = useHud();
  const words = t(WORDS);
  const errands = errandsTo(game, role).filter(({ step }) => step.kind === "deliver");
  const tracked = game.journal.taken.find((it) =>
    it.quest === guide.quest && it.quest.giver === role && !errandsTo(game, role).includes(it)
  );
  const service = windows.registry.find(({ villager }) => villager === role);
  return (
    <>
      <Greeting role={role} says={useLastWords(role)} />
      {errands.map((taken) => (
        <Card key={`hand in ${taken.quest.key}`} quest={taken.quest}>
          <p>{stepText(game, taken.quest, taken.step)}</p>
          <StepBar taken={taken} />
          <RequestButton
            request={{ type: "handIn", quest: taken.quest.key }}
            disabled={!canHandIn(game, taken)}
          >
            {words.handIn}
          </RequestButton>
        </Card>
      ))}
      {offersOf(game, role).map((quest) => (
        <Card key={quest.key} quest={quest}>
          <p>{t(quest.offer)}</p>
          <Price quest={quest} />
          <Reward quest={quest} />
          <RewardEffects quest={quest} />
          <RequestButton
            request={{ type: "takeQuest", quest: quest.key }}
            onDone={() => guide.track(quest.key)}
          >
            {words.accept}
          </RequestButton>
        </Card>
      ))}
      {tracked && (
        <Card quest={tracked.quest}>
          <p>
            {tracked.quest.automatic
              ? t(tracked.quest.offer)
              : stepText(game, tracked.quest, tracked.step)}
          </p>
          <Reward quest={tracked.quest} />
        </Card>
      )}
      <div class="buttons">
        {tracked && <GuideButton />}
        {service && <Button onClick={() => windows.serve(service)}>{words.business}</Button>}
        <Button onClick={() => windows.close()}>{words.farewell}</Button>
      </div>
    </>
  );
}

export function talkWindow(role: VillagerRole): WindowDefinition {
  return {
    id: `talk ${role}`,
    icon: SYMBOLS.chat,
    label: () => t(VILLAGERS[role].name),
    Component: () => <Talk role={role} />,
    style: "talk",
  };
}
