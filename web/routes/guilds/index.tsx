import type { VNode } from "preact";
import { z } from "zod";
import { Refusal } from "../../../platform/http/mod.ts";
import { type GuildSummary, listGuilds } from "../../../platform/social/guild_records.ts";
import { factionKey } from "../../components/factions.tsx";
import { GuildLink } from "../../components/guilds.tsx";
import type { Handlers, Visit } from "../../context.ts";
import { utcDay } from "../../text/time.ts";
import { renderPage } from "../_app.tsx";

const PER_PAGE = 50;
const BEFORE = z.coerce.number().pipe(z.int32().min(1)).optional();

export const handlers: Handlers = {
  async GET(context) {
    const { visit } = context.var;
    const before = BEFORE.safeParse(context.req.query("before"));
    if (!before.success) throw new Refusal(404, "not_found");
    const found = await listGuilds(context.env.database, PER_PAGE + 1, before.data);
    const guilds = found.slice(0, PER_PAGE);
    const page = <GuildsPage visit={visit} guilds={guilds} hasOlder={found.length > PER_PAGE} />;
    return renderPage(context, visit.text.nav.guilds, page);
  },
};

interface GuildsProps {
  readonly visit: Visit;
  readonly guilds: readonly GuildSummary[];
  readonly hasOlder: boolean;
}

export default function GuildsPage({ visit, guilds, hasOlder }: GuildsProps): VNode {
  const { text } = visit;
  return (
    <div class="page">
      <img class="backdrop" src={visit.assets.url("harbour.jpg")} alt="" />
      <header class="heading">
        <h1>{text.nav.guilds}</h1>
        <p>{text.guilds.lead}</p>
      </header>
      <div class="panel">
        {guilds.length > 0
          ? <GuildTable visit={visit} guilds={guilds} />
          : <p class="empty">{text.guilds.empty}</p>}
      </div>
      {hasOlder && (
        <a class="button more" href={`/guilds?before=${guilds.at(-1)!.id}`}>{text.guilds.older}</a>
      )}
    </div>
  );
}

function GuildTable({ visit, guilds }: Omit<GuildsProps, "hasOlder">): VNode {
  const { language, text } = visit;
  return (
    <table class="table">
      <thead>
        <tr>
          <th>{text.ranking.name}</th>
          <th>{text.factions.label}</th>
          <th class="optional">{text.guilds.founded}</th>
          <th class="number">{text.guilds.members}</th>
        </tr>
      </thead>
      <tbody>
        {guilds.map((guild) => {
          const faction = factionKey(guild.faction);
          return (
            <tr key={guild.id}>
              <td>
                <GuildLink guild={guild} withName />
              </td>
              <td class={`faction ${faction}`}>{text.factions[faction].name}</td>
              <td class="optional">{utcDay(language, guild.createdAt)}</td>
              <td class="number">{guild.memberCount}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
