import type { ComponentChildren, VNode } from "preact";
import type { Standing } from "../../../platform/seasons/boards.ts";
import type { Winners } from "../../../platform/seasons/titles.ts";
import { lengthOfTime } from "../../../ui/durations.ts";
import { LANGUAGE_TAGS } from "../../../ui/mod.ts";
import { titleText } from "../../../ui/titles.ts";
import { Place, Ranking } from "../../components/characters.tsx";
import { factionKey } from "../../components/factions.tsx";
import { GuildLink } from "../../components/guilds.tsx";
import type { Handlers, Visit } from "../../context.ts";
import { STANDINGS_MAX_AGE_MS } from "../../standings_cache.ts";
import { RANKINGS_TEXT } from "../../text/rankings.ts";
import { minutesAndSeconds, utcDay } from "../../text/time.ts";
import { renderPage } from "../_app.tsx";
import {
  isCached,
  type Rankings,
  rankingsFor,
  type SeasonRankings,
  type Tab,
  TABS,
} from "./requests.ts";

export const handlers: Handlers = {
  async GET(context) {
    const { visit } = context.var;
    const page = <LeaderboardPage visit={visit} rankings={await rankingsFor(context)} />;
    return renderPage(context, visit.text.nav.leaderboard, page);
  },
};

/** With no season, the current one. */
function pathOf(board: Tab, season?: number): string {
  if (board === "level") return "/leaderboard";
  return `/leaderboard?board=${board}${season ? `&season=${season}` : ""}`;
}

export default function LeaderboardPage(
  { visit, rankings }: { visit: Visit; rankings: Rankings },
): VNode {
  const { boards } = RANKINGS_TEXT[visit.language];
  const { board } = rankings;
  const pastSeason = board !== "level" && rankings.season.endedAt ? rankings.season : undefined;
  return (
    <div class="page">
      <img class="backdrop" src={visit.assets.url("harbour.jpg")} alt="" />
      <header class="heading">
        <h1>{visit.text.nav.leaderboard}</h1>
        <nav class="boards">
          {TABS.map((tab) => (
            <a
              key={tab}
              href={pathOf(tab, pastSeason?.number)}
              aria-current={tab === board ? "page" : undefined}
            >
              {boards[tab].name}
            </a>
          ))}
        </nav>
        <p>{boards[board].lead}</p>
      </header>
      {board === "level"
        ? (
          <div class="panel">
            <Ranking visit={visit} leaders={rankings.leaders} detailed />
          </div>
        )
        : <SeasonBoard visit={visit} rankings={rankings} />}
    </div>
  );
}

function SeasonBoard({ visit, rankings }: { visit: Visit; rankings: SeasonRankings }): VNode {
  const { language } = visit;
  const words = RANKINGS_TEXT[language];
  const { board, season: { number, startedAt, endedAt }, places, pastWinners } = rankings;
  const notes = endedAt ? [words.endedOn(utcDay(language, endedAt))] : [
    startedAt && words.beganOn(utcDay(language, startedAt)),
    words.prize(titleText({ board, season: number }, language)),
    isCached(board) && words.updatedEvery(lengthOfTime(language, STANDINGS_MAX_AGE_MS / 1000)),
  ];
  return (
    <>
      {(["today", "yesterday"] as const).map((day) =>
        rankings[day] && (
          <Section key={day} title={words[day]}>
            <Standings
              visit={visit}
              standings={rankings[day]}
              column={words.time}
              format={minutesAndSeconds}
            />
          </Section>
        )
      )}
      <Section title={words.season(number)}>
        <p class="muted">
          {notes.filter(Boolean).join(" ")}{" "}
          {endedAt && <a href={pathOf(board)}>{words.currentSeason}</a>}
        </p>
        <Standings
          visit={visit}
          standings={places}
          column={words.boards[board].column}
          format={(value) => value.toLocaleString(LANGUAGE_TAGS[language])}
        />
      </Section>
      {pastWinners.length > 0 && (
        <Section title={words.pastWinners}>
          <dl class="winners">
            {pastWinners.map((past) => (
              <div key={past.season}>
                <dt>
                  <a href={pathOf(board, past.season)}>
                    {titleText({ board, season: past.season }, language)}
                  </a>
                </dt>
                <WinnerNames visit={visit} {...past} />
              </div>
            ))}
          </dl>
        </Section>
      )}
    </>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="panel board">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function WinnerNames({ visit, winners, hasMore }: Winners & { visit: Visit }): VNode {
  const words = RANKINGS_TEXT[visit.language];
  return (
    <dd>
      {winners.map((winner, index) => [index > 0 && ", ", <Name key={index} {...winner} />])}
      {hasMore && ` ${words.andOthers}`}
      {winners.length === 0 && words.nobody}
    </dd>
  );
}

function Name({ name, tag, guild }: Pick<Standing, "name" | "tag" | "guild">): VNode {
  if (tag !== undefined) return <GuildLink guild={{ name, tag }} withName />;
  return (
    <>
      <bdi>{name}</bdi>
      {guild && [" ", <GuildLink key="guild" guild={guild} />]}
    </>
  );
}

interface StandingsProps {
  readonly visit: Visit;
  readonly standings: readonly Standing[];
  /** The heading of the values. */
  readonly column: string;
  readonly format: (value: number) => string;
}

function Standings({ visit, standings, column, format }: StandingsProps): VNode {
  const { account, language, text: { ranking, factions } } = visit;
  if (standings.length === 0) return <p class="empty">{RANKINGS_TEXT[language].empty}</p>;
  return (
    <table class="table ranking">
      <thead>
        <tr>
          <th>#</th>
          <th>{ranking.name}</th>
          <th class="optional">{factions.label}</th>
          <th class="number">{column}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map((standing) => {
          const { name, tag, place, value } = standing;
          const faction = factionKey(standing.faction);
          return (
            <tr key={name} aria-current={!tag && name === account?.name || undefined}>
              <Place place={place} />
              <td>
                <Name {...standing} />
              </td>
              <td class={`optional faction ${faction}`}>{factions[faction].name}</td>
              <td class="number">{format(value)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
