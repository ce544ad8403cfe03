import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ZONE_KEYS, ZONES } from "../../shared/content/mod.ts";
import type { Camera } from "../map/camera.ts";
import type { FocusProps, PortrayedChannel } from "../state.ts";
import { LiveMap } from "../map/live_map.ts";
import { type PlayerEntry, PlayerLine, PlayerSearch, playersIn } from "./player_search.tsx";

const FOLLOW_PIXELS_PER_TILE = 6;
const ZOOM_STEP = 1.6;
const PAN_PIXELS = 80;

const KEYS: Record<string, (camera: Camera) => void> = {
  "+": (camera) => camera.zoomBy(ZOOM_STEP),
  "-": (camera) => camera.zoomBy(1 / ZOOM_STEP),
  ArrowLeft: (camera) => camera.panBy(-PAN_PIXELS, 0),
  ArrowRight: (camera) => camera.panBy(PAN_PIXELS, 0),
  ArrowUp: (camera) => camera.panBy(0, -PAN_PIXELS),
  ArrowDown: (camera) => camera.panBy(0, PAN_PIXELS),
};

/** By the class that draws its mark. */
const LEGEND = {
  tide: "Tide",
  ember: "Ember",
  gold: "Mob",
  asleep: "Asleep",
  experience: "Boss",
  route: "Route",
  chase: "Chase",
};

interface MapProps extends FocusProps {
  readonly channels: readonly PortrayedChannel[];
}

function ZoneTabs({ channels, focus, onFocus }: MapProps): VNode {
  return (
    <div class="zones">
      {ZONE_KEYS.map((zone) => {
        const players = channels.filter((channel) =>
          channel.zone === zone && channel.state !== "silent"
        )
          .reduce((sum, channel) => sum + channel.players, 0);
        const isShown = zone === focus.zone;
        return (
          <button
            key={zone}
            type="button"
            aria-pressed={isShown}
            onClick={() => onFocus({ zone })}
          >
            {ZONES[zone].name.en}
            {isShown && focus.channelId !== undefined
              ? ` #${focus.channelId}`
              : <small>{players}</small>}
          </button>
        );
      })}
    </div>
  );
}

export function MapPanel(props: MapProps): VNode {
  const { channels, focus, onFocus } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const map = useRef<LiveMap | null>(null);
  const stopFollowing = useRef(() => {});
  stopFollowing.current = () => focus.following && onFocus({ ...focus, following: undefined });
  const followed = focus.following
    ? playersIn(channels).find(({ name }) => name === focus.following)
    : undefined;

  useEffect(() => {
    const live = map.current = new LiveMap(canvas.current!, () => stopFollowing.current());
    return () => live.stop();
  }, []);
  useEffect(() => {
    map.current!.show(channels, focus);
    // A followed player who changes zone is still followed.
    if (followed && followed.channel.zone !== focus.zone) follow(followed);
  }, [channels, focus]);

  function follow({ name, channel }: PlayerEntry): void {
    map.current!.camera.zoomTo(FOLLOW_PIXELS_PER_TILE);
    onFocus({ zone: channel.zone, following: name });
  }

  function fit(view: "showPlayers" | "showWholeIsland"): void {
    stopFollowing.current();
    map.current![view]();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!Object.hasOwn(KEYS, event.key) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    KEYS[event.key](map.current!.camera);
  }

  return (
    <section class="tile map">
      <canvas
        ref={canvas}
        tabindex={0}
        aria-label="Map. Arrows pan it; plus and minus zoom."
        onKeyDown={onKeyDown}
      />
      <header>
        <ZoneTabs {...props} />
        <PlayerSearch channels={channels} onChoose={follow} />
      </header>
      {focus.following && (
        <p class="following">
          {followed ? <PlayerLine {...followed} /> : (
            <small>
              <bdi>{focus.following}</bdi> has left.
            </small>
          )}
        </p>
      )}
      <footer>
        <ul class="legend">
          {Object.entries(LEGEND).map(([mark, label]) => <li key={mark} class={mark}>{label}</li>)}
        </ul>
        <div class="zoom">
          <button
            type="button"
            aria-label="Zoom out"
            onClick={() => KEYS["-"](map.current!.camera)}
          >
            −
          </button>
          <button type="button" aria-label="Zoom in" onClick={() => KEYS["+"](map.current!.camera)}>
            +
          </button>
          <button type="button" onClick={() => fit("showPlayers")}>All players</button>
          <button type="button" onClick={() => fit("showWholeIsland")}>Whole island</button>
        </div>
      </footer>
    </section>
  );
}
