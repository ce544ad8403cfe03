/** What an old realm costs its visitors, players and operator, through the real programs. */

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findAccount, SESSION_COOKIE, startSessions } from "../../../platform/accounts/mod.ts";
import { connect } from "../../../platform/database/mod.ts";
import { startEmbedded } from "../../../platform/embedded/mod.ts";
import { migrate } from "../../../platform/migrations/mod.ts";
import { DAY_SECONDS } from "../../../platform/operations/backup/back_up.ts";
import { Admin } from "../../../tests/admin/cli.ts";
import { createTestDatabase } from "../../../tests/support/database.ts";
import { createDataFolder } from "../../../tests/support/embedded.ts";
import { type Realm, startRealm } from "../../../tests/support/realm.ts";
import { until } from "../../../tests/support/wait.ts";
import { type Figures, percentile } from "../figures.ts";
import { timeMs, viewPage } from "../probes.ts";
import type { AgedOptions } from "./options.ts";
import { Savers } from "./savers.ts";
import { seed } from "./seed.ts";

const VISITORS = 20;
const VIEWS = 30;
const QUIET_MS = 3000;

export async function benchAged(options: AgedOptions): Promise<{ figures: Figures }> {
  const { accounts, lines, engine, parts, players, seconds } = options;
  await using stack = new AsyncDisposableStack();
  const dataFolder = stack.use(await createDataFolder()).path;
  const databaseUrl = engine === "postgres"
    ? stack.use(await createTestDatabase({ engine })).url
    : undefined;
  const figures: Record<string, Figures> = {};
  {
    console.error(`Making ${accounts} accounts on a temporary ${engine} database.`);
    await using embedded = databaseUrl ? undefined : await startEmbedded(dataFolder);
    await using database = connect(databaseUrl ?? embedded!.url, {
      queryTimeoutSeconds: DAY_SECONDS,
    });
    await migrate(database);
    figures.seed = { seconds: await timeMs(() => seed(database, accounts, lines)) / 1000 };
  }
  const start = (backupHours: number): Promise<Realm> =>
    startRealm({ dataFolder, databaseUrl, args: ["--backup-hours", String(backupHours)] });

  if (parts.some((part) => part !== "scheduled")) {
    await using realm = await start(0);
    if (parts.includes("pages")) Object.assign(figures, await viewPages(realm));
    await using savers = await Savers.join(realm, players);
    figures.quiet = await savers.during(() => sleep(QUIET_MS));
    const admin = new Admin(databaseUrl ? { url: databaseUrl } : { folder: dataFolder });
    const run = async (...args: string[]): Promise<void> => void await admin.text(...args);
    const works = {
      doctor: () => run("doctor"),
      visitors: () => reload(realm, seconds),
      backup: () => run("backup", join(dataFolder, "aged.backup.gz")),
      ledger: () => run("ledger", "check"),
    };
    for (const part of parts) {
      if (part !== "pages" && part !== "scheduled") {
        figures[part] = await savers.during(works[part]);
      }
    }
  }
  if (parts.includes("scheduled")) {
    await using realm = await start(6);
    await using savers = await Savers.join(realm, players);
    const isMade = (): boolean => realm.log.some((line) => line.includes("made a backup"));
    figures.scheduled = await savers.during(async () =>
      void await until(isMade, { what: "the scheduled backup", timeoutMs: DAY_SECONDS * 1000 })
    );
  }
  return { figures };
}

/** One visitor at a time. `firstMs` is the page's first view since the realm started. */
async function viewPages(realm: Realm): Promise<Record<string, Figures>> {
  const { id } = (await findAccount(realm.database, "Aged1"))!;
  const cookie = `${SESSION_COOKIE}=${(await startSessions(realm.database, [id]))[0]}`;
  await view(realm, "/healthz");
  const figures: Record<string, Figures> = {};
  for (
    const [name, path] of [["home", "/"], ["leaderboard", "/leaderboard"], ["account", "/account"]]
  ) {
    const signedIn: number[] = [];
    const anonymous: number[] = [];
    while (signedIn.length < VIEWS) {
      signedIn.push(await view(realm, path, cookie));
      if (path !== "/account") anonymous.push(await view(realm, path));
    }
    figures[name] = {
      firstMs: signedIn[0],
      signedInP50Ms: percentile(signedIn, 0.5),
      ...anonymous.length > 0 && { pageP50Ms: percentile(anonymous, 0.5) },
      pageWorstMs: percentile([...signedIn, ...anonymous], 1),
    };
  }
  return figures;
}

/** Each visitor asks for `/` again as soon as it has come. */
async function reload(realm: Realm, seconds: number): Promise<Figures> {
  const endMs = performance.now() + seconds * 1000;
  const viewsMs: number[] = [];
  await Promise.all(Array.from({ length: VISITORS }, async () => {
    while (performance.now() < endMs) viewsMs.push(await view(realm, "/"));
  }));
  return {
    pages: viewsMs.length,
    pageP50Ms: percentile(viewsMs, 0.5),
    pageWorstMs: percentile(viewsMs, 1),
  };
}

function view(realm: Realm, path: string, cookie = ""): Promise<number> {
  return timeMs(() => viewPage(realm.url + path, cookie, DAY_SECONDS * 1000));
}
