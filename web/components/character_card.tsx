import type { VNode } from "preact";
import type { CharacterSummary } from "../../platform/characters/mod.ts";
import { ZONES } from "../../shared/content/mod.ts";
import type { Visit } from "../context.ts";
import { factionKey } from "./factions.tsx";

export function CharacterCard(
  { visit, character }: { visit: Visit; character: CharacterSummary },
): VNode {
  const { factions, ranking, nav } = visit.text;
  const faction = factionKey(character.faction);
  const facts = [
    `${ranking.level} ${character.level}`,
    factions[faction].name,
    ZONES[character.zone].name[visit.language],
  ];
  return (
    <header class={`banner ${faction}`}>
      <img src={visit.assets.url(`${faction}.svg`)} alt="" />
      <div>
        <h1>
          <bdi>{character.name}</bdi>
        </h1>
        <p>{facts.join(" · ")}</p>
        <a class="button primary" href="/play">{nav.play}</a>
      </div>
    </header>
  );
}
