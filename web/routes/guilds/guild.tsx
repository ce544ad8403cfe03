/** A guild's public page. Its notice is for its members, and is not here. */

import type { VNode } from "preact";
import { Refusal } from "../../../platform/http/mod.ts";
import {
  findGuild,
  type GuildMember,
  type GuildSummary,
  listGuildMembers,
} from "../../../platform/social/guild_records.ts";
import { factionKey } from "../../components/factions.tsx";
import type { Handlers, Visit } from "../../context.ts";
import { utcDay } from "../../text/time.ts";
import { renderPage } from "../_app.tsx";

export const handlers: Handlers = {
  async GET(context) {
    const { database } = context.env;
    const guild = await findGuild(database, context.req.param("tag")!);
    if (!guild) throw new Refusal(404, "no_guild");
    const members = await listGuildMembers(database, guild.id);
    const page = <GuildPage visit={context.var.visit} guild={guild} members={members} />;
    return renderPage(context, guild.name, page);
  },
};

interface GuildProps {
  readonly visit: Visit;
  readonly guild: GuildSummary;
  readonly members: readonly GuildMember[];
}

export default function GuildPage({ visit, guild, members }: GuildProps): VNode {
  const { factions, guilds, ranking } = visit.text;
  const faction = factionKey(guild.faction);
  return (
    <div class="page narrow">
      <img class="backdrop" src={visit.assets.url("harbour.jpg")} alt="" />
      <header class={`banner ${faction}`}>
        <img src={visit.assets.url(`${faction}.svg`)} alt="" />
        <div>
          <h1>
            <bdi>{guild.name}</bdi>
          </h1>
          <p>
            <bdi class="guild-tag">{guild.tag}</bdi>{" "}
            {`${factions[faction].name} · ${guilds.memberCount(guild.memberCount)}`}
          </p>
          <p class="muted">{guilds.foundedOn(utcDay(visit.language, guild.createdAt))}</p>
        </div>
      </header>
      <div class="panel">
        <table class="table">
          <thead>
            <tr>
              <th>{ranking.name}</th>
              <th>{guilds.rank}</th>
              <th class="number">{ranking.level}</th>
            </tr>
          </thead>
          <tbody>
            {members.map(({ id, name, rank, level }) => (
              <tr key={id} aria-current={id === visit.account?.id || undefined}>
                <td>
                  <bdi>{name}</bdi>
                </td>
                <td>{guilds.ranks[rank]}</td>
                <td class="number">{level}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <a class="button more" href="/guilds">{guilds.all}</a>
    </div>
  );
}
