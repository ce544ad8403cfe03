/** Everything that is drawn over the world, and what the player's commands do. */

import { type Signal, signal } from "@preact/signals";
import { render } from "preact";
import { pageLanguage } from "../../ui/mod.ts";
import { Controls, filterPresses } from "../input/mod.ts";
import type { GameClient, Status } from "../net/mod.ts";
import type { View } from "../render/types.ts";
import type { Settings } from "../settings.ts";
import { perform, pick } from "./actions.ts";
import { explainArrival } from "./arrival.ts";
import { Composer } from "./chat/composer.ts";
import { cursorOver } from "./cursors.ts";
import { Guide } from "./goals/guide.ts";
import { Hud } from "./hud.tsx";
import { leaveIfNeeded } from "./leaving.ts";
import { NoWebgl } from "./screens/no_webgl.tsx";
import type { Session } from "./session.ts";
import { Feed } from "./state/feed.ts";
import { Mirror } from "./state/mirror.ts";
import { Requests } from "./state/requests.ts";
import { Windows } from "./state/windows.ts";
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

/** A laptop with a touch screen changes its layout with the hand that is used on the world. */
function watchTouch(canvas: HTMLCanvasElement): Signal<boolean> {
  const touch = signal(matchMedia("(pointer: coarse)").matches);
  canvas.addEventListener("pointerup", (event) => touch.value = event.pointerType !== "mouse");
  return touch;
}

function openSession({ canvas, client, status, view, settings }: HudParts): Session {
  const { game } = client;
  const feed = new Feed(game);
  const windows = new Windows(game);
  const session: Session = {
    client,
    game,
    view,
    settings,
    status,
    feed,
    windows,
    clockMs: signal(game.nowMs()),
    touch: watchTouch(canvas),
    terrain: signal(),
    mirror: new Mirror(game),
    requests: new Requests(client),
    composer: new Composer(client, feed, windows),
    guide: new Guide(game, () => view.terrain),
    controls: new Controls({
      canvas,
      view,
      client,
      bindings: () => settings.current.keys,
      onCommand: (command) => perform(session, command),
      // A finger beside a window means to put it away.
      onPick: (picked) =>
        session.touch.value && windows.current.value ? windows.close() : pick(session, picked),
      onHover: (picked) => canvas.style.cursor = cursorOver(picked, game),
    }),
  };
  return session;
}

/** Returns the function that draws a frame: the player's input, the world, then the HUD. */
export function mountHud(root: HTMLElement, parts: HudParts): (seconds: number) => void {
  language.value = pageLanguage();
  learnKeyboardLayout();
  const session = openSession(parts);
  const { game, view, controls, guide, status, windows } = session;
  status.subscribe((current) => {
    leaveIfNeeded(current);
    explainArrival(current, game, session.feed);
    if (current.state !== "playing") windows.close();
  });
  filterPresses(() => windows.current.peek());
  render(<Hud session={session} />, root);
  return (seconds) => {
    controls.frame(seconds);
    view.frame(seconds);
    if (view.progress >= 1) session.terrain.value = view.terrain;
    guide.frame(game.nowMs());
    session.clockMs.value = game.nowMs();
  };
}

export function mountNoWebgl(root: HTMLElement): void {
  language.value = pageLanguage();
  render(<NoWebgl />, root);
}
