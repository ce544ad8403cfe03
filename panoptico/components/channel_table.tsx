import type { VNode } from "preact";
import { islandName } from "../../shared/content/mod.ts";
import { Meter } from "../../ui/mod.ts";
import { type FocusProps, type PortrayedChannel, TICK_BUDGET_MS } from "../state.ts";
import { duration, figure } from "./format.ts";

const TONES = { open: "good", starting: "sea", full: "warn", draining: "warn", silent: "bad" };
const FIGURE_COLUMNS = ["CPU %", "MB", "KB/s", "Lag s", "Age"];

function State({ channel }: { channel: PortrayedChannel }): VNode {
  const { state, silentMs, portrait, replacedBy } = channel;
  if (replacedBy !== undefined) {
    return (
      <span class="badge warn" title={`Silent for ${duration(silentMs)}`}>
        replaced by #{replacedBy}
      </span>
    );
  }
  return (
    <>
      <span class={`badge ${TONES[state]}`}>
        {state === "silent" ? `silent ${duration(silentMs)}` : state}
      </span>
      {!portrait && state !== "silent" && state !== "starting" && <small>no portrait</small>}
    </>
  );
}

function Row({ channel, focus, onFocus }: FocusProps & { channel: PortrayedChannel }): VNode {
  const { id, zone, players, capacity, tickP50Ms, tickP99Ms } = channel;
  const isShown = focus.channelId === id;
  const load = tickP99Ms / TICK_BUDGET_MS;
  const figures = [
    channel.cpuPercent,
    channel.rssMb,
    channel.bytesPerPlayerSecond / 1000,
    channel.saveLagMs / 1000,
  ];
  return (
    <tr class={channel.state}>
      <td>
        <button
          type="button"
          aria-pressed={isShown}
          title={`${channel.host}:${channel.port}, process ${channel.pid}`}
          onClick={() => onFocus({ zone, channelId: isShown ? undefined : id })}
        >
          <small>#{id}</small> {islandName(zone).en}
        </button>
      </td>
      <td>
        <State channel={channel} />
      </td>
      <td class="gauge">
        {players} <small>/ {capacity}</small>
        <Meter label="Players" value={players} max={capacity} />
      </td>
      <td class={`gauge ${load > 1 ? "bad" : load > 0.75 ? "warn" : "good"}`}>
        <small>{figure(tickP50Ms)} /</small> {figure(tickP99Ms)}
        <Meter label="Share of the tick's budget" value={tickP99Ms} max={TICK_BUDGET_MS} />
      </td>
      {figures.map((value, column) => <td key={column} class="number">{figure(value)}</td>)}
      <td class="number">{duration(channel.ageMs)}</td>
    </tr>
  );
}

/** A click on a channel shows it alone on the map. */
export function ChannelTable(
  { channels, ...props }: FocusProps & { channels: readonly PortrayedChannel[] },
): VNode {
  return (
    <section class="tile channels">
      <table>
        <thead>
          <tr>
            <th>
              <h2>Channels</h2>
            </th>
            <th>State</th>
            <th>Players</th>
            <th>p50 / p99 ms</th>
            {FIGURE_COLUMNS.map((title) => <th key={title} class="number">{title}</th>)}
          </tr>
        </thead>
        <tbody>
          {channels.map((channel) => <Row key={channel.id} channel={channel} {...props} />)}
        </tbody>
      </table>
      {channels.length === 0 && <p class="muted">No channel is running.</p>}
    </section>
  );
}
