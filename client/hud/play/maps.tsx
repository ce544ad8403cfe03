import type { VNode } from "preact";
import { ZONES } from "../../../shared/content/mod.ts";
import type { Spot } from "../../../shared/terrain/types.ts";
import { IslandMap, Minimap } from "../../map/mod.ts";
import { pick } from "../actions.ts";
import { EMBLEMS } from "../icons/emblems.ts";
import { Window } from "../parts/window.tsx";
import { type Session, useSession } from "../session.ts";
import { say } from "../words/language.ts";
import { TERMS } from "../words/names.ts";

function mapProps(session: Session): Parameters<typeof IslandMap>[0] | undefined {
  const { game, view, guide, terrain } = session;
  return terrain.value && {
    game,
    terrain: terrain.value,
    goal: guide.step.value?.click,
    getYaw: () => view.yaw,
    onTravel: ({ x, z }: Spot) => pick(session, { kind: "ground", x, z }),
  };
}

export function Compass(): VNode | null {
  const session = useSession();
  const place = session.mirror.place.value;
  const props = mapProps(session);
  if (!place || !props) return null;
  return (
    <section class="compass">
      <div class="compass-map">
        <Minimap {...props} onOpen={() => session.windows.toggle("map")} />
      </div>
      <p class="compass-place">
        <b>{say(ZONES[place.zone].name)}</b> {say(TERMS).channel(place.channel)}
      </p>
    </section>
  );
}

export function MapWindow(): VNode | null {
  const props = mapProps(useSession());
  if (!props) return null;
  return (
    <Window name="map" title={say(ZONES[props.terrain.zone].name)} art={EMBLEMS.map}>
      <IslandMap {...props} />
    </Window>
  );
}
