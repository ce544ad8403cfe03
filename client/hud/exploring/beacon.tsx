/** The contest for the summit's beacon. */

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { Faction } from "../../../shared/entity.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Game } from "../../net/mod.ts";
import { useHud } from "../context.ts";
import { clockText } from "../expeditions/words.ts";
import type { Feed } from "../state/feed.ts";
import { t } from "../words/language.ts";

const WORDS = catalogue({
  en: {
    beacon: "Beacon",
    score: (tide: number, ember: number) => `Tide ${tide}%, Ember ${ember}%`,
    soon: "Until the contest",
    begun:
      "The summit's beacon can be taken. Stand there with faction fights on, and outnumber the others.",
    taken: (faction: Faction) =>
      `The ${
        faction === Faction.Tide ? "Tide" : "Ember"
      } holds the beacon: a tenth more experience and coins from its kills, until the next contest.`,
  },
  pt: {
    beacon: "Farol",
    score: (tide, ember) => `Maré ${tide}%, Brasa ${ember}%`,
    soon: "Até a disputa",
    begun:
      "O farol do cume está em disputa. Fique lá com a luta de facções ligada, e em maior número.",
    taken: (faction) =>
      `A ${
        faction === Faction.Tide ? "Maré" : "Brasa"
      } tomou o farol: 10% mais experiência e moedas por abate, até a próxima disputa.`,
  },
});

/** Newcomers have enough to read. */
const FROM_LEVEL = 5;
/** Time to walk there. */
const NOTICE_SECONDS = 180;

export function reportBeaconNews(game: Game, feed: Feed): void {
  let wasContested = false;
  game.subscribe((event) => {
    if (event.type !== "beacon" || event.contested === wasContested) return;
    wasContested = event.contested;
    if (game.progress.level < FROM_LEVEL) return;
    if (event.contested) feed.addNews(() => t(WORDS).begun);
    else if (event.holder !== Faction.None) feed.addNews(() => t(WORDS).taken(event.holder));
  });
}

/** Shown before a contest, and during it. */
export function BeaconStrip(): VNode | null {
  const { game, clockMs } = useHud();
  const time = useComputed(() => {
    const { beacon, progress } = game;
    if (!beacon || progress.level < FROM_LEVEL) return "";
    const left = beacon.seconds - (clockMs.value - beacon.atMs) / 1000;
    return beacon.contested || left < NOTICE_SECONDS ? clockText(left) : "";
  }).value;
  const [{ beacon }, words] = [game, t(WORDS)];
  if (!beacon || !time) return null;
  return (
    <p class="event-strip glass" title={words.begun}>
      <b>{words.beacon} · {time}</b>
      <small>{beacon.contested ? words.score(beacon.tide, beacon.ember) : words.soon}</small>
    </p>
  );
}
