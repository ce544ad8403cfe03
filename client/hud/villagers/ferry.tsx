import type { VNode } from "preact";
import { VILLAGERS, ZONE_KEYS, ZONES } from "../../../shared/content/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { EXPEDITIONS_WINDOW } from "../expeditions/window.tsx";
import { Icon } from "../icons/icon.tsx";
import { islandArt } from "../icons/islands.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { Button } from "../parts/buttons.tsx";
import { WHEREABOUTS_REFRESH_MS } from "../people/whereabouts.tsx";
import { RequestButton, useReply } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { isolate, t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { Greeting } from "./talk.tsx";

const WORDS = catalogue({
  en: {
    here: "You are here",
    sail: "Set sail",
    isThere: (name: string) => `${isolate(name)} is there`,
    needs: (level: number) => `From level ${level}`,
  },
  pt: {
    here: "Você está aqui",
    sail: "Zarpar",
    isThere: (name) => `${isolate(name)} está lá`,
    needs: (level) => `A partir do nível ${level}`,
  },
});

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
        {ZONE_KEYS.toSorted((a, b) => ZONES[a].levels[0] - ZONES[b].levels[0]).map((zone) => {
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
      <div class="buttons">
        <Button onClick={() => windows.serve(EXPEDITIONS_WINDOW)}>
          {EXPEDITIONS_WINDOW.label()}
        </Button>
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
