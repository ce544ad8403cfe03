/** Announces how an expedition goes, and keeps a party's call until it is answered. */

import { type Signal, signal } from "@preact/signals";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { EXPEDITION_LEVEL } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Game } from "../../net/mod.ts";
import type { Feed } from "../state/feed.ts";
import { t } from "../words/language.ts";
import { clockText, EXPEDITION_TERMS, voyageName } from "./words.ts";

const WORDS = catalogue({
  en: {
    cleared: "Encounter cleared",
    boss: "Something stirs at the top of the islet",
    won: "Expedition complete",
    lost: "Expedition lost",
    kept: "You keep all that you won on the way.",
    opened: "The ferryman now takes you on expeditions, alone or with a party.",
  },
  pt: {
    cleared: "Confronto vencido",
    boss: "Algo se mexe no alto da ilhota",
    won: "Expedição concluída",
    lost: "Expedição perdida",
    kept: "Tudo o que você ganhou no caminho continua seu.",
    opened: "O barqueiro agora leva você em expedições, a sós ou em grupo.",
  },
});

const CALL_MS = 90_000;

export function reportExpeditionNews(game: Game, feed: Feed): void {
  let last: ServerMessageOf<"expedition"> | undefined;
  let level = Infinity;
  game.subscribe((event) => {
    if (event.type === "welcome") last = undefined;
    if (event.type === "progress") {
      if (level < EXPEDITION_LEVEL && event.level >= EXPEDITION_LEVEL) {
        feed.addNews(() => t(WORDS).opened);
      }
      level = event.level;
    }
    if (event.type !== "expedition" || !game.place?.islet) return;
    const [before, words, above] = [last, t(WORDS), voyageName(event)];
    const { state, stage, stages, seconds } = last = event;
    if (!before) feed.showArrival({ above, title: t(EXPEDITION_TERMS).islet });
    else if (state !== before.state && (state === "won" || state === "lost")) {
      const below = state === "won" ? clockText(seconds) : words.kept;
      feed.banners.add({ kind: "level", above, title: words[state], below });
    } else if (stage > before.stage) {
      const below = stage === stages - 1 ? words.boss : undefined;
      feed.banners.add({ kind: "goal", title: words.cleared, below });
    }
  });
}

/** The latest call of the player's party. */
export function watchCalls(game: Game): Signal<ServerMessageOf<"called"> | undefined> {
  const call = signal<ServerMessageOf<"called">>();
  let endMs = 0;
  game.subscribe((event) => {
    if (event.type === "called") [call.value, endMs] = [event, game.nowMs() + CALL_MS];
    else if (event.type === "frame" && (game.expedition || game.nowMs() > endMs)) {
      call.value = undefined;
    }
  });
  return call;
}
