import { styleText } from "node:util";
import { stopRequested } from "../../platform/cli.ts";
import { FORM } from "../../platform/release.ts";
import { checkPorts, localUrl, networkUrls } from "./addresses.ts";
import { LogRelay } from "./log_relay.ts";
import type { RealmSettings } from "./options.ts";
import { followFolder } from "./pack.ts";
import { type RealmContext, runBuild } from "./programs.ts";
import { keepBackups, openStorage, panopticoToken } from "./storage.ts";

/** Runs the realm's programs until `context.signal`. `built` is the first build, under way. */
export type Serve = (context: RealmContext, built: Promise<void>) => Promise<void>;

/** Prepares the realm's context, calls `serve`, and stops the database last. */
export async function runRealm(settings: RealmSettings, serve: Serve): Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  stopRequested().then(() => {
    say("Saving and stopping...");
    stopping.abort();
  });
  const logs = new LogRelay(settings.logFormat);
  checkPorts(settings);
  const token = await panopticoToken(settings.data);

  say("Raising the island. The first start takes the longest.");
  const built = settings.build && FORM === "source" ? runBuild(signal) : Promise.resolve();
  const buildEnded = built.catch(() => {});
  try {
    await using storage = await openStorage(settings.data, logs.log);
    signal.throwIfAborted();
    await using _backups = keepBackups(settings, storage, logs.log);
    await using _pack = settings.pack === undefined
      ? undefined
      : await followFolder(storage.database, settings.pack, say);
    await serve({ settings, storage, token, logs, signal }, built);
  } catch (error) {
    // Being stopped half-way through starting is no failure.
    if (!signal.aborted) throw error;
  } finally {
    stopping.abort();
    await buildEnded;
  }
  say("Stopped.");
}

/** Tells the operator where everything is. */
export function announce({ settings, storage, token }: RealmContext): void {
  const { host, port, panopticoPort, data } = settings;
  const onTerminal = Deno.stdout.isTerminal();
  const strong = (text: string): string =>
    onTerminal && !Deno.noColor ? styleText(["bold", "cyan"], text) : text;
  // Output that is not a terminal usually ends up in a log, which is no place for a secret.
  const kept = onTerminal ? `${token.value} (kept in ${token.path})` : `in ${token.path}`;
  const panoptico = [
    ["Panoptico", localUrl(settings.panopticoHost, panopticoPort)],
    ["Token", token.path ? kept : "from PANOPTICO_TOKEN"],
  ];
  const rows = [
    ["Play", strong(localUrl(host, port))],
    ...networkUrls(host, port).map((url) => ["Network", url]),
    ...settings.panoptico ? panoptico : [],
    ["Database", storage.embedded ? `embedded, in ${data}` : "Postgres, from DATABASE_URL"],
  ];
  const table = rows.map(([name, value]) => `  ${name.padEnd(11)}${value}`).join("\n");
  say(`\nIlha is ready.\n\n${table}\n\nCtrl-C saves and stops.\n`);
}

export function say(text: string): void {
  try {
    console.log(text);
  } catch {
    // The terminal has closed, and there is still saving to do.
  }
}
