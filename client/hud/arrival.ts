/** What the player should know about the way that they came into the world. */

import { catalogue } from "../../ui/mod.ts";
import type { Game, Status } from "../net/mod.ts";
import type { Feed } from "./state/feed.ts";
import { say } from "./words/language.ts";
import { wordReason } from "./words/reasons.ts";

const WORDS = catalogue({
  en: {
    instead: (channel: number) => `You are on channel ${channel} instead.`,
    ferry: "The village's ferry sails between the islands.",
    unsaved: "Your channel crashed, and the last few seconds of play were lost. " +
      "Items, coins and levels are safe.",
  },
  pt: {
    instead: (channel) => `Em vez dele, você está no canal ${channel}.`,
    ferry: "A balsa da vila faz a travessia entre as ilhas.",
    unsaved: "Seu canal caiu, e os últimos segundos de jogo se perderam. " +
      "Itens, moedas e níveis estão a salvo.",
  },
});

export function explainArrival(status: Status, game: Game, feed: Feed): void {
  if (status.state !== "playing") return;
  const { missed, unsaved } = status;
  const { channel } = game.place!;
  if (missed) feed.tell(() => `${wordReason(missed)} ${say(WORDS).instead(channel)}`);
  if (missed === "wrong_zone") feed.tell(() => say(WORDS).ferry);
  if (unsaved) feed.tell(() => say(WORDS).unsaved);
}
