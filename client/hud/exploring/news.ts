/** Announces places found, chests opened, rivals defeated and the fall of night. */

import type { Place } from "../../../shared/content/mod.ts";
import { isNight } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { placeName } from "../../map/words.ts";
import type { Game } from "../../net/mod.ts";
import type { Feed } from "../state/feed.ts";
import { isolate, t } from "../words/language.ts";

const WORDS = catalogue({
  en: {
    found: "You have found",
    experience: (amount: number) => `+${amount} experience. It is on your map now.`,
    chest: "The chest fills again tomorrow.",
    kill: (name: string, points: number) =>
      points > 0
        ? `You defeated ${isolate(name)}: ${points} points for the season.`
        : `You defeated ${isolate(name)}, for no points: too often today, or far below your level.`,
    dusk: "Night falls, and other creatures come out.",
  },
  pt: {
    found: "Você descobriu",
    experience: (amount) => `+${amount} de experiência. Agora está no seu mapa.`,
    chest: "O baú se enche de novo amanhã.",
    kill: (name, points) =>
      points > 0
        ? `Você derrotou ${isolate(name)}: ${points} pontos na temporada.`
        : `Você derrotou ${
          isolate(name)
        }, sem pontos: vezes demais hoje, ou nível muito abaixo do seu.`,
    dusk: "A noite cai, e outras criaturas aparecem.",
  },
});

export function reportExploringNews(game: Game, feed: Feed): void {
  let wasNight = true;
  game.subscribe((event) => {
    if (event.type === "frame") {
      if (isNight(game.tick) && !wasNight && !game.place?.islet) feed.addNews(() => t(WORDS).dusk);
      wasNight = isNight(game.tick);
    }
    if (event.type !== "feat") return;
    const { kind, key, number } = event;
    const words = t(WORDS);
    if (kind === "chest") return feed.toast(words.chest, "news");
    if (kind === "kill") return feed.addNews(() => t(WORDS).kill(key, number));
    const title = placeName(game.place!.zone, key as Place);
    feed.banners.add({ kind: "zone", above: words.found, title, below: words.experience(number) });
  });
}
