import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PortraitPlayer } from "../../platform/portrait_format.ts";
import { islandName } from "../../shared/content/mod.ts";
import { Faction } from "../../shared/entity.ts";
import { nameMatcher } from "../../shared/name_search.ts";
import { spotOf } from "../map/markers.ts";
import type { PortrayedChannel } from "../state.ts";

const MAX_RESULTS = 8;

export interface PlayerEntry {
  readonly name: string;
  readonly channel: PortrayedChannel;
  readonly player: PortraitPlayer;
}

export function playersIn(channels: readonly PortrayedChannel[]): PlayerEntry[] {
  return channels.flatMap((channel) =>
    channel.portrait?.players.map((player) => ({ name: player[6], channel, player })) ?? []
  );
}

export function PlayerLine({ channel, player }: PlayerEntry): VNode {
  const [, unitsX, unitsZ, hpPercent, level, faction, name] = player;
  const { x, z } = spotOf(unitsX, unitsZ);
  return (
    <>
      <bdi class={faction === Faction.Ember ? "ember" : "tide"}>{name}</bdi>
      <small>
        {`level ${level} · ${hpPercent}% · #${channel.id} ${islandName(channel.zone).en} · `}
        <span class="position">{`${Math.floor(x)}, ${Math.floor(z)}`}</span>
      </small>
    </>
  );
}

interface SearchProps {
  readonly channels: readonly PortrayedChannel[];
  onChoose(entry: PlayerEntry): void;
}

/** Looks through every channel of every zone. */
export function PlayerSearch({ channels, onChoose }: SearchProps): VNode {
  const [query, setQuery] = useState("");
  const isSearching = query.trim() !== "";
  const matches = nameMatcher(query);
  const found = !isSearching ? [] : playersIn(channels)
    .filter(({ name }) => matches(name))
    .sort((a, b) => a.name.length - b.name.length || a.name.localeCompare(b.name))
    .slice(0, MAX_RESULTS);
  const choose = (event: Event, entry?: PlayerEntry): void => {
    event.preventDefault();
    if (!entry) return;
    setQuery("");
    onChoose(entry);
  };
  return (
    <form class="search" role="search" onSubmit={(event) => choose(event, found[0])}>
      <input
        class="input"
        type="search"
        placeholder="Find a player"
        aria-label="Find a player"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      {isSearching && (
        <div class="results">
          {found.length === 0 && <small>Nobody by that name is playing.</small>}
          {found.map((entry) => (
            <button
              key={entry.name}
              type="button"
              onClick={(event) => choose(event, entry)}
            >
              <PlayerLine {...entry} />
            </button>
          ))}
        </div>
      )}
    </form>
  );
}
