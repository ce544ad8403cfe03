/** Checks on what is stored for a character, on the way in and on the way out. */

import { z } from "zod";

const MAX_INTEGER = 2 ** 31 - 1;
const MAX_CHANGES = 64;
/** A cooldown's ticks must fit the wire's 16 bits. */
const MAX_TIMER_SECONDS = 1800;

const natural = z.int().min(0).max(MAX_INTEGER);
const key = z.string().regex(/^[\w.-]{1,64}$/);
const storedItem = z.object({ item: key, refine: z.int().min(0).max(255) });

/**
 * The `state` column. A bad field falls back to a new character's value, so that neither a NaN from
 * the simulation nor a damaged row can make a character unloadable.
 */
const stateFields = z.object({
  position: z.object({ x: z.number(), z: z.number() }).nullable().catch(null),
  hp: z.number().min(0).nullable().catch(null),
  mana: z.number().min(0).nullable().catch(null),
  goalProgress: natural.catch(0),
  pvp: z.boolean().catch(false),
  equipment: z.record(key, storedItem).catch({}),
  timers: z.record(key, z.number().min(0).max(MAX_TIMER_SECONDS)).optional().catch(undefined),
});

export type StoredState = z.infer<typeof stateFields>;

export const STORED_STATE: z.ZodType<StoredState> = stateFields.catch(() => stateFields.parse({}));

export const ZONE = key;

export const EXPERIENCE = z.number().min(0).max(MAX_INTEGER).transform(Math.floor);

export const OPERATION = z.object({
  sequence: natural,
  reason: key,
  changes: z.array(storedItem.extend({ count: z.int().min(-MAX_INTEGER).max(MAX_INTEGER) }))
    .max(MAX_CHANGES),
  level: z.object({ level: z.int().min(1).max(255), experience: EXPERIENCE }).optional(),
  goal: natural.optional(),
});
