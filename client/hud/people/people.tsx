import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { MAX_IGNORED } from "../../../shared/rules/mod.ts";
import type { ZoneKey } from "../../../shared/terrain/types.ts";
import { catalogue, Meter } from "../../../ui/mod.ts";
import { DEFAULT_BINDINGS } from "../../input/mod.ts";
import { useHud } from "../context.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { Button } from "../parts/buttons.tsx";
import { Tabs } from "../parts/choice.tsx";
import { RequestButton, useLoaded } from "../requests.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { Friends } from "./friends.tsx";
import { receivedOf } from "./invitations.tsx";
import { NAME_FIELD_LENGTH, PlayerRow } from "./rows.tsx";
import { WHEREABOUTS_REFRESH_MS } from "./whereabouts.tsx";

const WORDS = catalogue({
  en: {
    title: "People",
    tabs: { online: "Online", friends: "Friends", channels: "Channels", ignored: "Ignored" },
    search: "Find a name",
    online: (total: number) => `${total} online`,
    matching: (total: number) => `${total} online with that in their name`,
    first: (shown: number) => `Showing the first ${shown}`,
    noAnswer: "The list of channels can't be had just now.",
    here: "You are here",
    switch: "Switch",
    wait: "Join the queue",
    queue: (length: number) => `${length} waiting`,
    nobodyIgnored: "You ignore nobody.",
  },
  pt: {
    title: "Pessoas",
    tabs: { online: "On-line", friends: "Amigos", channels: "Canais", ignored: "Ignorados" },
    search: "Procurar um nome",
    online: (total) => `${total} on-line`,
    matching: (total) => `${total} on-line com isso no nome`,
    first: (shown) => `Mostrando os primeiros ${shown}`,
    noAnswer: "A lista de canais não está disponível agora.",
    here: "Você está aqui",
    switch: "Trocar",
    wait: "Entrar na fila",
    queue: (length) => `${length} na fila`,
    nobodyIgnored: "Você não ignora ninguém.",
  },
});

const REFRESH_MS = 10_000;
/** A search is sent after this pause in typing, which keeps it within the limit on requests. */
const SEARCH_PAUSE_MS = 350;
const MAX_ROWS = 100;
const JOINABLE = ["open", "full"];

/** A row of `/api/channels`. */
interface Channel {
  readonly id: number;
  readonly zone: ZoneKey;
  readonly players: number;
  readonly capacity: number;
  readonly queue: number;
  readonly state: string;
}

function hasRoom({ state, players, capacity, queue }: Channel): boolean {
  return state !== "full" && players + queue < capacity;
}

function Online({ back }: { back: WindowDefinition }): VNode {
  const { client } = useHud();
  const words = t(WORDS);
  const typed = useSignal("");
  const searched = useSignal("");
  useEffect(() => {
    const timer = setTimeout(() => searched.value = typed.peek(), SEARCH_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed.value]);
  const query = searched.value;
  const search = async () => {
    const answer = await client.request({ type: "findPlayers", query });
    return answer.type === "done" ? { ...answer.reply, query } : undefined;
  };
  const found = useLoaded(search, WHEREABOUTS_REFRESH_MS, query);
  return (
    <>
      <input
        class="input"
        type="search"
        aria-label={words.search}
        placeholder={words.search}
        maxLength={NAME_FIELD_LENGTH}
        onInput={({ currentTarget }) => typed.value = currentTarget.value.trim()}
      />
      <div class="rows">
        {found?.players.map((player) => (
          <PlayerRow
            key={player.name}
            player={player}
            back={back}
          />
        ))}
      </div>
      <small>
        {found ? words[found.query ? "matching" : "online"](found.total) : t(TERMS).asking}
        {found && found.players.length < found.total && ` · ${words.first(found.players.length)}`}
      </small>
    </>
  );
}

async function fetchChannels(): Promise<Channel[]> {
  const response = await fetch("/api/channels", { signal: AbortSignal.timeout(REFRESH_MS) });
  if (!response.ok) throw new Error(`/api/channels answered ${response.status}`);
  return response.json();
}

function Channels(): VNode {
  const { game, client } = useHud();
  const words = t(WORDS);
  const channels = useLoaded(() => fetchChannels().catch(() => "noAnswer" as const), REFRESH_MS);
  if (!Array.isArray(channels)) {
    return <p class="blank">{channels ? words.noAnswer : t(TERMS).asking}</p>;
  }
  const place = game.place!;
  const action = (channel: Channel): string =>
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
  const names = useHud().game.ignoring;
  if (names.length === 0) return <p class="blank">{t(WORDS).nobodyIgnored}</p>;
  return (
    <>
      <div class="rows">
        {names.map((name) => (
          <div key={name} class="row">
            <span class="row-name">
              <bdi>{name}</bdi>
            </span>
            <RequestButton request={{ type: "ignore", name, on: false }} tone="plain">
              {t(TERMS).unignore}
            </RequestButton>
          </div>
        ))}
      </div>
      <small>{names.length} / {MAX_IGNORED}</small>
    </>
  );
}

const PAGES = { online: Online, friends: Friends, channels: Channels, ignored: Ignored };
type Tab = keyof typeof PAGES;

/** It opens on the friends' tab if a request is waiting there. */
function People({ initial }: { initial?: Tab }): VNode {
  const marked: Tab[] = receivedOf(useHud().game, "friend").length > 0 ? ["friends"] : [];
  const page = (tab: Tab): VNode => {
    const Page = PAGES[tab];
    return <Page back={{ ...PEOPLE_WINDOW, Component: () => <People initial={tab} /> }} />;
  };
  return <Tabs names={t(WORDS).tabs} initial={initial ?? marked[0]} marked={marked}>{page}</Tabs>;
}

export const PEOPLE_WINDOW: WindowDefinition = {
  id: "people",
  key: DEFAULT_BINDINGS.people,
  icon: SYMBOLS.people,
  label: () => t(WORDS).title,
  Component: () => <People />,
  badge: (game) => receivedOf(game, "friend").length,
  listedIn: ["toolbar", "menu"],
};
