/** The values that a pack's files hold. Each says in its error what it expects. */

import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import type { Text } from "../../shared/content/mod.ts";
import { MAX_LEVEL } from "../../shared/rules/mod.ts";

/** Beyond this many, a message names only the nearest word. */
const MAX_LISTED = 8;

export function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

/** The end of a message about a wrong word: the nearest right one. */
export function suggestion(wrong: unknown, words: Iterable<string>): string {
  const all = [...words];
  const word = String(wrong).slice(0, 100).toLowerCase();
  if (all.length === 0) return "";
  const nearest = all.find((other) => other.toLowerCase() === word) ?? closest(word, all);
  if (distance(word, nearest.toLowerCase()) <= word.length / 2) {
    return `: did you mean ${quoted(nearest)}?`;
  }
  return all.length > MAX_LISTED
    ? `: the nearest is ${quoted(nearest)}`
    : `: choose from ${all.join(", ")}`;
}

export const KEY = z.string("expected a key").regex(
  /^(?!constructor$)[a-z][a-z0-9_]{0,31}$/,
  "expected a key: up to 32 of a-z, 0-9 and _, starting with a letter",
);

export function whole(min: number, max: number): z.ZodNumber {
  const error = `expected a whole number from ${min} to ${max}`;
  return z.int(error).min(min, error).max(max, error);
}

export function amount(min: number, max: number, what = "a number"): z.ZodNumber {
  const error = `expected ${what} from ${min} to ${max}`;
  return z.number(error).min(min, error).max(max, error);
}

export const FLAG = z.boolean("expected true or false");
export const LEVEL = whole(1, MAX_LEVEL);
export const SHARE = amount(0, 1, "a share");
export const SECONDS = amount(0, 30);
export const POWER = amount(0, 20).describe("Multiplies the attack.");

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word, Word> {
  return z.enum(words, {
    error: ({ input }) => `${quoted(input)} is unknown here${suggestion(input, words)}`,
  });
}

/** The key of something that exists. Without `keys`, as for an editor's schema, any key. */
export function reference(what: string, keys?: ReadonlySet<string>): z.ZodType<string, string> {
  return z.string(`expected the key of ${/^[aeiou]/.test(what) ? "an" : "a"} ${what}`).refine(
    (key) => keys?.has(key) ?? true,
    { error: ({ input }) => `there is no ${what} ${quoted(input)}${suggestion(input, keys!)}` },
  );
}

export function list<T extends z.ZodType>(element: T, min: number, max: number): z.ZodArray<T> {
  const error = `expected a list of ${min} to ${max}, such as [a, b], or lines that begin with -`;
  return z.array(element, error).min(min, error).max(max, error);
}

export function unknownKey(key: unknown, keys: Iterable<string>): string {
  return `unknown key ${quoted(key)}${suggestion(key, keys)}`;
}

/** Each unknown key is an issue of its own. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  const unknown = z.unknown().refine(() => false, {
    error: ({ path }) => unknownKey(path?.at(-1), Object.keys(shape)),
  });
  return z.object(shape, "expected keys with values").catchall(unknown)
    .meta({ additionalProperties: false }) as unknown as z.ZodObject<Shape>;
}

/** Values by the keys of things that exist. */
export function byKey<T extends z.ZodType>(
  key: z.ZodType<string, string>,
  value: T,
  max: number,
): z.ZodRecord<z.ZodType<string, string>, T> {
  return z.record(key, value, "expected keys with values, such as { jade: 2 }")
    .refine((record) => Object.keys(record).length <= max, `expected at most ${max} of them`);
}

/** One line, however it was wrapped, in the same form however an editor wrote its accents. */
export function words(maxLength: number): z.ZodType<string, string> {
  return z.string("expected text").overwrite((it) => it.normalize().replace(/\s+/g, " ").trim())
    .max(maxLength, `expected at most ${maxLength} characters`)
    .regex(/^[^\p{Cc}]*$/u, "expected text with no control characters");
}

export function text(maxLength: number, minLength = 1): z.ZodType<Text> {
  const line = words(maxLength).refine(({ length }) => length >= minLength, "expected some text");
  return z.codec(
    z.union([line, fields({ en: line, pt: line.optional() })], "expected text, or { en, pt }"),
    z.custom<Text>(),
    {
      decode: (it) => typeof it === "string" ? { en: it, pt: it } : { pt: it.en, ...it } as Text,
      encode: (it) => it.en === it.pt ? it.en : it,
    },
  );
}

const COLOR_ERROR = 'expected a colour in quotes, such as "#4fd08a"';

export const COLOR = z.codec(
  z.string(COLOR_ERROR).regex(/^#([0-9a-fA-F]{3}){1,2}$/, COLOR_ERROR),
  z.number(),
  {
    decode: (hex) => parseInt(hex.slice(1).replace(hex.length === 4 ? /./g : /$^/, "$&$&"), 16),
    encode: (color) => `#${color.toString(16).padStart(6, "0")}`,
  },
);

export const LEVELS = z.codec(
  z.union([LEVEL, z.tuple([LEVEL, LEVEL])], "expected a level, or two such as [3, 5]"),
  z.custom<[number, number]>().refine(([low, high]) => low <= high, "expected the lower one first"),
  { decode: (it): [number, number] => Array.isArray(it) ? it : [it, it], encode: (it) => it },
);
