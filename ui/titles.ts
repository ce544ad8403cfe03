import type { Board, Title } from "../shared/rules/rankings.ts";
import { catalogue, type Language } from "./language.ts";

const TITLES = catalogue<Record<Board, (season: number) => string>>({
  en: {
    tier: (season) => `Pathfinder of season ${season}`,
    daily: (season) => `Swiftest of season ${season}`,
    kills: (season) => `Champion of season ${season}`,
    guilds: (season) => `Standard-bearer of season ${season}`,
  },
  pt: {
    tier: (season) => `Guia da temporada ${season}`,
    daily: (season) => `Mais veloz da temporada ${season}`,
    kills: (season) => `Ás da temporada ${season}`,
    guilds: (season) => `Porta-estandarte da temporada ${season}`,
  },
});

/** What the winner of a past season is called, as in "Pathfinder of season 2". */
export function titleText({ board, season }: Title, language: Language): string {
  return TITLES[language][board](season);
}
