/** What a player is told of a mute, a kick or a ban. */

import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { timeLeft } from "../../../ui/durations.ts";
import { catalogue } from "../../../ui/mod.ts";
import { isolate, language, t } from "../words/language.ts";

const WORDS = catalogue({
  en: {
    mute: (time?: string) => `You are muted ${time ? `for ${time}` : "with no end"}.`,
    ban: (time?: string) => `You are banned ${time ? `for ${time}` : "with no end"}.`,
    kick: () => "The staff disconnected you.",
    reason: "Reason:",
  },
  pt: {
    mute: (time) => `Você está sem poder falar ${time ? `por ${time}` : "sem prazo"}.`,
    ban: (time) => `Sua conta foi banida ${time ? `por ${time}` : "sem prazo"}.`,
    kick: () => "A equipe desconectou você.",
    reason: "Motivo:",
  },
});

export type Sanction = ServerMessageOf<"sanctioned"> & { readonly receivedMs: number };

export function sanctionText(
  { sanction, seconds, reason, receivedMs }: Sanction,
  nowMs = receivedMs,
): string {
  const left = Math.max(1, seconds - (nowMs - receivedMs) / 1000);
  const what = t(WORDS)[sanction](seconds > 0 ? timeLeft(language.value, left) : undefined);
  return reason ? `${what} ${t(WORDS).reason} ${isolate(reason)}` : what;
}
