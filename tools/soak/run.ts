import { setTimeout as sleep } from "node:timers/promises";
import type { BotAccount } from "../../platform/accounts/mod.ts";
import { listChannels } from "../../platform/channels/mod.ts";
import { checkLedger } from "../../platform/characters/mod.ts";
import { placeBots } from "../../platform/characters/offline.ts";
import { TICK_HZ } from "../../shared/constants.ts";
import { campLevel } from "../../shared/content/mod.ts";
import { Faction } from "../../shared/entity.ts";
import { DAWN, DAY_TICKS, DUSK, levelStart } from "../../shared/rules/mod.ts";
import { createTerrain, DEFAULT_SEEDS } from "../../shared/terrain/mod.ts";
import { type Realm, startRealm } from "../../tests/support/realm.ts";
import { until } from "../../tests/support/wait.ts";
import { seededRandom } from "../bench/random.ts";
import { botAccounts } from "../bots/mod.ts";
import {
  countResources,
  leaksBetween,
  programsOf,
  residentMb,
  type Resources,
  type Trend,
  trendOf,
} from "./resources.ts";
import { ChurnBot } from "./churn_bot.ts";

export interface SoakOptions {
  readonly bots: number;
  readonly seconds: number;
  readonly transport: string;
}

export interface SoakReport {
  readonly bots: number;
  readonly seconds: number;
  readonly joins: number;
  readonly meanOnline: number;
  readonly ledgerLines: number;
  readonly leaked: Resources;
  /** By program. Left out of a run too short to tell a leak from a warm-up. */
  readonly memory?: Record<string, Trend>;
  readonly problems: readonly string[];
}

export const JUDGED_FROM_SECONDS = 600;
const THINK_MS = 600;
/** The bots act in this many groups, so that their messages don't all arrive in one tick. */
const SLICES = 12;
const SAMPLES = 180;
/** How long to wait for the cleanup. Drops last longest, at two minutes. */
const CLEARING_MS = 180_000;
const DAY_MS = 1000 * DAY_TICKS / TICK_HZ;
/** These begin in the village, and the rest all over the island. */
const VILLAGE_BOTS = 20;

export async function soak(options: SoakOptions, stop: AbortSignal): Promise<SoakReport> {
  const { bots, transport } = options;
  const startMs = performance.now();
  await using realm = await startRealm({
    // One channel takes everybody, from first to last: a new process would hide a leak.
    args: ["--max-channels", "1", "--capacity", `${2 * bots}`, "--transport", transport],
    env: { LOG_LEVEL: "debug" },
  });
  const programs = await programsOf(realm);
  const pids = Object.values(programs);
  const accounts = await botAccounts(realm.database, bots);
  await scatter(realm, accounts.slice(VILLAGE_BOTS));
  const before = await countResources(realm, pids);

  const { samples, ...visits } = await churn(realm, accounts, pids, options, stop);
  console.error("waiting for the island to clear");
  // The night's creatures are entities too, and stay until dawn.
  const mayBeNight = performance.now() - startMs + CLEARING_MS > DUSK * DAY_MS;
  const timeoutMs = CLEARING_MS + (mayBeNight ? (DAWN - DUSK) * DAY_MS : 0);
  let leaked!: Resources;
  await until(async () => {
    leaked = leaksBetween(before, await countResources(realm, pids));
    return Object.values(leaked).every((count) => count === 0);
  }, { timeoutMs, everyMs: 1000 }).catch((error) => {
    if (leaked === undefined) throw error;
  });

  const trends = Object.keys(programs).map((name, place): [string, Trend] => [
    name,
    trendOf(samples.map((sample) => sample[place])),
  ]);
  const memory = visits.seconds >= JUDGED_FROM_SECONDS ? Object.fromEntries(trends) : undefined;
  const { lines, imbalances } = await checkLedger(realm.database);
  const problems = [
    ...Object.entries(leaked).flatMap(([what, count]) => count ? `leaked ${what}: ${count}` : []),
    ...Object.entries(memory ?? {}).flatMap(([name, { isLevel, thirdsMb }]) =>
      isLevel ? [] : `the memory of ${name} kept rising: ${thirdsMb.join(", ")} MB`
    ),
    ...imbalances.length > 0 ? [`the ledger is off in ${imbalances.length} stack(s)`] : [],
    ...visits.joins < (memory ? bots : 1) ? [`${bots} bots joined only ${visits.joins} times`] : [],
  ];
  return { bots, ...visits, ledgerLines: lines, leaked, memory, problems };
}

async function scatter({ database }: Realm, accounts: readonly BotAccount[]): Promise<void> {
  const { camps } = createTerrain("forest", DEFAULT_SEEDS.forest).layout;
  const placements = accounts.map(({ id }, place) => {
    const { x, z, remoteness } = camps[place % camps.length];
    const level = campLevel("forest", remoteness);
    const faction = place % 2 === 0 ? Faction.Tide : Faction.Ember;
    return { id, faction, level, experience: levelStart(level), x, z };
  });
  await placeBots(database, "forest", placements);
}

/** Has the bots join and leave, then disconnects them. A sample holds each process's memory. */
async function churn(
  realm: Realm,
  accounts: readonly BotAccount[],
  pids: readonly number[],
  { seconds }: SoakOptions,
  stop: AbortSignal,
): Promise<{ seconds: number; joins: number; meanOnline: number; samples: number[][] }> {
  const stayMs = Math.min(60_000, 1000 * seconds / 3);
  const pace = { stayMs, awayMs: stayMs / 2 };
  const churnBots = accounts.map((one) => new ChurnBot(one, realm.url, pace, seededRandom(one.id)));
  const joins = (): number => churnBots.reduce((sum, bot) => sum + bot.joins, 0);
  let [slice, isOver, online] = [0, false, 0];
  const timer = setInterval(() => {
    for (let place = slice++ % SLICES; place < churnBots.length; place += SLICES) {
      churnBots[place].update(isOver);
    }
  }, THINK_MS / SLICES);
  using _thinking = { [Symbol.dispose]: () => clearInterval(timer) };

  const samples: number[][] = [];
  const startMs = performance.now();
  const elapsed = (): number => Math.round((performance.now() - startMs) / 1000);
  while (samples.length < SAMPLES && !stop.aborted) {
    const dueMs = startMs + (samples.length + 1) * 1000 * seconds / SAMPLES;
    await sleep(Math.max(0, dueMs - performance.now()), 0, { signal: stop }).catch(() => {});
    const memory = await Promise.all(pids.map(residentMb)).catch(() => {
      throw new Error(`one of the realm's programs ended: ${realm.log.slice(-5).join(" ")}`);
    });
    const [{ players, entities }] = await listChannels(realm.database);
    online += players;
    if (samples.push(memory) % 6 > 0) continue;
    console.error(
      `${elapsed()} s: ${players} online, ${joins()} joins, ${entities} entities, ` +
        `channel ${Math.round(memory[0])} MB`,
    );
  }
  const ran = { seconds: elapsed(), meanOnline: Math.round(online / samples.length), samples };
  isOver = true;
  await until(() => churnBots.every(({ isGone }) => isGone), { what: "the bots to leave" });
  return { ...ran, joins: joins() };
}
