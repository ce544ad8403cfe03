/** The messages about a realm's settings and its staff. */

import { ROLES } from "../rules/staff.ts";
import { bool, code, hundredths, text, u16, u32 } from "./fields.ts";

/** `seconds` is 0 for good. `shorten` allows it to replace a longer one. */
const SANCTION = { name: text, seconds: u32, reason: text, shorten: bool };

/** For moderators and owners. */
export const STAFF_REQUESTS = {
  mute: [41, SANCTION],
  ban: [42, SANCTION],
  lift: [43, { sanction: code(["mute", "ban"]), name: text }],
  kick: [44, { name: text, reason: text }],
  rename: [45, { name: text, newName: text }],
  announce: [46, { text }],
  /** If the reply names another channel, `bye: moved` follows: join that one. */
  goTo: [47, { name: text }, "player"],
  setUnseen: [48, { on: bool }],
} as const;

export const STAFF_MESSAGES = {
  /**
   * Soon after the welcome, and on change. `event` is empty while none runs. The rates include the
   * event's.
   */
  realm: [44, {
    name: text,
    motd: text,
    event: text,
    eventSeconds: u32,
    xpRate: hundredths,
    dropRate: hundredths,
    coinRate: hundredths,
  }],
  /** One's own. Soon after the welcome, and on change. */
  role: [45, { role: code(ROLES, "player") }],
  /** In the same frame as each meta record of a member of staff. */
  badge: [46, { id: u16, role: code(ROLES) }],
  unseen: [47, { on: bool }],
  /** Why, and for how long: 0 is for good. A kick or a ban comes just before its `bye`. */
  sanctioned: [48, { sanction: code(["mute", "ban", "kick"]), seconds: u32, reason: text }],
} as const;
