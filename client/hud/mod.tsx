/** Everything that is drawn over the world, and what the player's commands do. */

import { type Signal, signal } from "@preact/signals";
import { render } from "preact";
import { pageLanguage } from "../../ui/mod.ts";
import { Controls, filterPresses } from "../input/mod.ts";
import type { GameClient, Status } from "../net/mod.ts";
import type { View } from "../render/types.ts";
import type { Settings } from "../settings.ts";
import { perform, pick } from "./actions.ts";
import { Composer } from "./chat/composer.ts";
import type { Hud } from "./context.ts";
import { cursorOver } from "./cursors.ts";
import { Guide } from "./quests/guide.ts";
import { reportExpeditionNews, watchCalls } from "./expeditions/news.ts";
import { reportBeaconNews } from "./exploring/beacon.tsx";
import { reportExploringNews } from "./exploring/news.ts";
import { reportGoodsNews } from "./goods/news.ts";
import { HudRoot } from "./hud.tsx";
import { reportPeopleNews } from "./people/news.ts";
import { reportRealmNews } from "./realm/news.tsx";
import { NoWebgl } from "./screens/connection.tsx";
import { Feed } from "./state/feed.ts";
import { observe } from "./state/observe.ts";
import { explainArrival, leaveIfNeeded } from "./status.ts";
import { talkWindow } from "./villagers/talk.tsx";
import { WINDOWS } from "./windows/registry.ts";
import { Windows } from "./windows/windows.ts";
import { learnKeyboardLayout } from "./words/keys.ts";
import { language } from "./words/language.ts";

export { createInspector } from "./inspector.ts";

export interface HudParts {
  readonly canvas: HTMLCanvasElement;
  readonly client: GameClient;
  readonly status: Signal<Status>;
  readonly view: View;
  readonly settings: Settings;
}

/** A laptop with a touch screen gets the layout of the pointer that was last used on the world. */
function watchTouch(canvas: HTMLCanvasElement): Signal<boolean> {
  const touch = signal(matchMedia("(pointer: coarse)").matches);
  canvas.addEventListener("pointerup", (event) => touch.value = event.pointerType !== "mouse");
  return touch;
}

function createHud({ canvas, client, status, view, settings }: HudParts): Hud {
  const { game } = client;
  const feed = new Feed(game);
  reportPeopleNews(game, feed);
  reportRealmNews(game, feed);
  reportExpeditionNews(game, feed);
  reportExploringNews(game, feed);
  reportBeaconNews(game, feed);
  const guide = new Guide(game, () => view.terrain, {
    get: () => settings.current.tracked ?? "",
    set: (tracked) => settings.change({ tracked }),
  });
  const windows = new Windows(game, WINDOWS, talkWindow, guide);
  reportGoodsNews(game, feed, windows);
  const hud: Hud = {
    client,
    game: observe(game),
    view,
    settings,
    status,
    feed,
    windows,
    clockMs: signal(game.nowMs()),
    touch: watchTouch(canvas),
    terrain: signal(),
    pendingRequest: signal(),
    requestsDone: signal(0),
    joining: signal(),
    call: watchCalls(game),
    composer: new Composer(client, feed, windows),
    guide,
    controls: new Controls({
      canvas,
      view,
      client,
      bindings: () => settings.current.keys,
      onCommand: (command) => perform(hud, command),
      // A tap outside a window closes it.
      onPick: (picked) =>
        hud.touch.value && windows.current.value ? windows.close() : pick(hud, picked),
      onHover: (picked) => canvas.style.cursor = cursorOver(picked, game),
    }),
  };
  return hud;
}

/** Returns the function that draws a frame: the player's input, the world, then the HUD. */
export function mountHud(root: HTMLElement, parts: HudParts): (seconds: number) => void {
  language.value = pageLanguage();
  learnKeyboardLayout();
  const hud = createHud(parts);
  const { game, view, controls, guide, status, windows } = hud;
  status.subscribe((current) => {
    leaveIfNeeded(current);
    explainArrival(current, game, hud.feed);
    if (current.state !== "playing") windows.close();
  });
  filterPresses(() => windows.current.peek());
  render(<HudRoot hud={hud} />, root);
  return (seconds) => {
    controls.frame(seconds);
    view.frame(seconds);
    if (view.progress >= 1) hud.terrain.value = view.terrain;
    guide.frame(game.nowMs());
    hud.clockMs.value = game.nowMs();
  };
}

export function mountNoWebgl(root: HTMLElement): void {
  language.value = pageLanguage();
  render(<NoWebgl />, root);
}
