import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { t } from "../words/language.ts";

export const EXPEDITION_TERMS = catalogue({
  en: {
    expeditions: "Expeditions",
    islet: "Uncharted islet",
    daily: "Today's islet",
    tier: (tier: number) => `Tier ${tier}`,
    lives: (lives: number) => lives === 1 ? "1 shared life" : `${lives} shared lives`,
    leave: "Sail home",
  },
  pt: {
    expeditions: "Expedições",
    islet: "Ilhota desconhecida",
    daily: "Ilhota do dia",
    tier: (tier) => `Grau ${tier}`,
    lives: (lives) => lives === 1 ? "1 vida do grupo" : `${lives} vidas do grupo`,
    leave: "Voltar para casa",
  },
});

export function voyageName(
  { tier, daily }: Pick<ServerMessageOf<"called">, "tier" | "daily">,
): string {
  return daily ? t(EXPEDITION_TERMS).daily : t(EXPEDITION_TERMS).tier(tier);
}

/** As in 12:05. */
export function clockText(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
