import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { ZONES } from "../../../shared/content/mod.ts";
import { Faction } from "../../../shared/entity.ts";
import type { ZoneKey } from "../../../shared/terrain/types.ts";
import { catalogue, Meter } from "../../../ui/mod.ts";
import { EMBLEMS, FACTION_ART } from "../icons/emblems.ts";
import { Picture } from "../icons/picture.tsx";
import { Choice } from "../parts/choice.tsx";
import { Window } from "../parts/window.tsx";
import { useSession } from "../session.ts";
import { COMMAND_NAMES } from "../words/keys.ts";
import { say } from "../words/language.ts";
import { TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    tabs: { online: "Online", channels: "Channels", ignored: "Ignored" },
    search: "Find a name",
    count: (shown: number, total: number) => `Showing ${shown} of ${total} online`,
    asking: "Asking…",
    noAnswer: "The list of channels can't be had just now.",
    here: "You are here",
    switch: "Switch",
    wait: "Join the queue",
    queue: (length: number) => `${length} waiting`,
    nobodyIgnored: "You ignore nobody.",
  },
  pt: {
    tabs: { online: "On-line", channels: "Canais", ignored: "Ignorados" },
    search: "Procurar um nome",
    count: (shown, total) => `Mostrando ${shown} de ${total} on-line`,
    asking: "Consultando…",
    noAnswer: "A lista de canais não está disponível agora.",
    here: "Você está aqui",
    switch: "Trocar",
    wait: "Entrar na fila",
    queue: (length) => `${length} na fila`,
    nobodyIgnored: "Você não ignora ninguém.",
  },
});

const TABS = ["online", "channels", "ignored"] as const;
const REFRESH_MS = 10_000;
const MAX_ROWS = 100;
const JOINABLE = ["open", "full"];

/** A row of `/api/channels`. */
interface Listing {
  readonly id: number;
  readonly zone: ZoneKey;
  readonly players: number;
  readonly capacity: number;
  readonly queue: number;
  readonly state: string;
}

function hasRoom({ state, players, capacity, queue }: Listing): boolean {
  return state !== "full" && players + queue < capacity;
}

function useRefresh(refresh: () => void): void {
  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
}

function Online(): VNode {
  const { mirror, windows } = useSession();
  const words = say(WORDS);
  const search = useSignal("");
  const who = mirror.who.value;
  if (!who) return <p class="blank">{words.asking}</p>;
  const wanted = search.value.trim().toLowerCase();
  const players = who.players.filter(({ name }) => name.toLowerCase().includes(wanted))
    .slice(0, MAX_ROWS);
  return (
    <>
      <input
        class="input"
        type="search"
        aria-label={words.search}
        placeholder={words.search}
        onInput={({ currentTarget }) => search.value = currentTarget.value}
      />
      <div class="rows">
        {players.map(({ name, level, faction, zone, channel }) => (
          <button
            key={name}
            type="button"
            class="row"
            onClick={() => windows.open({ kind: "player", name })}
          >
            <Picture art={FACTION_ART[faction as Faction] ?? FACTION_ART[Faction.None]} />
            <b class="level">{level}</b>
            <span class="row-name">
              <bdi>{name}</bdi>
            </span>
            <small>{say(ZONES[zone].name)} · {say(TERMS).channel(channel)}</small>
          </button>
        ))}
      </div>
      <small>{words.count(players.length, who.total)}</small>
    </>
  );
}

async function fetchChannels(): Promise<Listing[]> {
  const response = await fetch("/api/channels", { signal: AbortSignal.timeout(REFRESH_MS) });
  if (!response.ok) throw new Error(`/api/channels answered ${response.status}`);
  return response.json();
}

function Channels(): VNode {
  const { mirror, client } = useSession();
  const words = say(WORDS);
  const channels = useSignal<Listing[] | "asking" | "noAnswer">("asking");
  useRefresh(async () => channels.value = await fetchChannels().catch(() => "noAnswer" as const));
  if (typeof channels.value === "string") return <p class="blank">{words[channels.value]}</p>;
  const place = mirror.place.value!;
  return (
    <div class="rows">
      {channels.value.filter(({ zone }) => zone === place.zone).slice(0, MAX_ROWS).map((
        channel,
      ) => (
        <div key={channel.id} class="row channel">
          <span class="row-name">{say(TERMS).channel(channel.id)}</span>
          <small>
            {channel.players} / {channel.capacity}
            {channel.queue > 0 && ` · ${words.queue(channel.queue)}`}
            <Meter label={words.tabs.online} value={channel.players} max={channel.capacity} />
          </small>
          <button
            type="button"
            class="button"
            disabled={channel.id === place.channel || !JOINABLE.includes(channel.state)}
            onClick={() => client.switchChannel(channel.id)}
          >
            {channel.id === place.channel
              ? words.here
              : hasRoom(channel)
              ? words.switch
              : words.wait}
          </button>
        </div>
      ))}
    </div>
  );
}

function Ignored(): VNode {
  const { mirror, client } = useSession();
  const names = mirror.ignoring.value;
  if (names.length === 0) return <p class="blank">{say(WORDS).nobodyIgnored}</p>;
  return (
    <div class="rows">
      {names.map((name) => (
        <div key={name} class="row">
          <span class="row-name">
            <bdi>{name}</bdi>
          </span>
          <button
            type="button"
            class="button"
            onClick={() => client.send({ type: "ignore", name, on: false })}
          >
            {say(TERMS).unignore}
          </button>
        </div>
      ))}
    </div>
  );
}

export function PeopleWindow(): VNode {
  const { client } = useSession();
  const tab = useSignal<typeof TABS[number]>("online");
  const title = say(COMMAND_NAMES).people;
  useRefresh(() => client.send({ type: "askWho" }));
  return (
    <Window name="people" title={title} art={EMBLEMS.people}>
      <Choice
        label={title}
        options={TABS}
        value={tab.value}
        name={(name) => say(WORDS).tabs[name]}
        onChoose={(chosen) => tab.value = chosen}
      />
      {{ online: <Online />, channels: <Channels />, ignored: <Ignored /> }[tab.value]}
    </Window>
  );
}
