/** Each setting of a realm: what it is for, its default, and how it is read from what was typed. */

import { causeOf } from "../cause.ts";
import type { Sql } from "../database/mod.ts";
import { echo, plainLine } from "../text.ts";
import { parseDuration, parseRate } from "../values.ts";
import { parseLinks } from "./links.ts";
import { findTimeZone, parseTimeZone } from "./time_zones.ts";

export interface Setting<Value> {
  readonly about: string;
  readonly fallback: Value;
  /** Never logged, audited or shown on the site. */
  readonly secret?: boolean;
  /** Usually read from a file, so a file's name is a mistake. */
  readonly long?: boolean;
  /** Throws an error that says what it expects. */
  parse(typed: string): Value;
}

const MAX_MARKDOWN_CHARACTERS = 20_000;
const MAX_URL_CHARACTERS = 500;
const MAX_LIST_ENTRIES = 500;

function withinLength(text: string, max: number): string {
  const { length } = [...text];
  if (length > max) throw new Error(`Expected at most ${max} characters, and got ${length}.`);
  return text;
}

function line(about: string, max: number, fallback = ""): Setting<string> {
  return { about, fallback, parse: (typed) => withinLength(plainLine(typed), max) || fallback };
}

function markdown(about: string): Setting<string> {
  const clean = (typed: string): string =>
    typed.toWellFormed().replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "")
      .split("\n").map((line) => line.trimEnd()).join("\n").trim();
  return {
    about: `${about}, in Markdown`,
    long: true,
    fallback: "",
    parse: (typed) => withinLength(clean(typed), MAX_MARKDOWN_CHARACTERS),
  };
}

function url(about: string): Setting<string> {
  return {
    about,
    fallback: "",
    parse(typed): string {
      if (typed.trim() === "") return "";
      const parsed = URL.parse(typed.trim());
      if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
        throw new Error(
          "Expected an address that begins with https:// or http://, with no password.",
        );
      }
      return withinLength(parsed.href, MAX_URL_CHARACTERS);
    },
  };
}

function choice<const Choice extends string>(
  about: string,
  choices: readonly Choice[],
): Setting<Choice> {
  return {
    about: `${about}: ${choices.join(", ")}`,
    fallback: choices[0],
    parse(typed): Choice {
      const chosen = choices.find((one) => one === typed.trim().toLowerCase());
      if (chosen === undefined) throw new Error(`Expected one of ${choices.join(", ")}.`);
      return chosen;
    },
  };
}

function rate(about: string): Setting<number> {
  return { about, fallback: 1, parse: parseRate };
}

/** Kept as it was typed, such as `90d`. `parseDuration` reads it. */
function duration(about: string, fallback: string): Setting<string> {
  return { about, fallback, parse: (typed) => (parseDuration(typed.trim()), typed.trim()) };
}

function retention(about: string): Setting<string> {
  return {
    about,
    fallback: "forever",
    parse(typed): string {
      const time = typed.trim().toLowerCase();
      // `6m` is minutes, and must not delete six months of records.
      if (time === "forever" || parseDuration(time) >= 86_400) return time;
      throw new Error("Expected forever, or at least 1d, such as 180d.");
    },
  };
}

/** Kept with a comma and a space between its entries. */
function list(about: string, fallback: string, check: (entry: string) => void): Setting<string> {
  return {
    about,
    fallback,
    parse(typed): string {
      const entries = new Set(typed.toLowerCase().split(/[,;\n]/).map(plainLine).filter(Boolean));
      entries.forEach(check);
      if (entries.size <= MAX_LIST_ENTRIES) return [...entries].join(", ");
      throw new Error(`Expected at most ${MAX_LIST_ENTRIES} entries, and got ${entries.size}.`);
    },
  };
}

