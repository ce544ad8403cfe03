import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { ZONES } from "../../../shared/content/mod.ts";
import { Faction } from "../../../shared/entity.ts";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import type { ZoneKey } from "../../../shared/terrain/types.ts";
import { catalogue, Meter, nameMatcher } from "../../../ui/mod.ts";
import { DEFAULT_BINDINGS } from "../../input/mod.ts";
import { useHud } from "../context.ts";
import { Icon } from "../icons/icon.tsx";
import { FACTION_ART, SYMBOLS } from "../icons/symbols.ts";
import { Button } from "../parts/buttons.tsx";
import { Tabs } from "../parts/choice.tsx";
import { useLoaded, useReply } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { type OnlinePlayer, playerWindow } from "./player.tsx";

const WORDS = catalogue({
  en: {
    title: "People",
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
    title: "Pessoas",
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

function OnlineRow(player: OnlinePlayer): VNode {
  const { windows } = useHud();
  const { name, level, faction, zone, channel } = player;
  return (
    <button type="button" class="row" onClick={() => windows.open(playerWindow(name, player))}>
      <Icon art={FACTION_ART[faction as Faction] ?? FACTION_ART[Faction.None]} />
      <b class="level">{level}</b>
      <span class="row-name">
        <bdi>{name}</bdi>
      </span>
      <small>{t(ZONES[zone].name)} · {t(TERMS).channel(channel)}</small>
    </button>
  );
}

function Online({ who }: { who?: ServerMessageOf<"who"> }): VNode {
  const words = t(WORDS);
  const search = useSignal("");
  if (!who) return <p class="blank">{words.asking}</p>;
  const matches = nameMatcher(search.value);
  const players = who.players.filter(({ name }) => matches(name)).slice(0, MAX_ROWS);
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
        {players.map((player) => <OnlineRow key={player.name} {...player} />)}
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
  const { game, client } = useHud();
  const words = t(WORDS);
  const channels = useLoaded(() => fetchChannels().catch(() => "noAnswer" as const), REFRESH_MS);
  if (!Array.isArray(channels)) return <p class="blank">{words[channels ?? "asking"]}</p>;
  const place = game.place!;
  const action = (channel: Listing): string =>
    channel.id === place.channel ? words.here : hasRoom(channel) ? words.switch : words.wait;
  return (
    <div class="rows">
      {channels.filter(({ zone }) => zone === place.zone).slice(0, MAX_ROWS).map((channel) => (
        <div key={channel.id} class="row channel">
          <span class="row-name">{t(TERMS).channel(channel.id)}</span>
          <small>
            {channel.players} / {channel.capacity}
            {channel.queue > 0 && ` · ${words.queue(channel.queue)}`}
            <Meter label={words.tabs.online} value={channel.players} max={channel.capacity} />
          </small>
          <Button
            disabled={channel.id === place.channel || !JOINABLE.includes(channel.state)}
            onClick={() =>
              client.switchChannel(channel.id)}
          >
            {action(channel)}
          </Button>
        </div>
      ))}
    </div>
  );
}

function Ignored(): VNode {
  const { game, client } = useHud();
  const names = game.ignoring;
  if (names.length === 0) return <p class="blank">{t(WORDS).nobodyIgnored}</p>;
  return (
    <div class="rows">
      {names.map((name) => (
        <div key={name} class="row">
          <span class="row-name">
            <bdi>{name}</bdi>
          </span>
          <Button onClick={() => client.send({ type: "ignore", name, on: false })}>
            {t(TERMS).unignore}
          </Button>
        </div>
      ))}
    </div>
  );
}

function People(): VNode {
  const who = useReply({ type: "askWho" }, REFRESH_MS);
  const pages = { online: <Online who={who} />, channels: <Channels />, ignored: <Ignored /> };
  return <Tabs names={t(WORDS).tabs}>{(tab) => pages[tab]}</Tabs>;
}

export const PEOPLE_WINDOW: WindowDefinition = {
  id: "people",
  key: DEFAULT_BINDINGS.people,
  icon: SYMBOLS.people,
  label: () => t(WORDS).title,
  Component: People,
  listedIn: ["toolbar", "menu"],
};
