/** The messages about other players: finding them, friends, parties, guilds and emotes. */

import { GROUP_KINDS, INVITATION_KINDS, RANKS } from "../rules/people.ts";
import { bool, code, list, record, text, u16, u32, u8, zone } from "./fields.ts";

/** Only add. */
export const EMOTES = ["wave", "cheer", "laugh", "bow", "dance", "cry"] as const;
export type Emote = typeof EMOTES[number];

/** `channel` is 0 while the player is offline. */
export const PLAYER = { name: text, level: u8, faction: u8, channel: u32, zone };
const MEMBERS = list(record({ ...PLAYER, rank: code(RANKS) }));
const GROUP = { kind: code(GROUP_KINDS) };
/** `name` is the other player's. */
const INVITATION = { kind: code(INVITATION_KINDS), name: text };

export const PEOPLE_REQUESTS = {
  /** Those online whose name contains the query. */
  findPlayers: [27, { query: text }, "who"],
  askPlayer: [28, { name: text }, "player"],
  /** Has `friends`, `partyRoster` and `guild` sent again, if a level or a channel has changed. */
  askPeople: [29, {}],
  inviteTo: [30, INVITATION],
  answer: [31, { ...INVITATION, accept: bool }],
  withdraw: [32, INVITATION],
  unfriend: [33, { name: text }],
  leaveGroup: [34, GROUP],
  removeMember: [35, { ...GROUP, name: text }],
  /** A leader who names another becomes an officer, or in a party a member. */
  setRank: [36, { ...GROUP, name: text, rank: code(RANKS) }],
  /** Pays the fee for one guild. The charter is kept until `foundGuild` succeeds. */
  buyCharter: [37, {}],
  /** Refused with `noCharter` only if nothing else is wrong. */
  foundGuild: [38, { name: text, tag: text }],
  setGuildNotice: [39, { text }],
  emote: [40, { emote: code(EMOTES) }],
} as const;

export const PEOPLE_MESSAGES = {
  // Each of these four is sent soon after the welcome, and again when it changes.
  friends: [37, { friends: list(record(PLAYER)) }],
  /** The whole party, wherever its members are; nobody when there is none. */
  partyRoster: [38, { members: MEMBERS }],
  /** With no members when there is none. */
  guild: [39, { name: text, tag: text, notice: text, members: MEMBERS }],
  /** Oldest first. `guild` is the name of the guild, in an invitation to one. */
  invitations: [40, {
    received: list(record({ ...INVITATION, guild: text })),
    sent: list(record(INVITATION)),
  }],

  /** `guild` and `tag` are empty for a player in no guild. */
  player: [41, { ...PLAYER, guild: text, tag: text }],
  /** In the same frame as each meta record of a guild's member. */
  guildTag: [42, { id: u16, tag: text }],
  emoted: [43, { source: u16, from: text, emote: code(EMOTES) }],
} as const;
