import type { Emote } from "../shared/protocol/mod.ts";
import { catalogue } from "../ui/language.ts";

/** An emote's button, and the words that follow the player's name. */
export const EMOTE_WORDS = catalogue<Record<Emote, { label: string; action: string }>>({
  en: {
    wave: { label: "Wave", action: "waves" },
    cheer: { label: "Cheer", action: "cheers" },
    laugh: { label: "Laugh", action: "laughs" },
    bow: { label: "Bow", action: "bows" },
    dance: { label: "Dance", action: "dances" },
    cry: { label: "Cry", action: "cries" },
  },
  pt: {
    wave: { label: "Acenar", action: "acena" },
    cheer: { label: "Vibrar", action: "vibra" },
    laugh: { label: "Rir", action: "ri" },
    bow: { label: "Curvar-se", action: "curva-se" },
    dance: { label: "Dançar", action: "dança" },
    cry: { label: "Chorar", action: "chora" },
  },
});
