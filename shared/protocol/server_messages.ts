/** What a channel sends besides entities. Each is one section of a frame. */

import { WARNINGS } from "../content/abilities.ts";
import { SLOTS, WEAPON_KINDS } from "../content/mod.ts";
import { BOARDS } from "../rules/rankings.ts";
import { ROLES } from "../rules/staff.ts";
import { BYE_CODES, CHAT_SCOPES, NOTICE_CODES } from "./codes.ts";
import {
  bool,
  code,
  coordinate,
  list,
  type MessageOf,
  optional,
  place,
  record,
  text,
  u16,
  u32,
  u8,
  villager,
  zone,
} from "./fields.ts";
import { EXPEDITION_MESSAGES } from "./expeditions.ts";
import { GOODS_MESSAGES, PIECE, STACK } from "./goods.ts";
import { PEOPLE_MESSAGES, PLAYER } from "./people.ts";
import { QUEST_MESSAGES } from "./quests.ts";
import { STAFF_MESSAGES } from "./staff.ts";

const LINE = {
  scope: code(CHAT_SCOPES),
  source: u16,
  from: text,
  to: text,
  text,
  /** Above 0 for a line that crosses channels. After a reconnection it may come a second time. */
  lineId: optional(u32),
  /** The speaker's, if they are staff. */
  role: optional(code(ROLES, "player")),
};

/** A circle of a mob's ability, which lands in `ticks` ticks. */
const CIRCLE = {
  source: u16,
  x: coordinate,
  z: coordinate,
  radiusTiles: u8,
  ticks: u8,
  kind: optional(code(WARNINGS, "strike")),
  /** For a ring, the radius of its safe middle. */
  safeTiles: optional(u8),
  /** For a pool, how long it then stays. */
  lingerSeconds: optional(u8),
  /** For a shared one, the player whom it follows. */
  follows: optional(u16),
};

export const SERVER_MESSAGES = {
  /**
   * With `islet`, the seed is an islet's, and the zone is the island that it was reached from. With
   * `again`, the player has crossed to another world on the same connection.
   */
  welcome: [8, {
    id: u16,
    channel: u32,
    zone,
    seed: u32,
    islet: optional(bool),
    again: optional(bool),
  }],
  /** Its layout is the same in every version. */
  bye: [9, { code: code(BYE_CODES) }],
  pong: [10, { stamp: u16 }],

  // To everybody who sees the source.
  hit: [11, { source: u16, target: u16, amount: u16, kind: code(["damage", "critical", "heal"]) }],
  /** A skill lands. `skill` is its place in `SKILLS`; its hits follow. */
  skill: [12, { source: u16, target: u16, skill: place }],
  /** Whoever stands in this circle when it lands is struck. */
  telegraph: [13, CIRCLE],
  flourish: [14, { source: u16, kind: code(["levelUp", "potion", "arrive", "forge", "enrage"]) }],

  /** Planting ids. With `replace`, `depleted` is every depleted node in sight. */
  nodes: [15, { replace: bool, depleted: list(u32), regrown: list(u32) }],

  // To one player, and only on change.
  mana: [16, { mana: u16 }],
  /** `experience` is the total since level 1. `goal` counts the goals done. */
  progress: [17, { level: u8, experience: u32, goal: u8, goalProgress: u16 }],
  /** The new counts of the stacks that changed; 0 removes one. All of it is committed. */
  bag: [18, { stacks: list(record(STACK)) }],
  equipment: [19, { worn: list(record({ slot: code(SLOTS), ...PIECE })) }],
  /** `key` is a skill's, or "potion". */
  cooldown: [20, { key: text, ticks: u16 }],
  /** A bar to fill. `key` is the skill being cast or the item being gathered. */
  activity: [21, { kind: code(["none", "cast", "gather", "recall"]), key: text, ticks: u16 }],
  targeted: [22, { id: u16 }],
  notice: [23, { code: code(NOTICE_CODES), name: text, number: u32 }],
  gained: [24, STACK],
  /** The piece is what came out, or for `destroyed` what went in. */
  forged: [25, { outcome: code(["crafted", "refined", "failed", "destroyed"]), ...PIECE }],
  /** The player has reached a villager and talks to it. */
  dialog: [26, { id: u16, role: villager }],
  died: [27, { killer: u16, experienceLost: u32 }],
  /** The party's members on this channel, oneself included; nobody when there is no party. */
  party: [28, {
    members: list(
      record({ id: u16, name: text, level: u8, hp: u16, maxHp: u16, x: coordinate, z: coordinate }),
    ),
  }],
  invited: [29, { name: text }],
  /** `source` is the speaker's entity, or 0. `to` is set in whispers, which both ends get. */
  chat: [30, LINE],
  /** `total` may be more than the players listed. */
  who: [31, { total: u32, players: list(record(PLAYER)) }],
  ignoring: [32, { names: list(text) }],

  // The answer to a request with an id.
  /** Follows the request's commit, and comes directly after its reply if it has one. */
  done: [33, { requestId: u16 }],
  /** A later release's code reads as `cannotUse`, so that the answer is never skipped. */
  refused: [34, { requestId: u16, code: code(NOTICE_CODES, "cannotUse"), name: text, number: u32 }],

  /** A line from the minute before the welcome, which an earlier connection may have been sent. */
  earlierChat: [35, LINE],
  /** A whisper of one's own never reached its recipient. */
  undelivered: [36, { to: text, text }],
  ...PEOPLE_MESSAGES,
  ...STAFF_MESSAGES,
  ...GOODS_MESSAGES,
  ...QUEST_MESSAGES,
  /** Follows a meta record in which one of these is a stand-in. */
  kinds: [65, { id: u16, species: u16, weapon: u16 }],
  /** The keys of the skills that the player chose for a weapon's bar. */
  loadout: [66, { weapon: code(WEAPON_KINDS), skills: list(text) }],
  ...EXPEDITION_MESSAGES,
  /** A circle that harms nobody: a mob heals or summons there. */
  casting: [70, CIRCLE],
  /** This mob's circles that have not landed never will. */
  broken: [71, { source: u16 }],
  /** Follows a player's meta record. `helm` and `charm` are places in `ITEMS`, or 0. */
  attire: [72, { id: u16, look: u16, helm: u16, charm: u16 }],
  /** The same, for the winner of a past season. */
  title: [73, { id: u16, board: code(BOARDS), season: u16 }],
  /**
   * The faction that holds the summit's beacon, or 0. While it is `contested`, each faction's
   * progress in percent. `seconds` are left until the contest ends or the next begins.
   */
  beacon: [74, { holder: u8, contested: bool, tide: u8, ember: u8, seconds: u16 }],
  /** The player's records that have changed, other than quests'. Days are counted from 1970. */
  records: [75, { today: u32, records: list(record({ key: text, day: u32, best: u16 })) }],
  /** It has committed. `key` is a place, or for a kill the rival's name, and `number` its points. */
  feat: [76, { kind: code(["place", "chest", "kill"]), key: text, number: u32 }],
} as const;

export type ServerMessage = MessageOf<typeof SERVER_MESSAGES>;
export type ServerMessageOf<Type extends ServerMessage["type"]> = Extract<
  ServerMessage,
  { type: Type }
>;

export function notice(
  code: ServerMessageOf<"notice">["code"],
  { name = "", number = 0 }: { name?: string; number?: number } = {},
): ServerMessageOf<"notice"> {
  return { type: "notice", code, name, number };
}
