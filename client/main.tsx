/** The game's page: wires the connection, the view, the sound and the HUD together. */

import { type Signal, signal } from "@preact/signals";
import { createInspector, mountHud, mountNoWebgl } from "./hud/mod.tsx";
import { DEFAULT_KEYS } from "./hud/windows/registry.ts";
import { GameClient, siteTickets, type Status } from "./net/mod.ts";
import { createView } from "./render/mod.ts";
import type { View } from "./render/types.ts";
import { Settings } from "./settings.ts";
import { createSound } from "./sound/mod.ts";
import { channelsToTry, reloadingWhenOutdated, rememberChannel } from "./tab.ts";
import "./hud/styles/mod.css";

function layer<Tag extends "canvas" | "div">(tag: Tag, name: string): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className: name });
}

function watchMedia(query: string): Signal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => matches.value = media.matches);
  return matches;
}

function everyFrame(draw: (seconds: number) => void): void {
  let lastMs: number | undefined;
  requestAnimationFrame(function frame(nowMs: number): void {
    // Asked for first, so that one bad frame doesn't end the drawing.
    requestAnimationFrame(frame);
    const seconds = (nowMs - (lastMs ?? nowMs)) / 1000;
    lastMs = nowMs;
    draw(seconds);
  });
}

function start(root: HTMLElement): void {
  const canvas = layer("canvas", "world");
  const overlay = layer("div", "world-labels");
  const hud = layer("div", "world-hud");
  root.replaceChildren(canvas, overlay, hud);

  const reducesMotion = watchMedia("(prefers-reduced-motion: reduce)");
  const settings = new Settings(() => localStorage, () => reducesMotion.value, DEFAULT_KEYS);
  const status = signal<Status>({ state: "joining" });
  const tickets = siteTickets(location.origin, undefined, document.body.dataset.account);
  const client: GameClient = new GameClient({
    ...channelsToTry(),
    tickets: reloadingWhenOutdated(tickets, document.body.dataset.build),
    onStatus(latest): void {
      if (latest.state === "playing") rememberChannel(client.game.place!.channel);
      status.value = latest;
    },
  });
  let view: View;
  try {
    view = createView({ canvas, overlay, game: client.game, settings });
  } catch (error) {
    console.warn(error);
    return mountNoWebgl(hud);
  }
  everyFrame(mountHud(hud, { canvas, client, status, view, settings }));
  everyFrame(createSound({ game: client.game, view, settings }));
  Object.assign(globalThis, { ilha: createInspector(client, view) });
  addEventListener("online", () => client.retryNow());
  document.addEventListener("visibilitychange", () => document.hidden || client.retryNow());
  client.run();
}

start(document.getElementById("game")!);