function words(about: string): Setting<string> {
  return list(`${about}, with commas between`, "", (word) => {
    if (/^\*?[\p{L}\p{N}][\p{L}\p{M}\p{N} '.-]{0,39}\*?$/u.test(word)) return;
    throw new Error(
      `Expected words of up to 40 letters or digits, with * only at an end, not "${echo(word)}".`,
    );
  });
}

export const WEBHOOK_TOPICS = ["reports", "bosses", "events", "outages"] as const;

const TOPICS = list("what the webhook is told", WEBHOOK_TOPICS.join(", "), (topic) => {
  if (WEBHOOK_TOPICS.some((known) => known === topic)) return;
  throw new Error(`Expected some of ${WEBHOOK_TOPICS.join(", ")}, not "${echo(topic)}".`);
});

const TIME_ZONE: Setting<string> = {
  about: "the time zone of the site's banner, and of new events that name none",
  fallback: "UTC",
  parse: parseTimeZone,
};

const LINKS: Setting<string> = {
  about: 'more links, as "Wiki https://wiki.example, Donate https://pay.example"',
  fallback: "",
  parse: (typed) =>
    parseLinks(typed).map((link) => `${link.label} ${url("").parse(link.url)}`).join("\n"),
};

export const SETTINGS = {
  "name": line("the realm's name", 40, "Ilha"),
  "tagline": line("a line under the name", 120),
  "logo": line("a PNG, JPEG, WebP or SVG file, which is also the icon", 40),
  "motd": line("the message of the day, shown in the game", 300),
  "rules": markdown("what players accept at signup"),
  "privacy": markdown("the privacy page"),
  "contact": line("how to reach you", 200),
  "community-url": url("your forum or chat server"),
  "links": LINKS,
  "site-url": url("the site's public address, for links that leave it"),
  "signup": choice("who may sign up", ["open", "invite", "closed"]),
  "xp-rate": rate("multiplies the experience of a kill"),
  "drop-rate": rate("multiplies the chance of each item from a kill"),
  "coin-rate": rate("multiplies the coins from a kill"),
  "time-zone": TIME_ZONE,
  "webhook-url": { ...url("a webhook in Discord's format"), secret: true },
  "webhook-topics": TOPICS,
  "word-filter": choice("whether a list of English obscenities is blocked", ["off", "on"]),
  "blocked-words": words("your own words to keep out of names and chat"),
  "allowed-words": words("words that the filter must let through"),
  "keep-addresses": duration("how long the hash of an address or a browser is kept", "30d"),
  "keep-chat": duration("how long chat is kept as evidence for reports", "24h"),
  "keep-reports": retention("how long a closed report is kept"),
  "keep-audit": retention("how long the audit log is kept"),
  "keep-ledger": retention("how long a line of the ledger is kept before it is folded"),
  "keep-scores": retention("how long a season's scores are kept after it ends"),
} as const satisfies Record<string, Setting<unknown>>;

export type SettingKey = keyof typeof SETTINGS;
export type Settings = { readonly [Key in SettingKey]: typeof SETTINGS[Key]["fallback"] };

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTINGS).map(([key, { fallback }]) => [key, fallback]),
) as Settings;

export function assertSettingKey(key: string): asserts key is SettingKey {
  if (Object.hasOwn(SETTINGS, key)) return;
  const keys = Object.keys(SETTINGS).join(", ");
  throw new Error(`there is no setting ${JSON.stringify(key)}: the settings are ${keys}`);
}

/** With `typed` undefined it returns to its default. Throws, changing nothing, if either is bad. */
export async function writeSetting(
  sql: Sql,
  key: string,
  typed: string | undefined,
): Promise<Settings[SettingKey]> {
  assertSettingKey(key);
  let value: Settings[SettingKey];
  try {
    value = typed === undefined ? SETTINGS[key].fallback : SETTINGS[key].parse(typed);
    if (key === "time-zone") value = await findTimeZone(sql, String(value));
  } catch (error) {
    throw new Error(`that value is invalid for ${key}. ${causeOf(error)}`);
  }
  const entry = JSON.stringify(typed === undefined ? {} : { [key]: value });
  // Signup has columns of its own, which older backups hold.
  await (key === "signup"
    ? sql`update realm set signup_open = ${value !== "closed"}, invite_only = ${value === "invite"}`
    : sql`update realm set settings = settings - ${key}::text || ${entry}::text::jsonb`);
  return value;
}
