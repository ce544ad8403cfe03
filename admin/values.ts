/** The values that arguments and flags take. */

import { causeOf } from "../platform/cause.ts";
import { integer, InvalidArgumentError, Option } from "../platform/cli.ts";
import { suggestion } from "../platform/packs/fields.ts";
import { parseDuration } from "../platform/values.ts";
import { itemOf, ITEMS } from "../shared/content/mod.ts";
import { Faction } from "../shared/entity.ts";
import { MAX_CHAT_LENGTH } from "../shared/protocol/mod.ts";

export const id: (text: string) => number = integer(1, 2 ** 31 - 1);

/** Makes a parser's errors those of a bad argument, which name it. */
export function argument<T>(parse: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError(causeOf(error));
    }
  };
}

export const duration: (text: string) => number = argument(parseDuration);

/** A line that players or other operators will read. */
export function messageText(text: string): string {
  const { length } = [...text.trim()];
  if (length >= 1 && length <= MAX_CHAT_LENGTH) return text.trim();
  throw new InvalidArgumentError(`Expected 1 to ${MAX_CHAT_LENGTH} characters.`);
}

/** Call it once the realm's packs are read. */
export function checkItem(key: string): void {
  if (itemOf(key) !== undefined) return;
  const nearest = suggestion(key, ITEMS.map((item) => item.key));
  throw new Error(`there is no item ${JSON.stringify(key)}${nearest}`);
}

export function limitOption(fallback: number): Option {
  return new Option("--limit <N>", "the most rows to show").argParser(integer(1, 10_000))
    .default(fallback);
}

export function factionName(faction: Faction): string {
  return Faction[faction].toLowerCase();
}

export function reasonOption(): Option {
  return new Option("--reason <TEXT>", "which the player is shown").argParser(messageText);
}
