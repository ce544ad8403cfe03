import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DirectoryEntry } from "../../platform/channels/mod.ts";
import { catalogue, type Language, Meter } from "../../ui/mod.ts";

const REFRESH_MS = 3000;

const TEXT = catalogue({
  en: {
    channel: "Channel",
    players: "Players",
    state: "State",
    states: { starting: "Starting", open: "Open", full: "Full", draining: "Closing" },
    waiting: (count: number) => `${count} waiting`,
    none: "No channel is open just now.",
    pick: "Pick a channel to play there.",
  },
  pt: {
    channel: "Canal",
    players: "Jogadores",
    state: "Estado",
    states: { starting: "Abrindo", open: "Aberto", full: "Lotado", draining: "Fechando" },
    waiting: (count) => `${count} na fila`,
    none: "Nenhum canal está aberto no momento.",
    pick: "Escolha um canal para jogar nele.",
  },
});

interface DirectoryProps {
  readonly language: Language;
  readonly channels: readonly DirectoryEntry[];
  /** Of the islands, by key. */
  readonly names: Readonly<Record<string, string>>;
}

/** Keeps the last list while the site is away, and asks nothing while the tab is hidden. */
function useLiveChannels(first: readonly DirectoryEntry[]): readonly DirectoryEntry[] {
  const [channels, setChannels] = useState(first);
  useEffect(() => {
    async function refresh(): Promise<void> {
      const response = await fetch("/api/channels", { signal: AbortSignal.timeout(REFRESH_MS) });
      if (response.ok) setChannels(await response.json());
    }
    const timer = setInterval(() => document.hidden || refresh().catch(() => {}), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return channels;
}

export function ChannelDirectory(props: DirectoryProps): VNode {
  const text = TEXT[props.language];
  const channels = useLiveChannels(props.channels);
  if (channels.length === 0) return <p class="empty">{text.none}</p>;
  return (
    <table class="table directory">
      <caption class="muted">{text.pick}</caption>
      <thead>
        <tr>
          <th>{text.channel}</th>
          <th>{text.players}</th>
          <th class="number">{text.state}</th>
        </tr>
      </thead>
      <tbody>
        {channels.map(({ id, zone, players, capacity, queue, state }) => (
          <tr key={id}>
            <td>
              <a href={state === "open" || state === "full" ? `/play?channel=${id}` : undefined}>
                <b>{props.names[zone] ?? zone}</b> <span class="muted">#{id}</span>
              </a>
            </td>
            <td>
              {`${players} / ${capacity}`}
              <Meter label={text.players} value={players} max={capacity} />
            </td>
            <td class="number">
              <span class={`state ${state}`}>
                {queue > 0 ? text.waiting(queue) : text.states[state]}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
