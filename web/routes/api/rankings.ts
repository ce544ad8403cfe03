import type { Standing } from "../../../platform/seasons/boards.ts";
import { factionKey } from "../../components/factions.tsx";
import type { Handlers } from "../../context.ts";
import { rankingsFor } from "../leaderboard/requests.ts";
import { answerPublicly } from "./public.ts";

function withFactionKey(standing: Standing): object {
  return { ...standing, faction: factionKey(standing.faction) };
}

export const handlers: Handlers = {
  GET: (context) =>
    answerPublicly(context, async () => {
      const rankings = await rankingsFor(context);
      if (rankings.board === "level") {
        const places = rankings.leaders.map((
          { name, guild, faction, level, experience },
          index,
        ) => (
          { place: index + 1, name, guild, faction: factionKey(faction), value: experience, level }
        ));
        return { board: rankings.board, places };
      }
      const [places, today, yesterday] = [rankings.places, rankings.today, rankings.yesterday]
        .map((standings) => standings?.map(withFactionKey));
      return { ...rankings, places, today, yesterday };
    }),
};
