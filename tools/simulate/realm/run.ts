/** Dealers on a simulated realm, among faults. The same settings give exactly the same run. */

import type { Channel } from "../../../channel/channel.ts";
import { deleteAccount } from "../../../platform/accounts/mod.ts";
import { setBan, setMute } from "../../../platform/operations/mod.ts";
import { ticksOf } from "../../../shared/constants.ts";
import { gearOf, ITEMS } from "../../../shared/content/mod.ts";
import { BAG_SLOTS, EXCHANGE_LEVEL, stacksOf } from "../../../shared/rules/mod.ts";
import { compareRecords, type Comparison } from "../../chaos/compare.ts";
import { DEALER_STOCK } from "../../chaos/dealer.ts";
import { FaultRandom } from "../fault_random.ts";
import { SimulatedRealm } from "./realm.ts";
import { User } from "./user.ts";

/** Longer than the latest statement and a takeover, added together. */
const SETTLE_LIMIT_TICKS = ticksOf(60);
const STOCK = stacksOf({ coin: 50_000, jade: 300, copper: 300, timber: 9990 });

export interface RealmSettings {
  readonly channels: number;
  /** For each channel. */
  readonly players: number;
  readonly faults: number;
}

export interface RealmRun extends Comparison {
  readonly seed: number;
  readonly ticks: number;
  readonly faults: number;
  readonly counts: Record<string, number>;
  /** Of the whole ledger. It is the same in every run of the seed. */
  readonly hash: string;
}

class Run {
  /** Those whose accounts were deleted are only in `witnesses`. */
  readonly users: User[] = [];
  readonly witnesses: User[] = [];
  readonly #names: string[] = [];

  constructor(readonly realm: SimulatedRealm, readonly random: FaultRandom) {}

  /** Most stand at the bank, and the rest at the merchant's. One in four has a full bag. */
  async addUser(): Promise<void> {
    const { random, realm } = this;
    const name = `Dealer${this.witnesses.length + 1}`;
    const filler = random.chance(0.25)
      ? ITEMS.filter(({ key }) => (gearOf(key)?.tier ?? 0) > 2)
      : [];
    const stacks = filler.flatMap(({ key: item }) =>
      [1, 2].map((refine) => ({ item, refine, count: 1 }))
    );
    const id = await realm.addCharacter(name, {
      holdings: [...STOCK, ...DEALER_STOCK, ...stacks].slice(0, BAG_SLOTS - 2),
      level: random.chance(0.05) ? 1 : EXCHANGE_LEVEL,
      beside: random.chance(0.8) ? "banker" : "merchant",
    });
    const channels = (): Channel[] => realm.hosts.map(({ channel }) => channel);
    const user = new User(id, name, { random, names: this.#names, channels });
    this.#names.push(name);
    this.users.push(user);
    this.witnesses.push(user);
  }

  async tick(): Promise<void> {
    await this.#injectFaults();
    for (const user of this.users) user.act();
    await this.realm.tick();
    for (const user of this.users) user.read();
  }

  /** Whether it came about in time. */
  async runUntil(isDone: () => boolean): Promise<boolean> {
    for (let left = SETTLE_LIMIT_TICKS; left > 0 && !isDone(); left--) await this.tick();
    return isDone();
  }

  async #injectFaults(): Promise<void> {
    const { random, realm, users } = this;
    const { database, hosts } = realm;
    const later = (seconds: number): number => database.tick + random.between(1, ticksOf(seconds));
    if (random.faultEvery("channelCrashes", 25)) {
      const { channel } = random.pick(hosts);
      for (const user of users) user.disconnect(channel);
      await realm.replace(channel);
    }
    if (random.faultEvery("channelFreezes", 40)) random.pick(hosts).resumesAt = later(9);
    if (random.faultEvery("databaseOutages", 60)) database.awayUntil = later(7);
    if (random.faultEvery("bans", 20)) {
      await realm.operate((sql) => setBan(sql, random.pick(users).id, 3, ""));
    }
    if (random.faultEvery("mutes", 20)) {
      await realm.operate((sql) => setMute(sql, random.pick(users).id, 5));
    }
    if (random.faultEvery("expiries", 4)) {
      const [table, remainder] = [random.pick(["letters", "orders"]), random.between(0, 3)];
      await realm.operate((sql) =>
        sql`update ${sql(table)} set expires_at = now() where id % 4 = ${remainder}`
      );
    }
    if (random.faultEvery("deletedAccounts", 20)) {
      const place = random.between(0, users.length - 1);
      await realm.operate((sql) => deleteAccount(sql, users[place].id));
      users.splice(place, 1)[0].disconnect();
      this.#names.splice(place, 1);
      await this.addUser();
    }
  }
}

export async function runRealm(seed: number, settings: RealmSettings): Promise<RealmRun> {
  const random = new FaultRandom([seed, 2]);
  await using realm = await SimulatedRealm.open(settings.channels, random);
  const { database, hosts, alarms } = realm;
  const run = new Run(realm, random);
  const { users } = run;
  for (let left = settings.channels * settings.players; left > 0; left--) await run.addUser();

  while (random.faults < settings.faults) await run.tick();

  // A last login brings back what was packed, and shows what is stored.
  random.isSuspended = true;
  for (const user of users) user.disconnect();
  const settledAt = database.tick + ticksOf(10);
  if (
    !await run.runUntil(() => database.tick > settledAt && users.every((user) => user.isPlaying))
  ) {
    alarms.push("not every player could join again");
  }
  for (const user of users.splice(0)) user.disconnect();
  const releasedAt = database.tick + ticksOf(2);
  await run.runUntil(() =>
    database.tick > releasedAt && hosts.every(({ channel }) => channel.isIdle)
  );

  const { direct: sql, tick: ticks } = database;
  const { problems, ...comparison } = await compareRecords(sql, run.witnesses);
  // Without ids. One statement numbers its lines as they lie on disk, which other databases can sway.
  const [{ hash }] = await sql`
    select left(md5(string_agg(line, '' order by line)), 8) as hash
    from (select (to_jsonb(ledger) - 'id' - 'transfer_id')::text as line from ledger) lines`;
  const handovers = await sql`
    select reason, count(distinct transfer_id) from ledger where other_id is not null group by 1`;
  for (const { reason, count } of handovers) random.count(`transfers by ${reason}`, count);
  const { faults, counts } = random;
  return { ...comparison, seed, ticks, faults, counts, hash, problems: [...problems, ...alarms] };
}
