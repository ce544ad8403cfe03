/** The words of the leaderboard's page. */

import { type Catalogue, catalogue } from "../../ui/mod.ts";

const en = {
  boards: {
    level: { name: "Level", lead: "The realm's most experienced adventurers." },
    tier: { name: "Expeditions", lead: "The highest tier finished.", column: "Tier" },
    daily: {
      name: "Daily islet",
      lead: "The same islet for everybody, and a new one at 00:00 UTC. The best time wins the day.",
      column: "Days won",
    },
    kills: {
      name: "Faction fights",
      lead: "Points for defeating the other faction. The same rival is worth less each time.",
      column: "Points",
    },
    guilds: { name: "Guilds", lead: "The renown of each guild's members.", column: "Renown" },
  },
  today: "Today",
  yesterday: "Yesterday",
  time: "Time",
  season: (number: number): string => `Season ${number}`,
  beganOn: (day: string): string => `Began on ${day}.`,
  endedOn: (day: string): string => `Ended on ${day}.`,
  prize: (title: string): string => `First place keeps the title “${title}”.`,
  updatedEvery: (time: string): string => `This table is up to ${time} old.`,
  currentSeason: "See the current season",
  empty: "Nobody is ranked here.",
  pastWinners: "Past winners",
  andOthers: "and others",
  nobody: "Nobody",
};

export const RANKINGS_TEXT: Catalogue<typeof en> = catalogue({
  en,
  pt: {
    boards: {
      level: { name: "Nível", lead: "Os aventureiros mais experientes do reino." },
      tier: { name: "Expedições", lead: "O grau mais alto concluído.", column: "Grau" },
      daily: {
        name: "Ilhota do dia",
        lead: "A mesma ilhota para todos, e uma nova às 00:00 UTC. O melhor tempo vence o dia.",
        column: "Dias vencidos",
      },
      kills: {
        name: "Lutas de facção",
        lead: "Pontos por derrotar a outra facção. O mesmo rival vale menos a cada vez.",
        column: "Pontos",
      },
      guilds: { name: "Guildas", lead: "O renome dos membros de cada guilda.", column: "Renome" },
    },
    today: "Hoje",
    yesterday: "Ontem",
    time: "Tempo",
    season: (number) => `Temporada ${number}`,
    beganOn: (day) => `Começou em ${day}.`,
    endedOn: (day) => `Terminou em ${day}.`,
    prize: (title) => `O primeiro lugar fica com o título “${title}”.`,
    updatedEvery: (time) => `Esta tabela tem até ${time} de atraso.`,
    currentSeason: "Ver a temporada atual",
    empty: "Não há ninguém nesta lista.",
    pastWinners: "Vencedores anteriores",
    andOthers: "e outros",
    nobody: "Ninguém",
  },
});
