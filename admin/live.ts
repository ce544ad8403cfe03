/** Commands to running channels, and saying whether they were applied. */

import {
  awaitResult,
  type ChannelCommand,
  type ChannelRow,
  type CommandReport,
  listChannels,
  sendCommand,
  STALE_MS,
} from "../platform/channels/mod.ts";
import type { Sql } from "../platform/database/mod.ts";
import { amendAction } from "../platform/operations/mod.ts";
import type { Outcome } from "../platform/staff/mod.ts";
import type { CommandContext } from "./context.ts";

export type Delivery = CommandReport & { readonly channel: number };

export async function liveChannels({ database }: CommandContext): Promise<ChannelRow[]> {
  const rows = await listChannels(database);
  return rows.filter(({ silentMs, state }) => silentMs < STALE_MS && state !== "starting");
}

export async function liveChannel(context: CommandContext, id: number): Promise<ChannelRow> {
  const channel = (await liveChannels(context)).find((row) => row.id === id);
  if (channel === undefined) throw new Error(`channel ${id} is not running: see "channels list"`);
  return channel;
}

/**
 * Makes a change, in which `prepare` names the channels that must be told, then waits for their
 * answers. They go in the audit log, and any but "applied" fails the command.
 */
export async function deliver(
  context: CommandContext,
  details: object,
  command: ChannelCommand,
  prepare: (sql: Sql) => Promise<readonly number[]> | readonly number[],
): Promise<Delivery[]> {
  const { entryId, sent } = await context.change(details, async (sql, entryId) => {
    const sent = [];
    for (const channel of await prepare(sql)) {
      sent.push({ channel, commandId: await sendCommand(sql, channel, command) });
    }
    return { entryId, sent };
  });
  return await awaitDeliveries(context, { entryId, sent });
}

/** The second half of `deliver`, for the commands that a staff action has sent. */
export async function awaitDeliveries(
  context: CommandContext,
  { entryId, sent }: Pick<Outcome, "entryId" | "sent">,
): Promise<Delivery[]> {
  const deliveries = await Promise.all(sent.map(async ({ channel, commandId }) => (
    { channel, ...await awaitResult(context.database, commandId) }
  )));
  if (deliveries.length > 0) await amendAction(context.database, entryId, { deliveries });
  const failed = deliveries.find(({ applied }) => applied !== true);
  if (failed !== undefined) context.terminal.fail(describe(failed));
  return deliveries;
}

/** Shows a command that is nothing but its deliveries. */
export function showDeliveries(
  { terminal }: CommandContext,
  deliveries: readonly Delivery[],
): void {
  const applied = deliveries.every((delivery) => delivery.applied === true);
  terminal.show({ applied, deliveries }, ...deliveries.map(describe));
}

export function describe({ channel, applied, detail }: Delivery): string {
  const verdict = applied === null ? "outcome unknown" : applied ? "applied" : "not applied";
  return `channel ${channel}: ${verdict}${detail === undefined ? "" : ` (${detail})`}`;
}
