/** Characters as the site shows them: one on a card, or many in a ranking. */

import type { VNode } from "preact";
import type { CharacterSummary } from "../../platform/characters/mod.ts";
import { islandName } from "../../shared/content/mod.ts";
import { LANGUAGE_TAGS } from "../../ui/mod.ts";
import type { Visit } from "../context.ts";
import { factionKey } from "./factions.tsx";
import { GuildLink } from "./guilds.tsx";

export function CharacterCard(
  { visit, character }: { visit: Visit; character: CharacterSummary },
): VNode {
  const { factions, ranking, nav } = visit.text;
  const faction = factionKey(character.faction);
  const facts = [
    `${ranking.level} ${character.level}`,
    factions[faction].name,
    islandName(character.zone)[visit.language],
  ];
  return (
    <header class={`banner ${faction}`}>
      <img src={visit.assets.url(`${faction}.svg`)} alt="" />
      <div>
        <h1>
          <bdi>{character.name}</bdi>
        </h1>
        <p>{facts.join(" · ")}</p>
        {character.guild && <GuildLink guild={character.guild} withName />}
        <a class="button primary" href="/play">{nav.play}</a>
      </div>
    </header>
  );
}

/** The first cell of a ranking's row. */
export function Place({ place }: { place: number }): VNode {
  return (
    <td data-place={place}>
      <span class="place">{place}</span>
    </td>
  );
}

interface RankingProps {
  readonly visit: Visit;
  readonly leaders: readonly CharacterSummary[];
  /** Adds the island and the experience. */
  readonly detailed?: boolean;
}

export function Ranking({ visit, leaders, detailed }: RankingProps): VNode {
  const { language, text: { ranking, factions } } = visit;
  const points = (count: number): string => count.toLocaleString(LANGUAGE_TAGS[language]);
  const optional = detailed ? "optional" : "";
  if (leaders.length === 0) return <p class="empty">{ranking.empty}</p>;
  return (
    <table class="table ranking">
      <thead>
        <tr>
          <th>#</th>
          <th>{ranking.name}</th>
          <th class={optional}>{factions.label}</th>
          {detailed && <th class="optional">{ranking.island}</th>}
          <th class="number">{ranking.level}</th>
          {detailed && <th class="number optional">{ranking.experience}</th>}
        </tr>
      </thead>
      <tbody>
        {leaders.map(({ id, name, faction, zone, level, experience, channelId, guild }, index) => (
          <tr key={id} aria-current={id === visit.account?.id || undefined}>
            <Place place={index + 1} />
            <td>
              <bdi>{name}</bdi>
              {channelId !== null && (
                <span
                  class="online"
                  role="img"
                  aria-label={ranking.online}
                  title={ranking.online}
                />
              )}
              {guild && (
                <>
                  {" "}
                  <GuildLink guild={guild} />
                </>
              )}
            </td>
            <td class={`faction ${factionKey(faction)} ${optional}`}>
              {factions[factionKey(faction)].name}
            </td>
            {detailed && <td class="optional">{islandName(zone)[language]}</td>}
            <td class="number">
              {level}
              {detailed && <small class="abridged">{points(experience)}</small>}
            </td>
            {detailed && <td class="number optional">{points(experience)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
