/** How an operator reaches a running channel: a row that its next heartbeat picks up. */

import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { MAX_LEVEL } from "../../shared/rules/mod.ts";
import { channelOf } from "../characters/mod.ts";
import type { Sql } from "../database/mod.ts";

const characterId = z.int().positive();

export const CHANNEL_COMMAND = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("drain") }),
  z.object({
    kind: z.literal("kick"),
    characterId,
    reason: z.enum(["kicked", "banned", "signed_out"]),
    /** For the player: the staff's reason, and how long a ban lasts unless it is for good. */
    why: z.string().optional(),
    seconds: z.int().min(1).optional(),
  }),
  z.object({ kind: z.literal("unstick"), characterId }),
  z.object({
    kind: z.literal("give"),
    characterId,
    item: z.string(),
    refine: z.int().min(0),
    count: z.int().positive(),
  }),
  z.object({ kind: z.literal("set_level"), characterId, level: z.int().min(1).max(MAX_LEVEL) }),
  z.object({ kind: z.literal("broadcast"), text: z.string() }),
  z.object({ kind: z.literal("spawn_boss") }),
  /** A warning while `seconds` is above zero. At zero, everybody is saved and sent away. */
  z.object({ kind: z.literal("maintenance"), seconds: z.int().min(0) }),
]);

export type ChannelCommand = z.infer<typeof CHANNEL_COMMAND>;

export type KickReason = Extract<ChannelCommand, { kind: "kick" }>["reason"];

export interface CommandResult {
  readonly applied: boolean;
  /** For the operator: why not, or what came of it. */
  readonly detail?: string;
}

/** `applied` is null if the channel took the command and never answered. */
export type CommandReport = CommandResult | { readonly applied: null; readonly detail: string };

/** A command that has not been picked up by then never will be. */
export const COMMAND_LIFE_SECONDS = 10;

const POLL_MS = 50;

/** Leaves a command for a channel, and gives the id with which to await its result. */
export async function sendCommand(
  sql: Sql,
  channelId: number,
  command: ChannelCommand,
): Promise<number> {
  const [{ id }] = await sql`
    with swept as (delete from channel_commands where sent_at < now() - interval '5 minutes')
    insert into channel_commands (channel_id, command)
    values (${channelId}, ${JSON.stringify(command)}::text::jsonb) returning id`;
  return id;
}

/** Waits for the channel's answer. A command that it never took is withdrawn, so "no" is final. */
export async function awaitResult(
  sql: Sql,
  commandId: number,
  timeoutMs: number = COMMAND_LIFE_SECONDS * 1000,
): Promise<CommandReport> {
  const deadline = performance.now() + timeoutMs;
  while (performance.now() < deadline) {
    const [row] = await sql`select result from channel_commands where id = ${commandId}`;
    if (row?.result) return row.result;
    await sleep(POLL_MS);
  }
  const withdrawn = await sql`
    delete from channel_commands where id = ${commandId} and not taken returning id`;
  return withdrawn.length > 0
    ? { applied: false, detail: "the channel did not answer, and the command was withdrawn" }
    : { applied: null, detail: "the channel took the command but did not say what came of it" };
}

export async function answerCommand(
  sql: Sql,
  commandId: number,
  result: CommandResult,
): Promise<void> {
  await sql`
    update channel_commands set result = ${JSON.stringify(result)}::text::jsonb
    where id = ${commandId}`;
}

/** Sends a kick if the character is online, and returns the command's id. */
export async function kickCharacter(
  sql: Sql,
  characterId: number,
  reason: KickReason,
): Promise<number | undefined> {
  const channelId = await channelOf(sql, characterId);
  if (channelId === undefined) return undefined;
  return await sendCommand(sql, channelId, { kind: "kick", characterId, reason });
}
