/** The tables that channels, the site and operators share: heartbeats, tickets, queue, commands. */

export { STALE_MS } from "../characters/mod.ts";
export {
  answerCommand,
  awaitResult,
  CHANNEL_COMMAND,
  type ChannelCommand,
  type CommandReport,
  type CommandResult,
  kickCharacter,
  type KickReason,
  sendCommand,
} from "./commands.ts";
export {
  type ChannelRow,
  directory,
  type DirectoryEntry,
  isServing,
  isSilent,
  listChannels,
  queueLengths,
  retireChannel,
  type Retirement,
} from "./directory.ts";
export {
  beat,
  type ChannelFigures,
  type ChannelIdentity,
  type ChannelState,
  type HeartbeatReply,
  type HeldLease,
  removeChannel,
  reserveChannel,
} from "./heartbeat.ts";
export { type JoinAnswer, type JoinRequest, requestJoin } from "./join.ts";
export type { JoinRefusal } from "./seating.ts";
export { redeemTicket } from "./tickets.ts";
/** @deprecated Use `HeartbeatReply`. */
export type { HeartbeatReply as Pulse } from "./heartbeat.ts";
