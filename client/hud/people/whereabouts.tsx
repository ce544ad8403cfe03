/** Where another player is, and how to get there. */

import type { VNode } from "preact";
import { ZONES } from "../../../shared/content/mod.ts";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Game } from "../../net/mod.ts";
import { type Hud, useHud } from "../context.ts";
import { RequestButton } from "../requests.tsx";
import { isolate, t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { noticeText } from "../words/notices.ts";

const WORDS = catalogue({
  en: {
    offline: "Offline",
    join: "Join",
    here: (name: string) => `${isolate(name)} is on your channel.`,
    ferry: (name: string, island: string) =>
      `Take the village's ferry to ${island}. You will land on ${isolate(name)}'s channel.`,
    tooLow: (name: string, island: string, level: number) =>
      `${isolate(name)} is on ${island}. The ferry takes you there from level ${level}.`,
  },
  pt: {
    offline: "Off-line",
    join: "Ir até lá",
    here: (name) => `${isolate(name)} está no seu canal.`,
    ferry: (name, island) =>
      `Pegue a balsa da vila para ${island}. Você vai chegar no canal de ${isolate(name)}.`,
    tooLow: (name, island, level) =>
      `${isolate(name)} está em ${island}. A balsa leva você até lá a partir do nível ${level}.`,
  },
});

/** How often an open window asks again where players are. */
export const WHEREABOUTS_REFRESH_MS = 4000;

/** A player, as lists show one. */
export type Listing = ServerMessageOf<"who">["players"][number];

export function whereabouts({ zone, channel }: Listing): string {
  return channel === 0 ? t(WORDS).offline : `${t(ZONES[zone].name)} · ${t(TERMS).channel(channel)}`;
}

export function isOnOtherChannel(game: Game, { channel }: Listing): boolean {
  return channel !== 0 && channel !== game.place!.channel;
}

/** On this island it switches channel. For another, it leaves the player for the ferry to follow. */
function join(
  { game, client, feed, windows, joining }: Hud,
  player: ServerMessageOf<"player">,
): void {
  const { name, zone, channel } = player;
  if (channel === 0) return feed.toast(noticeText("offline", name));
  if (channel === game.place!.channel) return feed.toast(t(WORDS).here(name), "news");
  if (zone === game.place!.zone) return client.switchChannel(channel);
  const { name: island, ferryLevel } = ZONES[zone];
  if (ferryLevel > game.progress.level) {
    return feed.toast(t(WORDS).tooLow(name, t(island), ferryLevel));
  }
  joining.value = player;
  windows.close();
  const advice = (): string => t(WORDS).ferry(name, t(island));
  feed.addNews(advice);
  feed.toast(advice(), "news");
}

/** It asks where the player is now, as any list may be a few seconds old. */
export function JoinButton({ name }: { name: string }): VNode {
  const hud = useHud();
  return (
    <RequestButton
      request={{ type: "askPlayer", name }}
      onDone={(player) => join(hud, player)}
    >
      {t(WORDS).join}
    </RequestButton>
  );
}
