/**
 * The one definition of a stored character and of the changes to it. The simulation's types, the
 * checks on database rows and the checks on recordings all derive from these schemas.
 */

import { z } from "zod";
import { Faction } from "../../shared/entity.ts";

const MAX_INTEGER = 2 ** 31 - 1;
const MAX_CHANGES = 64;
/** A cooldown's ticks must fit the wire's 16 bits. */
const MAX_TIMER_SECONDS = 1800;

export const MAX_RIVALS = 64;

const natural = z.int().min(0).max(MAX_INTEGER);
export const KEY = z.string().regex(/^[\w.-]{1,64}$/);
export const EXPERIENCE = z.number().min(0).max(MAX_INTEGER).transform(Math.floor);

/** Items have no identity: two with the same key and refinement are the same. Coins are items. */
const ITEM = z.object({ item: KEY, refine: z.int().min(0).max(255) });
/** A stack that is read may have any key. Only one that is written must be a valid `ITEM`. */
export const STACK = z.object({ item: z.string(), refine: natural, count: z.int() });

/** What the merchant will sell back, newest first. */
export const SALES = z.array(STACK.extend({ coins: z.int().min(0) }));

/**
 * Where a character stands with a quest. One that it has never taken has no record. Keys with a dot
 * are for the other things that are done once, or once a day: places, chests, tiers and rivals.
 */
const QUEST = z.object({
  /** How often it was done, and the day since 1970 on which it last was. */
  done: natural,
  day: natural.optional(),
  /** The name of the step that is to do, from when it is taken until it is done. */
  step: z.string().max(200).optional(),
  dropped: z.literal(true).optional(),
  /** The highest tier finished. */
  best: natural.optional(),
  /** The ids of the rivals defeated on `day`, once for each defeat. */
  rivals: z.array(natural).max(MAX_RIVALS).optional(),
});

/** Counts for the season. A tier keeps the highest value, a time the lowest, and the rest add up. */
const SCORE = z.object({
  board: z.enum(["tier", "daily", "kills", "renown"]),
  value: natural,
  /** For `daily`, the day whose islet it was. */
  day: natural.optional(),
});

/**
 * The `state` column. A bad field falls back to a new character's value, so that neither a NaN from
 * the simulation nor a damaged row can make a character unloadable. A field added after a release
 * must be optional, because older recordings lack it.
 */
const STATE_FIELDS = {
  /** Null for the village. */
  position: z.object({ x: z.number(), z: z.number() }).nullable().catch(null),
  /** Null for full. */
  hp: z.number().min(0).nullable().catch(null),
  mana: z.number().min(0).nullable().catch(null),
  goalProgress: natural.catch(0),
  /** Towards the step of each other quest, by the quest's key. */
  questProgress: z.record(KEY, natural).optional().catch(undefined),
  /** The skills chosen for each weapon's bar. */
  loadout: z.record(KEY, z.array(KEY).max(8)).optional().catch(undefined),
  /** The face, hair and skin that the player chose. Without one, they follow from the name. */
  look: z.int().min(0).max(0xffff).optional().catch(undefined),
  pvp: z.boolean().catch(false),
  /** What is worn, by slot. These point into the holdings and are not held a second time. */
  equipment: z.record(KEY, ITEM).catch({}),
  /** The seconds left of each cooldown and condition. They keep running between channels. */
  timers: z.record(KEY, z.number().min(0).max(MAX_TIMER_SECONDS)).optional().catch(undefined),
  /** For staff who watch unseen, so that they arrive on another channel so too. */
  unseen: z.boolean().optional().catch(undefined),
};
const stateColumn = z.object(STATE_FIELDS);
export const STORED_STATE = stateColumn.catch(() => stateColumn.parse({}));

/** What is saved up to 5 s late, as it holds nothing of value. Here a bad field is an error. */
const STATE = z.object({
  ...Object.fromEntries(
    Object.entries(STATE_FIELDS).map(([name, field]) => [name, field.unwrap()]),
  ) as unknown as typeof STATE_FIELDS,
  zone: KEY,
  /** The total since level 1. */
  experience: EXPERIENCE,
});

/** The right to write one character. Every write is conditional on the epoch. */
const LEASE = z.object({ characterId: natural, epoch: natural });

/** A character as loaded by the channel that has just taken its lease. */
export const CHARACTER = LEASE.extend({
  name: z.string(),
  faction: z.enum(Faction),
  level: natural,
  /** How many goals of the chain are done. Those need no record in `quests`. */
  goal: natural,
  quests: z.record(KEY, QUEST).optional(),
  /** The sequence number of the last operation applied; 0 for a new character. */
  lastOperation: natural,
  /** The id of the last gift to everybody that it took. */
  lastGift: natural.optional(),
  holdings: z.array(STACK),
  sales: SALES.optional(),
  state: STATE,
});

/**
 * `set_level` is an operator's order, and the only way for a level to fall. `charter` is the fee for
 * a guild, and stores a charter with its line of the ledger. `pack` puts what it spends in a new
 * parcel, and `claim` takes what it gains out of the parcel that is ready for the character.
 */
export type OperationReason =
  | "starter"
  | "loot"
  | "gather"
  | "potion"
  | "buy"
  | "sell"
  | "discard"
  | "craft"
  | "refine"
  | "level"
  | "set_level"
  | "goal"
  | "quest"
  | "discovery"
  | "chest"
  | "expedition"
  | "faction_kill"
  | "gift"
  | "charter"
  | "buy_back"
  | "pack"
  | "claim";

/**
 * A change of value, applied whole and once. Its id is the character and the sequence number,
 * which rises by one with each of the character's operations, so a retry is recognised.
 */
export const OPERATION = z.object({
  sequence: natural,
  reason: KEY as unknown as z.ZodType<OperationReason>,
  /** Signed counts. Each becomes a line of the ledger. */
  changes: z.array(ITEM.extend({ count: z.int().min(-MAX_INTEGER).max(MAX_INTEGER) }))
    .max(MAX_CHANGES),
  /** A level commits with its experience. */
  level: z.object({ level: z.int().min(1).max(255), experience: EXPERIENCE }).optional(),
  /** The new number of goals done. */
  goal: natural.optional(),
  /** A quest's new record, and the total experience if that is part of the reward. */
  quest: z.object({ key: KEY, record: QUEST, experience: EXPERIENCE.optional() }).optional(),
  /** The id of the gift to everybody that it takes. */
  gift: natural.optional(),
  scores: z.array(SCORE).max(4).optional(),
});

type DeepReadonly<T> = { readonly [Key in keyof T]: DeepReadonly<T[Key]> };
type Of<Schema> = DeepReadonly<z.infer<Schema>>;

export type StoredItem = Of<typeof ITEM>;
export type StoredStack = Of<typeof STACK>;
export type StoredState = Of<typeof STORED_STATE>;
export type QuestRecord = Of<typeof QUEST>;
export type Score = Of<typeof SCORE>;
export type CharacterState = Of<typeof STATE>;
export type Lease = Of<typeof LEASE>;
export type Character = Of<typeof CHARACTER>;
export type CharacterSave = Lease & Pick<Character, "state">;
export type Operation = Lease & Of<typeof OPERATION>;
