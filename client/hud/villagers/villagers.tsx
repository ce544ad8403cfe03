import type { VNode } from "preact";
import { GOALS, VILLAGER_ROLES, VILLAGERS, ZONE_KEYS, ZONES } from "../../../shared/content/mod.ts";
import type { VillagerRole } from "../../../shared/terrain/types.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { GuideButton, Reward } from "../goals/tracker.tsx";
import { Icon } from "../icons/icon.tsx";
import { islandArt } from "../icons/islands.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { Button } from "../parts/buttons.tsx";
import { WHEREABOUTS_REFRESH_MS } from "../people/whereabouts.tsx";
import { RequestButton, useReply } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { isolate, t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    farewell: "Farewell",
    here: "You are here",
    sail: "Set sail",
    isThere: (name: string) => `${isolate(name)} is there`,
    needs: (level: number) => `From level ${level}`,
  },
  pt: {
    farewell: "Até logo",
    here: "Você está aqui",
    sail: "Zarpar",
    isThere: (name) => `${isolate(name)} está lá`,
    needs: (level) => `A partir do nível ${level}`,
  },
});

export function Greeting({ role }: { role: VillagerRole }): VNode {
  return <p class="greeting">“{t(VILLAGERS[role].greeting)}”</p>;
}

function Ferry(): VNode {
  const { game, client, windows, joining } = useHud();
  const words = t(WORDS);
  const request = joining.value && { type: "askPlayer", name: joining.value.name } as const;
  const friend = useReply(request, WHEREABOUTS_REFRESH_MS) ?? joining.value;
  const sail = (): void => {
    joining.value = undefined;
    windows.close();
  };
  return (
    <>
      <Greeting role="ferryman" />
      <ul class="ports">
        {ZONE_KEYS.map((zone) => {
          const { name, levels, ferryLevel } = ZONES[zone];
          const here = zone === game.place?.zone;
          const tooLow = ferryLevel > game.progress.level;
          const awaited = !here && friend?.zone === zone && friend.channel !== 0 && friend;
          return (
            <li key={zone}>
              <Icon art={islandArt(zone)} />
              <h3>{t(name)}</h3>
              <small>
                {t(TERMS).levels(...levels)}
                {awaited && <b class="better">· {words.isThere(awaited.name)}</b>}
              </small>
              <RequestButton
                request={{ type: "ferry", zone }}
                disabled={here || tooLow}
                onSent={() => awaited && client.preferChannel(awaited.channel)}
                onDone={sail}
              >
                {here ? words.here : tooLow ? words.needs(ferryLevel) : words.sail}
              </RequestButton>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Talk({ role }: { role: VillagerRole }): VNode {
  const { game, windows } = useHud();
  const goal = GOALS[game.progress.goal];
  const gives = goal?.giver === role && goal.deed.kind !== "talk";
  return (
    <>
      <Greeting role={role} />
      {gives && (
        <div class="talk-goal">
          <h3>{t(goal.title)}</h3>
          <p>{t(goal.hint)}</p>
          <Reward goal={goal} />
        </div>
      )}
      <div class="buttons">
        {gives && <GuideButton />}
        <Button onClick={() => windows.close()}>{t(WORDS).farewell}</Button>
      </div>
    </>
  );
}

export const FERRY_WINDOW: WindowDefinition = {
  id: "ferry",
  villager: "ferryman",
  icon: SYMBOLS.boat,
  label: () => t(VILLAGERS.ferryman.name),
  Component: Ferry,
};

export const TALK_WINDOWS: readonly WindowDefinition[] = VILLAGER_ROLES.map((role) => ({
  id: `talk ${role}`,
  villager: role,
  icon: SYMBOLS.chat,
  label: () => t(VILLAGERS[role].name),
  Component: () => <Talk role={role} />,
  style: "talk",
}));
