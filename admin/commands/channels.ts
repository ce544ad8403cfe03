import { setTimeout as sleep } from "node:timers/promises";
import {
  type ChannelRow,
  isSilent,
  listChannels,
  retireChannel,
  type Retirement,
} from "../../platform/channels/mod.ts";
import { type Command, Option } from "../../platform/cli.ts";
import type { Sql } from "../../platform/database/mod.ts";
import { LEADER_STALE_MS, readLeader } from "../../platform/supervision/mod.ts";
import { deliver, liveChannel, liveChannels, showDeliveries } from "../live.ts";
import { type CommandContext, withContext } from "../context.ts";
import { table } from "../terminal.ts";
import { formatDuration } from "../../platform/values.ts";
import { duration, id } from "../values.ts";

const POLL_MS = 250;

export function timeoutOption(): Option {
  return new Option("--timeout <TIME>", "how long to wait for the channels").argParser(duration)
    .default(300, "5m");
}

export function addChannels(program: Command): void {
  const channels = program.command("channels").description("list, drain and restart channels");
  const timeout = timeoutOption();
  channels.command("list").description("every channel, with its health").action(withContext(list));
  channels.command("drain").description("move a channel's players elsewhere and stop it")
    .argument("<ID>", "the channel", id)
    .option("--now", "don't wait for a replacement, even if its players have nowhere to go")
    .addOption(timeout).action(withContext(drain));
  channels.command("restart").description("replace a channel, or all of them one by one")
    .argument("[ID]", "the channel; without it, all", id)
    .addOption(timeout).action(withContext(restart));
}

async function list({ database, terminal }: CommandContext): Promise<void> {
  const rows = (await listChannels(database)).map((row) => ({ ...row, silent: isSilent(row) }));
  terminal.show(
    rows,
    ...table(rows, {
      "id": (row) => row.id,
      "zone": (row) => row.zone,
      "state": (row) =>
        row.silent ? `silent for ${formatDuration(row.silentMs / 1000)}` : stateOf(row),
      "players": (row) => `${row.players}/${row.capacity}`,
      "tick p50/p99": (row) => `${row.tickP50Ms.toFixed(1)}/${row.tickP99Ms.toFixed(1)} ms`,
      "cpu %": (row) => Math.round(row.cpuPercent),
      "mb": (row) => Math.round(row.rssMb),
      "save lag ms": (row) => Math.round(row.saveLagMs),
      "up": (row) => formatDuration(row.ageMs / 1000),
      "address": (row) => row.url ?? `${row.host}:${row.port}`,
      "pid": (row) => row.pid,
    }, "No channel is running."),
  );
}

function stateOf({ state, retire }: ChannelRow): string {
  return retire === null ? state : `${state}, to ${retire}`;
}

async function drain(
  context: CommandContext,
  channelId: number,
  flags: { now?: boolean; timeout: number },
): Promise<void> {
  const { players } = await liveChannel(context, channelId);
  if (!flags.now) return await retire(context, [channelId], "drain", flags.timeout);
  if (players > 0) context.terminal.confirm(`send ${players} player(s) off channel ${channelId}`);
  const details = { channels: [channelId], now: true };
  showDeliveries(context, await deliver(context, details, { kind: "drain" }, () => [channelId]));
}

async function restart(
  context: CommandContext,
  channelId: number | undefined,
  flags: { timeout: number },
): Promise<void> {
  const rows = channelId === undefined
    ? await liveChannels(context)
    : [await liveChannel(context, channelId)];
  if (rows.length === 0) throw new Error("no channel is running");
  await retire(context, rows.map((row) => row.id), "restart", flags.timeout);
}

/** The supervisor does the work, so it goes on if this command is interrupted. */
async function retire(
  context: CommandContext,
  ids: readonly number[],
  how: Retirement,
  timeoutSeconds: number,
): Promise<void> {
  const { database, terminal } = context;
  if (!await isSupervised(database)) {
    throw new Error('no supervisor is running to start a replacement; "drain --now" needs none');
  }
  await context.change({ channels: ids }, async (sql) => {
    for (const channelId of ids) await retireChannel(sql, channelId, how);
  });

  const pending = await awaitStops(context, ids, `${how}ing`, timeoutSeconds);
  const stopped = ids.filter((channelId) => !pending.includes(channelId));
  terminal.show(
    { applied: pending.length === 0, stopped, pending },
    ...ids.map((id) => `channel ${id}: ${pending.includes(id) ? "still running" : "stopped"}`),
  );
  if (pending.length > 0) {
    terminal.fail(`not done after ${formatDuration(timeoutSeconds)}; the supervisor keeps trying`);
  }
}

export async function isSupervised(sql: Sql): Promise<boolean> {
  return ((await readLeader(sql))?.silentMs ?? Infinity) < LEADER_STALE_MS;
}

/** Gives the channels that still run when the time is up. */
export async function awaitStops(
  { database, terminal }: CommandContext,
  ids: readonly number[],
  label: string,
  timeoutSeconds: number,
): Promise<readonly number[]> {
  const deadlineMs = performance.now() + timeoutSeconds * 1000;
  let pending = ids;
  await terminal.withProgress(label, async (advance) => {
    while (pending.length > 0 && performance.now() < deadlineMs) {
      await sleep(POLL_MS);
      pending = (await listChannels(database)).map((row) => row.id).filter((id) =>
        ids.includes(id)
      );
      advance(1 - pending.length / ids.length);
    }
  });
  return pending;
}
