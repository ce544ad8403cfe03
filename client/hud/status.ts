/** What the page does when the connection's status changes. */

import { catalogue, flashCookie, withNext } from "../../ui/mod.ts";
import type { Game, Status } from "../net/mod.ts";
import { reloadOnce } from "../tab.ts";
import type { Feed } from "./state/feed.ts";
import { t } from "./words/language.ts";
import { reasonText } from "./words/reasons.ts";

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

/** Says so in the chat if the player is on another channel than asked, or lost play in a crash. */
export function explainArrival(status: Status, game: Game, feed: Feed): void {
  if (status.state !== "playing") return;
  const { missed, unsaved } = status;
  const { channel } = game.place!;
  if (missed) feed.addNews(() => `${reasonText(missed)} ${t(WORDS).instead(channel)}`);
  if (missed === "wrong_zone") feed.addNews(() => t(WORDS).ferry);
  if (unsaved) feed.addNews(() => t(WORDS).unsaved);
}

const SIGNED_OUT = ["signed_out", "no_character", "other_account"];
const OUTDATED = ["wrongVersion", "wrong_version", "wrongTerrain"];

/** Goes to the login form if the player is signed out, and reloads an outdated page. */
export function leaveIfNeeded(status: Status): void {
  if (status.state !== "ended") return;
  if (SIGNED_OUT.includes(status.reason)) {
    document.cookie = flashCookie("gameEnded");
    return location.replace(withNext("/login", location.pathname + location.search));
  }
  if (OUTDATED.includes(status.reason)) reloadOnce();
}
