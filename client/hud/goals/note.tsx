import type { VNode } from "preact";
import { ZONES } from "../../../shared/content/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useSession } from "../session.ts";
import { say } from "../words/language.ts";
import { pieceName } from "../words/names.ts";
import type { Note } from "./step.ts";

const WORDS = catalogue({
  en: {
    bagFull: "Your bag is full. Sell or discard something to go on.",
    bossAway: "The lair is empty. Its boss is back within three minutes.",
    sail: (island: string) => `Take the ferry to ${island}.`,
    ferryLevel: (island: string, level: number) => `Reach level ${level}, then sail to ${island}.`,
    canForge: (piece: string) => `Ready to forge: ${piece}.`,
    lacks: (piece: string, count: number, item: string) =>
      `${piece} still needs ${count} × ${item}.`,
  },
  pt: {
    bagFull: "Sua bolsa está cheia. Venda ou descarte algo para continuar.",
    bossAway: "O covil está vazio. O chefe volta em até três minutos.",
    sail: (island) => `Pegue a balsa para ${island}.`,
    ferryLevel: (island, level) => `Alcance o nível ${level} e depois navegue até ${island}.`,
    canForge: (piece) => `Já dá para forjar: ${piece}.`,
    lacks: (piece, count, item) => `${piece} ainda precisa de ${count} × ${item}.`,
  },
});

function wordNote(note: Note): string {
  const words = say(WORDS);
  switch (note.kind) {
    case "bagFull":
    case "bossAway":
      return words[note.kind];
    case "sail":
      return words.sail(say(ZONES[note.zone].name));
    case "ferryLevel":
      return words.ferryLevel(say(ZONES[note.zone].name), ZONES[note.zone].ferryLevel);
    case "canForge":
      return words.canForge(pieceName(note.piece));
    case "lacks":
      return words.lacks(pieceName(note.piece), note.missing.count, pieceName(note.missing));
  }
}

/** What stands between the player and the goal, if anything does. */
export function GoalNote(): VNode | null {
  const note = useSession().guide.step.value?.note;
  return note ? <p class="goal-tip">{wordNote(note)}</p> : null;
}
