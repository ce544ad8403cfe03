import { stringify } from "yaml";
import { isServing, listChannels } from "../../platform/channels/mod.ts";
import type { Command } from "../../platform/cli.ts";
import { type Sql, transaction } from "../../platform/database/mod.ts";
import { installPack, PackError, removePack } from "../../platform/packs/install.ts";
import { formatFault, type ReadPack, readPack } from "../../platform/packs/read.ts";
import { writeStarter } from "../../platform/packs/starter.ts";
import { readPacks } from "../../platform/packs/store.ts";
import { writePack } from "../../platform/packs/stored.ts";
import { commandFor, FORM } from "../../platform/release.ts";
import { applyPack, type Pack, SECTIONS } from "../../shared/content/packs.ts";
import { type CommandContext, type GlobalFlags, withContext } from "../context.ts";
import { table, Terminal } from "../terminal.ts";
import { awaitStops, isSupervised, timeoutOption } from "./channels.ts";

export function addPacks(program: Command): void {
  const packs = program.command("packs").description("make, check and install content packs");
  packs.command("new").description("write a small working pack to start from")
    .argument("<DIR>", "its folder").action(create);
  packs.command("check").description("list a pack's faults, or print it as it was understood")
    .argument("<DIR...>", "its folder, after those of any packs that it builds on").action(check);
  packs.command("install").description("check a pack, store it, and restart channels one by one")
    .argument("<DIR>", "its folder").addOption(timeoutOption()).action(withContext(install));
  packs.command("list").description("the installed packs, in the order in which they apply")
    .action(withContext(list));
  packs.command("remove").description("take a pack out; what players have of it stays stored")
    .argument("<NAME>", "as listed").addOption(timeoutOption()).action(withContext(remove));
}

function create(this: Command, path: string): void {
  const made = writeStarter(path);
  const start = FORM === "source" ? "deno task dev" : commandFor("start");
  new Terminal(this.optsWithGlobals<GlobalFlags>()).show(
    made,
    `wrote ${made.files.join(", ")} in ${made.folder}`,
    `Play it, and see each change that you save: ${start} --pack ${path}`,
  );
}

function check(this: Command, paths: string[]): void {
  const terminal = new Terminal(this.optsWithGlobals<GlobalFlags>());
  let read: ReadPack | undefined;
  for (const path of paths) {
    read = readPack(path, read?.packs);
    if (read.faults.length > 0) return refuse(terminal, new PackError(read.faults, path));
  }
  const pack = understood(read!);
  const text = stringify(pack, { aliasDuplicateObjects: false, lineWidth: 0 });
  terminal.show({ ok: true, faults: [], pack }, ...text.trimEnd().split("\n"));
  terminal.note(`${read!.pack.name} has no faults: ${summaryOf(read!.pack)}`);
}

/** Its entries in full, with all that they take from what they are like. */
function understood({ pack, before, models }: ReadPack): object {
  const content = applyPack(before, pack);
  const files = new Map([...models].map(([name, { hash }]) => [hash, name]));
  const asWritten = (entry: object): object => {
    const hash = Reflect.get(entry, "model");
    return { ...entry, model: files.get(hash), ...hash && { colors: undefined } };
  };
  const sections = SECTIONS.filter((section) => pack[section]).map((section) => {
    const own = new Set(pack[section]!.map(({ key }) => key));
    const entries = content[section].filter(({ key }) => own.has(key));
    return [section, entries.map(asWritten)];
  });
  return writePack({ ...pack, ...Object.fromEntries(sections) }, before).written;
}

function refuse(terminal: Terminal, { faults, message }: PackError): void {
  terminal.show({ ok: false, faults }, ...faults.map(formatFault));
  terminal.fail(message);
}

function countsOf(pack: Pack): Record<string, number> {
  const counts = [...SECTIONS, "recipes" as const]
    .map((section) => [section, Object.keys(pack[section] ?? {}).length] as const);
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

function summaryOf(pack: Pack): string {
  const counts = Object.entries(countsOf(pack));
  return counts.map(([what, n]) => `${n} ${n === 1 ? what.slice(0, -1) : what}`).join(", ") ||
    "no entries";
}

async function install(
  context: CommandContext,
  path: string,
  flags: { timeout: number },
): Promise<void> {
  await changePacks(context, flags.timeout, async (sql) => {
    const { pack, hash } = await installPack(sql, path);
    return { name: pack.name, hash, line: `installed ${pack.name}: ${summaryOf(pack)}` };
  });
}

async function remove(
  context: CommandContext,
  name: string,
  flags: { timeout: number },
): Promise<void> {
  await changePacks(context, flags.timeout, async (sql) => {
    const line = `removed ${name}: what players have of it returns when it is installed again`;
    return { name, hash: await removePack(sql, name), line };
  });
}

/** The supervisor restarts every channel whose packs are not the realm's. This only waits for it. */
async function changePacks(
  context: CommandContext,
  timeoutSeconds: number,
  change: (sql: Sql) => Promise<{ name: string; hash: string; line: string }>,
): Promise<void> {
  const { database, terminal } = context;
  try {
    const { name, hash, line } = await transaction(database, async (sql) => {
      const changed = await change(sql);
      await context.record(sql, { pack: changed.name, content: changed.hash });
      return changed;
    });
    const old = (await listChannels(database)).filter((row) =>
      isServing(row) && row.content !== hash
    )
      .map(({ id }) => id);
    const supervised = await isSupervised(database);
    const pending = supervised && old.length > 0
      ? await awaitStops(context, old, "restarting", timeoutSeconds)
      : old;
    const how = supervised
      ? "the supervisor is still restarting"
      : "no supervisor runs, so restart";
    terminal.show(
      {
        ok: true,
        name,
        content: hash,
        restarted: old.filter((id) => !pending.includes(id)),
        pending,
      },
      line,
      ...pending.length > 0 ? [`${how} channel ${pending.join(", ")}`] : [],
    );
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    refuse(terminal, error);
  }
}

async function list({ database, terminal }: CommandContext): Promise<void> {
  const packs = await readPacks(database);
  terminal.show(
    packs.map((pack) => ({
      name: pack.name,
      description: pack.description ?? "",
      ...countsOf(pack),
    })),
    ...table(packs, {
      name: (pack) => pack.name,
      holds: summaryOf,
      description: (pack) => pack.description,
    }, "No pack is installed."),
  );
}
