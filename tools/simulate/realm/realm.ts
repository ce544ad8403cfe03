/**
 * Real channels, with their real stores and services, on a real database. While one is open, the
 * process's timers and `performance.now` follow its ticks.
 */

import { setImmediate } from "node:timers/promises";
import FakeTimers from "@sinonjs/fake-timers";
import { Channel } from "../../../channel/channel.ts";
import { openStore } from "../../../channel/persist/mod.ts";
import { createWorld } from "../../../channel/sim/mod.ts";
import { createSocial } from "../../../channel/social/mod.ts";
import { createAccount } from "../../../platform/accounts/mod.ts";
import { giveOffline, setLevelOffline } from "../../../platform/characters/mod.ts";
import type { Database } from "../../../platform/database/mod.ts";
import { createLog, type Log } from "../../../platform/log.ts";
import { TICK_SECONDS } from "../../../shared/constants.ts";
import { Faction } from "../../../shared/entity.ts";
import type { Stack } from "../../../shared/rules/mod.ts";
import { DEFAULT_SEEDS, type VillagerRole } from "../../../shared/terrain/mod.ts";
import { createTestDatabase, type Engine } from "../../../tests/support/database.ts";
import { surroundingsOf } from "../../bots/surroundings.ts";
import type { FaultRandom } from "../fault_random.ts";
import { type Line, SimulatedDatabase } from "./database.ts";

const ISLAND = { zone: "forest", seed: DEFAULT_SEEDS.forest } as const;
const CAPACITY = 1000;
const FIGURES = { mobs: 0, entities: 0, tickP50Ms: 0, tickP99Ms: 0, bytesPerPlayerSecond: 0 };

/** A channel's process. */
interface Host {
  readonly channel: Channel;
  readonly line: Line;
  /** It is frozen until this tick. */
  resumesAt: number;
}

interface NewCharacter {
  readonly holdings: readonly Stack[];
  readonly level: number;
  readonly beside: VillagerRole;
}

export class SimulatedRealm implements AsyncDisposable {
  readonly hosts: Host[] = [];
  /** What was logged that no injected fault explains. */
  readonly alarms: string[] = [];
  readonly #log: Log = createLog("simulate", (line) => {
    const { level, err } = JSON.parse(line);
    const isAlarm = level === "error" || level === "warn" && err?.message !== "simulated";
    if (isAlarm) this.alarms.push(`logged: ${line}`);
  });
  #lastChannelId = 0;

  private constructor(
    readonly database: SimulatedDatabase,
    private readonly clock: FakeTimers.Clock,
    private readonly owned: AsyncDisposableStack,
  ) {}

  /** By default on Postgres, or without one on the embedded database. */
  static async open(
    channels: number,
    random: FaultRandom,
    engine?: Engine,
  ): Promise<SimulatedRealm> {
    await using stack = new AsyncDisposableStack();
    const { url } = stack.use(await createTestDatabase({ engine, migrated: false }));
    const database = stack.use(await SimulatedDatabase.open(url, random));
    const clock = FakeTimers.install({ toFake: ["setTimeout", "clearTimeout", "performance"] });
    stack.defer(() => void clock.uninstall());
    const realm = new SimulatedRealm(database, clock, stack.move());
    for (let left = channels; left > 0; left--) realm.hosts.push(await realm.#start());
    return realm;
  }

  async tick(): Promise<void> {
    const { database, hosts } = this;
    this.clock.tick(TICK_SECONDS * 1000);
    for (const host of hosts) host.line.isPaused = database.tick < host.resumesAt;
    // Each wait lets every promise that can settle do so.
    await setImmediate();
    await database.advance();
    await setImmediate();
    for (const { channel, line } of hosts) if (!line.isPaused) channel.tick();
  }

  /** Kills a channel, and starts another in its place. */
  async replace(channel: Channel): Promise<void> {
    const place = this.hosts.findIndex((host) => host.channel === channel);
    this.database.disconnect(this.hosts[place].line);
    this.hosts[place] = await this.#start();
  }

  /** Runs statements between two ticks, as an operator or the site would. */
  async operate<T>(work: (sql: Database) => Promise<T>): Promise<T> {
    await this.database.setClock();
    return await work(this.database.direct);
  }

  /** Gives its id. */
  addCharacter(name: string, { holdings, level, beside }: NewCharacter): Promise<number> {
    return this.operate(async (sql) => {
      const { id } =
        (await createAccount(sql, { name, passwordHash: "none", faction: Faction.Tide }))!;
      for (const stack of holdings) await giveOffline(sql, id, stack);
      await setLevelOffline(sql, id, level);
      const { x, z } = surroundingsOf(ISLAND.zone, ISLAND.seed).post(beside);
      const state = { position: { x: x + 1, z: z + 2 } };
      await sql`update characters set state = ${sql.json(state)} where id = ${id}`;
      return id;
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.owned.disposeAsync();
  }

  /** With no mobs. */
  async #start(): Promise<Host> {
    const [id, log, line] = [++this.#lastChannelId, this.#log, this.database.connect()];
    const { database } = line;
    const store = await openStore({
      database,
      log,
      identity: { id, ...ISLAND, port: 1, url: null, capacity: CAPACITY, portraitUrl: null },
      health: () => ({ state: "open", players: channel.roster.seats.size, ...FIGURES }),
      get listener() {
        return channel.listener;
      },
    });
    const channel: Channel = new Channel({
      world: createWorld(surroundingsOf(ISLAND.zone, ISLAND.seed).terrain, [id], 0),
      store,
      capacity: CAPACITY,
      createSocial: (audience) => createSocial({ database, log, audience, channelId: id }),
    });
    return { channel, line, resumesAt: 0 };
  }
}
