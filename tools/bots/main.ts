import { setTimeout as sleep } from "node:timers/promises";
import type { Game } from "../../client/net/mod.ts";
import {
  causeOf,
  command,
  integer,
  InvalidArgumentError,
  runCommand,
  stopRequested,
} from "../../platform/cli.ts";
import { databaseUrl } from "../../platform/config.ts";
import { type Database, openDatabase } from "../../platform/database/mod.ts";
import { botAccounts, fundFounder, signUp, stockDealer } from "./accounts.ts";
import { Bot } from "./bot.ts";
import type { Tally } from "./tally.ts";

const POOL = { program: "bots", connections: 1 };

interface BotReport extends Omit<Tally, "swaps"> {
  joined: number;
  failed: number;
  snapshotsPerSecond: number;
  bytesPerPlayerSecond: number;
  /** These three are those that had a bot in them at the end. */
  parties: number;
  guilds: number;
  friends: number;
  trades: number;
  mailClaimed: number;
}

/** `playedSeconds` adds up the time that each bot spent in the world. */
function reportOn(bots: readonly Bot[], wanted: number, playedSeconds: number): BotReport {
  const total = (of: (bot: Bot) => number): number => bots.reduce((sum, bot) => sum + of(bot), 0);
  const rate = (amount: number): number =>
    Math.round(10 * amount / Math.max(1, playedSeconds)) / 10;
  const distinct = (keysOf: (people: Game["people"], name: string) => string[]): number =>
    new Set(bots.flatMap(({ client, name }) => keysOf(client.game.people, name))).size;
  const joined = total((bot) => Math.min(1, bot.joins));
  return {
    joined,
    failed: wanted - joined,
    snapshotsPerSecond: rate(total((bot) => bot.client.traffic.frames)),
    bytesPerPlayerSecond: rate(total((bot) => bot.client.traffic.bytes)),
    maxInView: Math.max(0, ...bots.map((bot) => bot.tally.maxInView)),
    kills: total((bot) => bot.tally.kills),
    levelUps: total((bot) => bot.tally.levelUps),
    gathered: total((bot) => bot.tally.gathered),
    forged: total((bot) => bot.tally.forged),
    deaths: total((bot) => bot.tally.deaths),
    trades: Math.ceil(total((bot) => bot.tally.swaps) / 2),
    marketFills: total((bot) => bot.tally.marketFills),
    quests: total((bot) => bot.tally.quests),
    mailClaimed: total((bot) => bot.dealing?.lettersClaimed ?? 0),
    parties: distinct(({ party }) =>
      party.flatMap(({ name, rank }) => rank === "leader" ? name : [])
    ),
    guilds: distinct(({ guild }) => guild ? [guild.tag] : []),
    friends: distinct(({ friends }, own) => friends.map(({ name }) => [own, name].sort().join())),
  };
}

interface Flags {
  readonly url: string;
  readonly count: number;
  readonly seconds: number;
  readonly resident?: boolean;
  readonly json?: boolean;
}

function siteUrl(text: string): string {
  if (/^https?:$/.test(URL.parse(text)?.protocol ?? "")) return text;
  throw new InvalidArgumentError("Expected an address such as http://127.0.0.1:8000.");
}

/** The steps are odd, so that residents of both factions get each role. */
function rolesAt(place: number): { isFounder: boolean; isLoner: boolean } {
  return { isFounder: place % 9 === 0 && place < 90, isLoner: place % 3 === 1 };
}

/** Most residents stay near the village, where a lone visitor will meet them. */
async function startResidents({ url, count }: Flags): Promise<Bot[]> {
  await using database = await openDatabase(databaseUrl(), POOL);
  const accounts = await botAccounts(database, count);
  for (const { name } of accounts.filter((_, place) => rolesAt(place).isFounder)) {
    await fundFounder(database, name);
  }
  const companions = new Set(accounts.map(({ name }) => name));
  return accounts.map(({ name, cookie }, place) =>
    new Bot({
      ...{ siteUrl: url, name, cookie, companions, ...rolesAt(place) },
      staysBelow: place % 5 === 4 ? undefined : 1 + place % 3,
    })
  );
}

/** The realm's database, if it is given and answers. Visitors can do without it. */
async function openGivenDatabase(): Promise<Database | undefined> {
  try {
    return await openDatabase(databaseUrl(), { ...POOL, schema: "check" });
  } catch (error) {
    console.error(`bots: no bot is given a guild's fee, or goods to deal in: ${causeOf(error)}`);
  }
}

/** One at a time, since the site hashes each password. A refusal ends the signups, not the run. */
async function startVisitors({ url, count }: Flags, bots: Bot[]): Promise<void> {
  await using database = await openGivenDatabase();
  const run = crypto.randomUUID().slice(0, 6);
  const companions = new Set<string>();
  for (let place = 0; place < count; place++) {
    const name = `Bot${run}n${place}`;
    const roles = rolesAt(place);
    try {
      const cookie = await signUp(url, name);
      if (database && roles.isFounder) await fundFounder(database, name);
      if (database && place % 4 < 2) await stockDealer(database, name);
      companions.add(name);
      bots.push(new Bot({ siteUrl: url, name, cookie, companions, ...roles }));
    } catch (error) {
      if (place === 0) throw new Error(`could not sign up at ${url}: ${causeOf(error)}`);
      return console.error(`bots: only ${place} could sign up: ${causeOf(error)}`);
    }
  }
}

async function play(flags: Flags): Promise<void> {
  const stop = stopRequested();
  const bots = flags.resident ? await startResidents(flags) : [];
  let playedSeconds = 0;
  let sampledMs = performance.now();
  setInterval(() => {
    const seconds = (performance.now() - sampledMs) / 1000;
    sampledMs += seconds * 1000;
    playedSeconds += seconds * bots.filter((bot) => bot.isPlaying).length;
  }, 100);
  if (flags.resident) return void await stop;

  await Promise.race([stop, startVisitors(flags, bots)]);
  console.error(`${bots.length} bots play for ${flags.seconds} s`);
  await Promise.race([stop, sleep(flags.seconds * 1000)]);
  await Promise.all(bots.map((bot) => bot.stop()));
  const report = reportOn(bots, flags.count, playedSeconds);
  if (flags.json) console.log(JSON.stringify(report));
  else console.table(report);
  if (report.failed > 0) {
    throw new Error(`${report.failed} of ${flags.count} bots never got into the world`);
  }
}

await runCommand(
  command(
    "bots",
    "Runs headless players that sign up, hunt, gather, forge, chat, form groups and trade.",
  )
    .option("--url <URL>", "the site", siteUrl, "http://127.0.0.1:8000")
    .option("--count <N>", "how many", integer(1, 2000), 10)
    .option("--seconds <S>", "how long they play, once all have signed up", integer(1, 86_400), 60)
    .option("--resident", "use bot accounts made through DATABASE_URL, and play until stopped")
    .option("--json", "print the report as JSON")
    .addHelpText(
      "after",
      "\nWith DATABASE_URL set, a few are given the fee to found a guild, and half begin\nat the level for trading, with some goods.",
    )
    .action(play),
);
