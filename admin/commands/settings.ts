import { type ImageMeta, imageMeta } from "image-meta";
import type { Command } from "../../platform/cli.ts";
import { type Sql, transaction } from "../../platform/database/mod.ts";
import { MAX_LOGO_BYTES, writeLogo } from "../../platform/realm/logo.ts";
import {
  readLiveRealm,
  type SettingKey,
  SETTINGS,
  writeSetting,
} from "../../platform/realm/mod.ts";
import { assertSettingKey, type Setting } from "../../platform/realm/settings.ts";
import { isFile, readBytes, readText } from "../files.ts";
import { type CommandContext, withContext } from "../context.ts";
import { fields } from "../terminal.ts";

const MAX_FILE_BYTES = 256 * 1024;
const LOGO_FORMATS = ["png", "jpg", "webp", "svg"];
const MAX_LOGO_PIXELS = 4096;
/** Of a value, in a list and in the audit log. */
const LISTED_CHARACTERS = 60;
const AUDITED_CHARACTERS = 500;

export function addSettings(realm: Command): void {
  const keys = Object.entries(SETTINGS).map((
    [key, { about, fallback }],
  ) => [`  ${key}`, String(fallback) === "" ? about : `${about} (default: ${fallback})`]);
  const help = `\nKeys:\n${fields(Object.fromEntries(keys)).join("\n")}`;
  realm.addHelpText("after", help);
  realm.command("set").description("change a setting, which is live within 5 s")
    .argument("<KEY>").argument("[VALUE]", "in quotes; without it, standard input")
    .option("--file <FILE>", "read the value from a file, or with - from standard input")
    // A Markdown list begins with a hyphen.
    .allowUnknownOption().allowExcessArguments()
    .addHelpText("after", help).action(withContext(set));
  realm.command("get").description("show every setting, or the whole of one")
    .argument("[KEY]").addHelpText("after", help).action(withContext(get));
  realm.command("unset").description("return a setting to its default")
    .argument("<KEY>").addHelpText("after", help).action(withContext(unset));
}

async function set(
  context: CommandContext,
  key: string,
  typed: string | undefined,
  flags: { file?: string },
  { args }: Command,
): Promise<void> {
  const option = args.find((word) => /^--?[a-z][\w-]*(=|$)/i.test(word));
  if (option) throw new Error(`unknown option '${option.split("=")[0]}'`);
  assertSettingKey(key);
  if (args.length > 2) throw new Error(`${key} takes one value: put it in quotes`);
  if (typed !== undefined && flags.file !== undefined) {
    throw new Error(`give ${key} a value or --file, not both`);
  }
  if ((typed ?? flags.file) === undefined && Deno.stdin.isTerminal()) {
    throw new Error(`${key} needs a value, or --file FILE`);
  }
  if (key === "logo") {
    const picture = await readPicture(typed ?? flags.file ?? "-");
    return await change(context, key, (sql) => writeLogo(sql, picture));
  }
  const text = typed === undefined || typed === "-"
    ? await readValue(key, flags.file ?? "-")
    : await unlessFileName(key, typed);
  await change(context, key, (sql) => writeSetting(sql, key, text));
}

async function unset(context: CommandContext, key: string): Promise<void> {
  assertSettingKey(key);
  await change(
    context,
    key,
    (sql) => key === "logo" ? writeLogo(sql) : writeSetting(sql, key, undefined),
  );
}

async function get({ database, terminal }: CommandContext, key: string | undefined): Promise<void> {
  const { settings } = await readLiveRealm(database);
  if (key !== undefined) {
    assertSettingKey(key);
    const lines = String(settings[key]).replaceAll("\t", "    ").split("\n");
    return terminal.show({ [key]: settings[key] }, ...lines);
  }
  const keys = Object.keys(SETTINGS) as SettingKey[];
  terminal.show(
    settings,
    ...fields(Object.fromEntries(keys.map((key) => [key, listed(key, settings[key])]))),
  );
}

async function change(
  context: CommandContext,
  key: SettingKey,
  write: (sql: Sql) => Promise<unknown>,
): Promise<void> {
  const value = await transaction(context.database, async (sql) => {
    const value = await write(sql);
    await context.record(sql, { key, value: abridged(key, value, AUDITED_CHARACTERS) });
    return value;
  });
  context.terminal.show({ [key]: value }, ...fields({ [key]: listed(key, value) }));
}

function listed(key: SettingKey, value: unknown): string {
  return abridged(key, value, LISTED_CHARACTERS) || "-";
}

/** One line, and never a secret. */
function abridged(key: SettingKey, value: unknown, max: number): string {
  const { secret }: Setting<unknown> = SETTINGS[key];
  const characters = [...String(value)];
  if (secret && characters.length > 0) return "(secret)";
  const start = characters.slice(0, max).join("").replace(/\s+/g, " ");
  return characters.length > max ? `${start}… (${characters.length} characters)` : start;
}

/** An empty file or pipe is more often a mistake than a wish to lose the value. */
async function readValue(key: SettingKey, path: string): Promise<string> {
  const text = await readText(path, MAX_FILE_BYTES);
  if (text.trim() !== "") return text;
  throw new Error(`the value for ${key} is empty: to clear it, use "realm unset ${key}"`);
}

async function unlessFileName(key: SettingKey, typed: string): Promise<string> {
  const { long }: Setting<unknown> = SETTINGS[key];
  if (long && (/^[^\s:]+\.(md|markdown|txt)$/i.test(typed) || await isFile(typed))) {
    throw new Error(
      `${JSON.stringify(typed)} is the name of a file: to use its text, put --file before it`,
    );
  }
  return typed;
}

async function readPicture(path: string): Promise<{ bytes: Uint8Array; extension: string }> {
  if (/^https?:\/\//i.test(path)) throw new Error("logo takes a file: download the picture first");
  const bytes = await readBytes(path, MAX_LOGO_BYTES);
  let picture: ImageMeta | undefined;
  try {
    picture = imageMeta(bytes);
  } catch { /* Reported below. */ }
  if (!picture?.type || !LOGO_FORMATS.includes(picture.type)) {
    throw new Error(
      "that file is invalid for logo. Expected a PNG, a JPEG, a WebP, or an SVG in UTF-8 " +
        "that has a viewBox or a size.",
    );
  }
  const { type, width, height } = picture;
  if (type !== "svg" && Math.max(width, height) > MAX_LOGO_PIXELS) {
    throw new Error(
      `that file is invalid for logo. Expected at most ${MAX_LOGO_PIXELS} pixels a side, ` +
        `and got ${width} by ${height}.`,
    );
  }
  return { bytes, extension: type };
}
