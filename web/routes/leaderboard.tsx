import type { VNode } from "preact";
import { type CharacterSummary, leaderboard } from "../../platform/characters/mod.ts";
import { Ranking } from "../components/characters.tsx";
import type { Handlers, Visit } from "../context.ts";
import { renderPage } from "./_app.tsx";

const PLACES = 100;

export const handlers: Handlers = {
  async GET(context) {
    const { visit } = context.var;
    const leaders = await leaderboard(context.env.database, PLACES);
    const page = <LeaderboardPage visit={visit} leaders={leaders} />;
    return renderPage(context, visit.text.nav.leaderboard, page);
  },
};

interface LeaderboardProps {
  readonly visit: Visit;
  readonly leaders: readonly CharacterSummary[];
}

export default function LeaderboardPage({ visit, leaders }: LeaderboardProps): VNode {
  return (
    <div class="page">
      <img class="backdrop" src={visit.assets.url("harbour.jpg")} alt="" />
      <header class="heading">
        <h1>{visit.text.nav.leaderboard}</h1>
        <p>{visit.text.ranking.lead}</p>
      </header>
      <div class="panel">
        <Ranking visit={visit} leaders={leaders} detailed />
      </div>
    </div>
  );
}
