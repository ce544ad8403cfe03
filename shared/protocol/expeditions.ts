/** The messages of expeditions. */

import { bool, code, list, text, u16, u32, u8, zone } from "./fields.ts";

/** `daily` is for the day's islet, whose tier is fixed. */
const VOYAGE = { tier: u16, daily: bool };

export const EXPEDITION_REQUESTS = {
  /** At the ferryman. A `welcome` to the islet follows, and the party is called. */
  setOut: [74, VOYAGE],
  /** Joins the expedition of one's party on this channel, until its first fight. */
  embark: [75, {}],
  /** Back to the dock, for good. */
  leaveIslet: [76, {}],
  /** For one in a party: as `ferry`, from anywhere. Ends with `bye: moved`. */
  rally: [77, { zone }],
  /** Asks to be put in a party with others who ask, or stops asking. */
  findGroup: [78, { on: bool }],
} as const;

export const EXPEDITION_MESSAGES = {
  /** Of the `stages`, the last is the boss. `stage` have been cleared, after `seconds`. */
  expedition: [67, {
    ...VOYAGE,
    state: code(["sailing", "landed", "underway", "won", "lost"]),
    stage: u8,
    stages: u8,
    wave: u8,
    waves: u8,
    lives: u8,
    seconds: u16,
    modifiers: list(text),
  }],
  /** A member of the party has set out from this channel. */
  called: [68, { name: text, channel: u32, zone, ...VOYAGE }],
  /** Whether the group finder is looking for players for this one. */
  seeking: [69, { on: bool }],
} as const;
