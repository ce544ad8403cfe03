/** The parts of a recording that are JSON. */

import { z } from "zod";
import { CHARACTER, KEY, STACK } from "../../platform/characters/records.ts";
import type { Pack } from "../../shared/content/packs.ts";
import { MalformedError } from "../../shared/protocol/mod.ts";
import { BOARDS, RATE_RANGE, ROLES } from "../../shared/rules/mod.ts";
import type { Arrival } from "../sim/mod.ts";

const natural = z.int().min(0);
const word = natural.max(2 ** 32 - 1);

export const HEADER = z.object({
  channel: natural,
  zone: KEY,
  seed: word,
  protocol: natural,
  /** Of the terrain generator. */
  fingerprint: z.int(),
  /** The checkpoint's tick and state hash. */
  tick: word,
  hash: word,
  startedAt: z.iso.datetime(),
  release: z.string().regex(/^[\w.+-]{1,40}$/).optional(),
  /** The packs that the channel played with, and their hash. */
  packs: z.array(z.looseObject({ name: KEY }) as z.ZodType<Pack>).readonly().optional(),
  content: KEY.optional(),
});

export type Header = z.infer<typeof HEADER>;

/** The release that made a recording. Only the first doesn't name itself. */
export function releaseOf(header: Header): string {
  return header.release ?? "0.1.0";
}

const characterId = natural;
const ticket = natural;
const rate = z.number().min(0).max(RATE_RANGE.max);

type Other = Exclude<Arrival, { kind: "request" }>;

/** By kind, so that a new kind of arrival doesn't compile until it is here. */
const ARRIVALS: { [Kind in Other["kind"]]: z.ZodType<Extract<Other, { kind: Kind }>> } = {
  join: z.object({ kind: z.literal("join"), character: CHARACTER }),
  leave: z.object({ kind: z.literal("leave"), characterId, atOnce: z.boolean() }),
  evict: z.object({ kind: z.literal("evict"), characterId }),
  committed: z.object({ kind: z.literal("committed"), characterId, sequence: natural }),
  groups: z.object({
    kind: z.literal("groups"),
    characterId,
    partyId: natural,
    guildTag: z.string(),
    role: z.enum(ROLES),
    title: z.object({ board: z.enum(BOARDS), season: natural }).optional(),
  }),
  parcel: z.object({
    kind: z.literal("parcel"),
    characterId,
    epoch: natural,
    reason: z.enum(["pack", "claim"]),
    stacks: z.array(STACK),
  }),
  unseen: z.object({ kind: z.literal("unseen"), characterId, on: z.boolean() }),
  goTo: z.object({
    kind: z.literal("goTo"),
    characterId,
    targetId: natural,
    zone: KEY,
    position: z.object({ x: z.number(), z: z.number() }).nullable(),
  }),
  realm: z.object({
    kind: z.literal("realm"),
    rates: z.object({ xpRate: rate, dropRate: rate, coinRate: rate }),
    gifts: z.array(STACK.extend({ id: natural, lastCharacterId: natural })),
  }),
  day: z.object({ kind: z.literal("day"), day: natural }),
  congestion: z.object({ kind: z.literal("congestion"), congested: z.boolean() }),
  give: z.object({ kind: z.literal("give"), ticket, characterId, stack: STACK }),
  setLevel: z.object({ kind: z.literal("setLevel"), ticket, characterId, level: natural }),
  unstick: z.object({ kind: z.literal("unstick"), ticket, characterId }),
  spawnBoss: z.object({ kind: z.literal("spawnBoss"), ticket }),
};

export const ARRIVAL: z.ZodType<Other> = z.union(Object.values(ARRIVALS));

/** Gives the value as it was written, fields in their order, for the state hash depends on that. */
export function readJson<T>(schema: z.ZodType<T>, text: string, what: string): T {
  try {
    const value = JSON.parse(text);
    schema.parse(value);
    return value;
  } catch {
    throw new MalformedError(`${what} is not one that this release knows`);
  }
}
