import { setTimeout as sleep } from "node:timers/promises";
import {
  type ChannelRow,
  listChannels,
  retireChannel,
  type Retirement,
  STALE_MS,
} from "../../platform/channels/mod.ts";
import { type Command, Option } from "../../platform/cli.ts";
import { LEADER_STALE_MS, readLeader } from "../../platform/supervision/mod.ts";
import { deliver, liveChannel, liveChannels, showDeliveries } from "../live.ts";
import { inSession, type Session } from "../session.ts";
import { table } from "../terminal.ts";
import { roughly } from "../../platform/values.ts";
import { duration, id } from "../values.ts";

const POLL_MS = 250;

export function addChannels(program: Command): void {
  const channels = program.command("channels").description("list, drain and restart channels");
  const timeout = new Option("--timeout <TIME>", "how long to wait for it").argParser(duration)
    .default(300, "5m");
  channels.command("list").description("every channel, with its health").action(inSession(list));
  channels.command("drain").description("move a channel's players elsewhere and stop it")
    .argument("<ID>", "the channel", id)
    .option("--now", "don't wait for a replacement, even if its players have nowhere to go")
    .addOption(timeout).action(inSession(drain));
  channels.command("restart").description("replace a channel, or all of them one by one")
    .argument("[ID]", "the channel; without it, all", id)
    .addOption(timeout).action(inSession(restart));
}

async function list({ database, terminal }: Session): Promise<void> {
  const rows = (await listChannels(database)).map((row) => (
    { ...row, silent: row.state !== "starting" && row.silentMs >= STALE_MS }
  ));
  terminal.show(
    rows,
    ...table(rows, {
      "id": (row) => row.id,
      "zone": (row) => row.zone,
      "state": (row) => row.silent ? `silent for ${roughly(row.silentMs / 1000)}` : stateOf(row),
      "players": (row) => `${row.players}/${row.capacity}`,
      "tick p50/p99": (row) => `${row.tickP50Ms.toFixed(1)}/${row.tickP99Ms.toFixed(1)} ms`,
      "cpu %": (row) => Math.round(row.cpuPercent),
      "mb": (row) => Math.round(row.rssMb),
      "save lag ms": (row) => Math.round(row.saveLagMs),
      "up": (row) => roughly(row.ageMs / 1000),
      "address": (row) => row.url ?? `${row.host}:${row.port}`,
      "pid": (row) => row.pid,
    }, "No channel is running."),
  );
}

function stateOf({ state, retire }: ChannelRow): string {
  return retire === null ? state : `${state}, to ${retire}`;
}

async function drain(
  session: Session,
  channelId: number,
  flags: { now?: boolean; timeout: number },
): Promise<void> {
  const { players } = await liveChannel(session, channelId);
  if (!flags.now) return await retire(session, [channelId], "drain", flags.timeout);
  if (players > 0) session.terminal.confirm(`send ${players} player(s) off channel ${channelId}`);
  const details = { channels: [channelId], now: true };
  showDeliveries(session, await deliver(session, details, { kind: "drain" }, () => [channelId]));
}

async function restart(
  session: Session,
  channelId: number | undefined,
  flags: { timeout: number },
): Promise<void> {
  const rows = channelId === undefined
    ? await liveChannels(session)
    : [await liveChannel(session, channelId)];
  if (rows.length === 0) throw new Error("no channel is running");
  await retire(session, rows.map((row) => row.id), "restart", flags.timeout);
}

/** The supervisor does the work, so it goes on if this command is interrupted. */
async function retire(
  session: Session,
  ids: readonly number[],
  how: Retirement,
  timeoutSeconds: number,
): Promise<void> {
  const { database, terminal } = session;
  if (((await readLeader(database))?.silentMs ?? Infinity) >= LEADER_STALE_MS) {
    throw new Error('no supervisor is running to start a replacement; "drain --now" needs none');
  }
  await session.change({ channels: ids }, async (sql) => {
    for (const channelId of ids) await retireChannel(sql, channelId, how);
  });

  const deadlineMs = performance.now() + timeoutSeconds * 1000;
  let pending = ids;
  await terminal.withProgress(`${how}ing`, async (advance) => {
    while (pending.length > 0 && performance.now() < deadlineMs) {
      await sleep(POLL_MS);
      pending = (await listChannels(database)).map((row) => row.id).filter((id) =>
        ids.includes(id)
      );
      advance(1 - pending.length / ids.length);
    }
  });
  const stopped = ids.filter((channelId) => !pending.includes(channelId));
  terminal.show(
    { applied: pending.length === 0, stopped, pending },
    ...ids.map((id) => `channel ${id}: ${pending.includes(id) ? "still running" : "stopped"}`),
  );
  if (pending.length > 0) {
    terminal.fail(`not done after ${roughly(timeoutSeconds)}; the supervisor keeps trying`);
  }
}
