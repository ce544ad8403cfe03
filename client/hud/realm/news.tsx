/** The realm's message of the day, and its running event. */

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import type { Rates } from "../../../shared/rules/mod.ts";
import { timeLeft } from "../../../ui/durations.ts";
import { catalogue } from "../../../ui/mod.ts";
import { describeRates } from "../../../ui/rates.ts";
import type { Game } from "../../net/mod.ts";
import { useHud } from "../context.ts";
import type { Feed } from "../state/feed.ts";
import { isolate, language, t } from "../words/language.ts";

const WORDS = catalogue({
  en: {
    event: "Event",
    left: (time: string) => `${time} left`,
    ended: (name: string) => `${isolate(name)} has ended.`,
  },
  pt: {
    event: "Evento",
    left: (time) => `por mais ${time}`,
    ended: (name) => `${isolate(name)} terminou.`,
  },
});

/** The time comes first, because a narrow strip cuts off the end. */
function summary(rates: Rates, seconds: number): string {
  const left = t(WORDS).left(timeLeft(language.value, Math.max(1, seconds)));
  return [left, ...describeRates(language.value, rates)].join(", ");
}

/** Every channel sends both again, so each is told only when it has changed. */
export function reportRealmNews(game: Game, feed: Feed): void {
  let last = { motd: "", event: "" };
  game.subscribe((realm) => {
    if (realm.type !== "realm") return;
    const { motd, event, eventSeconds } = realm;
    const before = last;
    last = realm;
    if (motd && motd !== before.motd) feed.addLine({ scope: "system", text: motd });
    if (event === before.event) return;
    if (!event) return feed.addNews(() => t(WORDS).ended(before.event));
    const below = summary(realm, eventSeconds);
    feed.banners.add({ kind: "goal", above: t(WORDS).event, title: event, below });
    feed.addNews(() => `${isolate(event)}: ${summary(realm, eventSeconds)}.`);
  });
}

/** Shown for as long as the event runs. */
export function EventStrip(): VNode | null {
  const { game, clockMs } = useHud();
  const details =
    useComputed(() =>
      game.realm?.event && summary(game.realm, (game.realm.eventEndMs - clockMs.value) / 1000)
    ).value;
  if (!details) return null;
  return (
    <p class="event-strip glass" title={details}>
      <b dir="auto">{game.realm!.event}</b>
      <small>{details}</small>
    </p>
  );
}
