/** What a pack's files may say of abilities: those of a mob's phases, bursts and hazards. */

import type { z } from "zod";
import type { Ability } from "../../shared/content/abilities.ts";
import { amount, fields, FLAG, list, oneOf, POWER, SECONDS, SHARE, whole } from "./fields.ts";

/** A kind of ability that makes no sense, and what its author is told. */
type Rule = readonly [isWrong: (ability: Ability) => unknown, message: string];

function harms({ power, slowSeconds, stunSeconds }: Ability): boolean {
  return Boolean(power || slowSeconds || stunSeconds);
}

const RULES: readonly Rule[] = [
  [
    (it) => !harms(it) && !it.heal && !it.summon && !it.leap,
    "this ability does nothing: give it power, slowSeconds, stunSeconds, heal, summon or leap",
  ],
  [
    (it) => it.safeTiles! >= it.radiusTiles,
    "all of its circle is safe: make safeTiles less than radiusTiles",
  ],
  [
    (it) => (it.safeTiles || it.lingerSeconds) && !harms(it),
    "a ring or a pool is for harming players: give it power or slowSeconds",
  ],
  [
    (it) => it.lingerSeconds && it.stunSeconds,
    "a pool acts each second, so nobody could leave one that stuns",
  ],
  [(it) => it.shared && !it.power, "a shared ability needs power to divide"],
  [
    (it) => it.shared && (it.at === "self" || it.safeTiles || it.lingerSeconds),
    "a shared ability follows a player, so it can't be at self, a ring or a pool",
  ],
];

function abilityOf(
  mob: z.ZodType<string, string>,
  usualAt: Ability["at"],
  ...more: Rule[]
): z.ZodType {
  return fields({
    at: oneOf(["self", "target", "players"]).default(usualAt),
    count: whole(1, 8).default(1).describe("How many circles, under players."),
    radiusTiles: whole(1, 20).default(3),
    safeTiles: whole(1, 19).optional().describe("Makes a ring: this near its middle is safe."),
    delaySeconds: amount(0.2, 8).default(1.5),
    power: POWER.optional(),
    slowSeconds: SECONDS.optional(),
    stunSeconds: amount(0, 5).optional(),
    lingerSeconds: whole(1, 30).optional().describe("Makes a pool, which acts each second."),
    shared: FLAG.optional().describe("It follows its player, and those in it divide its power."),
    heal: SHARE.optional().describe("Of the health of the mobs in a circle."),
    summon: fields({ mob, count: whole(1, 12).default(1) }).optional(),
    leap: FLAG.optional().describe("The mob lands in the circle."),
    interruptible: FLAG.optional().describe("Whether a boss's can be interrupted."),
  }).check(({ value, issues }) => {
    const [, message] = [...more, ...RULES].find(([isWrong]) => isWrong(value)) ?? [];
    if (message && issues.length === 0) issues.push({ code: "custom", input: value, message });
  });
}

export function phasesOf(mob: z.ZodType<string, string>): z.ZodType {
  const phase = fields({
    health: amount(0.01, 1, "a share").default(1).describe("It begins at this share."),
    everySeconds: amount(1, 120).default(8),
    abilities: list(abilityOf(mob, "target"), 1, 8).describe("It uses them in turn."),
  });
  return list(phase, 0, 6).refine(
    (phases) => phases.every(({ health }, at) => at === 0 || health < phases[at - 1].health),
    "each phase needs a lower health than the one before",
  );
}

/** An ability that no living mob casts, and whose circles are always in the same place. */
function uncastOf(mob: z.ZodType<string, string>, what: string, at: Ability["at"]): z.ZodType {
  return abilityOf(mob, at, [(it) => it.at !== at, `${what} is always at ${at}`], [
    (it) => it.leap || it.summon || it.interruptible,
    `no living mob casts ${what}, so it can't leap, summon or be interrupted`,
  ]);
}

export function burstOf(mob: z.ZodType<string, string>): z.ZodType {
  return uncastOf(mob, "a burst", "self");
}

export function hazardOf(mob: z.ZodType<string, string>): z.ZodType {
  return uncastOf(mob, "a hazard", "players");
}
