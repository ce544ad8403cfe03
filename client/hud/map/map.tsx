import type { VNode } from "preact";
import { ZONES } from "../../../shared/content/mod.ts";
import type { Spot } from "../../../shared/terrain/types.ts";
import { catalogue } from "../../../ui/mod.ts";
import { DEFAULT_BINDINGS } from "../../input/mod.ts";
import { IslandMap, type MapProps, Minimap } from "../../map/mod.ts";
import type { Game } from "../../net/mod.ts";
import { pick } from "../actions.ts";
import { useHud } from "../context.ts";
import { EXPEDITION_TERMS } from "../expeditions/words.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";

const TITLE = catalogue({ en: "Map", pt: "Mapa" });

function landName({ zone, islet }: NonNullable<Game["place"]>): string {
  return islet ? t(EXPEDITION_TERMS).islet : t(ZONES[zone].name);
}

function useMapProps(): MapProps {
  const hud = useHud();
  const { client, view, guide, terrain } = hud;
  return {
    game: client.game,
    terrain: terrain.value!,
    goal: guide.step.value?.click,
    getYaw: () => view.yaw,
    onTravel: ({ x, z }: Spot) => pick(hud, { kind: "ground", x, z }),
  };
}

export function MinimapPanel(): VNode {
  const { game, windows } = useHud();
  const place = game.place!;
  return (
    <section class="compass">
      <div class="compass-map">
        <Minimap {...useMapProps()} onOpen={() => windows.toggle("map")} />
      </div>
      <p class="compass-place">
        <b>{landName(place)}</b> {t(TERMS).channel(place.channel)}
      </p>
    </section>
  );
}

export const MAP_WINDOW: WindowDefinition = {
  id: "map",
  key: DEFAULT_BINDINGS.map,
  icon: SYMBOLS.map,
  label: () => t(TITLE),
  title: ({ place }) => landName(place!),
  Component: () => <IslandMap {...useMapProps()} />,
  listedIn: ["toolbar"],
};
