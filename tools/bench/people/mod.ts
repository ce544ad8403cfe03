/** `bench people`: what guilds, friends, parties and chat cost a realm, and what survives a fault. */

import { setTimeout as sleep } from "node:timers/promises";
import { type ChannelRow, listChannels } from "../../../platform/channels/mod.ts";
import { type PostgresServer, requirePostgres } from "../../../tests/support/postgres.ts";
import { type Realm, startRealm } from "../../../tests/support/realm.ts";
import { until } from "../../../tests/support/wait.ts";
import type { Figures } from "../figures.ts";
import { Tally } from "../load/generator.ts";
import { findFaults } from "../load/run.ts";
import { ZONE } from "../load/seats.ts";
import { seededRandom } from "../random.ts";
import { channelOf, Crowd, makePlayers, type Player } from "./crowd.ts";
import { countStatements, measure, type Spent, total } from "./meters.ts";
import {
  areShown,
  countMemberships,
  groupsIn,
  noRelations,
  planRelations,
  type Relations,
  storeRelations,
} from "./relations.ts";
import { Talk } from "./talk.ts";

export interface PeopleOptions {
  readonly players: number;
  /** These two are for each second, in the whole realm, at either size. */
  readonly lines: number;
  readonly reloads: number;
  readonly rounds: number;
  readonly seconds: number;
  readonly warmUp: number;
  readonly outage: number;
  readonly capacity?: number;
  readonly transport: string;
}

const CHANNELS = 3;
const STEP_MS = 20;
/** A line that has not arrived by then is lost. */
const DRAIN_MS = 15_000;

export async function benchPeople(
  options: PeopleOptions,
): Promise<{ figures: Figures; faults: string[] }> {
  await using stack = new AsyncDisposableStack();
  const postgres = stack.adopt(await requirePostgres(), (server) => server.stop());
  await countStatements(postgres);
  const realm = stack.use(await startChannels(postgres, options));
  const channels = await until(async () => {
    const open = (await listChannels(realm.database)).filter(({ state }) => state === "open");
    return open.length === CHANNELS && open;
  }, { what: `${CHANNELS} channels to open`, timeoutMs: 120_000 });
  const players = await makePlayers(realm, options.players, CHANNELS);
  const run = stack.use(new Run(realm, channels, options));

  const few = Math.ceil(players.length / 4);
  const figures = {
    [`@${few}`]: await run.measureWith(players.slice(0, few), 0),
    [`@${players.length}`]: await run.measureWith(players.slice(few), options.rounds),
    // In this order, because the kill leaves the channels unevenly full.
    restart: await run.restart(postgres),
    kill: await run.killChannel(),
  };
  return { figures, faults: run.faults };
}

function startChannels(postgres: PostgresServer, options: PeopleOptions): Promise<Realm> {
  const { players, transport, capacity = Math.ceil(players / 2) } = options;
  if (capacity * CHANNELS < players) {
    throw new Error(`--capacity ${capacity} is too small for ${players} on ${CHANNELS} channels`);
  }
  const flags = {
    "min-channels": `${ZONE}=${CHANNELS}`,
    "max-channels": `${ZONE}=${CHANNELS}`,
    "public-url": "ws://127.0.0.1:{port}/",
    capacity,
    transport,
  };
  const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  return startRealm({ databaseUrl: postgres.url, args });
}

class Run implements Disposable {
  /** Why the figures must not be trusted. */
  readonly faults: string[] = [];
  readonly #talk = new Talk();
  readonly #crowd: Crowd;
  readonly #random = seededRandom(1);
  #reloads = 0;

  constructor(
    private readonly realm: Realm,
    private readonly channels: readonly ChannelRow[],
    private readonly options: PeopleOptions,
  ) {
    this.#crowd = new Crowd(realm, channels, this.#talk.listen);
  }

  /** Adds players, and measures pairs of phases. With no rounds, it measures one, with people. */
  async measureWith(newcomers: readonly Player[], rounds: number): Promise<Figures> {
    const { players, generator } = this.#crowd;
    console.error(`Joining ${newcomers.length} players.`);
    await this.#crowd.add(newcomers);
    const tally = generator.tally = new Tally();
    this.#reloads = 0;
    const phases: Record<"people" | "base", Spent[]> = { people: [], base: [] };
    if (rounds === 0) phases.people.push(await this.#phase(true));
    for (let round = 0; round < rounds; round++) {
      // Each goes first in turn, so that a drift counts against both.
      for (const name of round % 2 ? ["base", "people"] as const : ["people", "base"] as const) {
        phases[name].push(await this.#phase(name === "people"));
      }
    }

    const [people, base] = [total(phases.people), total(phases.base)];
    const cpuOf = ({ channelCpuMs, seconds }: Spent): number => channelCpuMs / seconds / 10;
    const ratios = phases.base.map((phase, round) => cpuOf(phases.people[round]) / cpuOf(phase));
    const figures = {
      players: players.length,
      reloads: this.#reloads,
      ...this.#talk.takeFigures(),
      statementsPerS: people.statements / people.seconds,
      peopleStatementsPerS: people.peopleStatements / people.seconds,
      peopleDatabaseMsPerS: people.peopleDatabaseMs / people.seconds,
      cpuPercent: cpuOf(people),
      ...rounds > 0 && {
        baseCpuPercent: cpuOf(base),
        cpuRatio: cpuOf(people) / cpuOf(base),
        lowestCpuRatio: Math.min(...ratios),
        highestCpuRatio: Math.max(...ratios),
        baseStatementsPerS: base.statements / base.seconds,
      },
      generatorCpuPercent: people.generatorCpuMs / people.seconds / 10,
    };
    this.faults.push(...findFaults(figures, tally, generator.endings));
    return figures;
  }

  /** Everybody on one channel has to come back. */
  killChannel(): Promise<Figures> {
    const [{ id, pid }] = this.channels;
    return this.#survive("Killing a channel.", () => {
      const players = this.#crowd.players.filter((player) => channelOf(player) === id);
      Deno.kill(pid, "SIGKILL");
      return players.map((player) => this.#return(player));
    });
  }

  /** Postgres crashes, and at that moment one member of each party reloads. */
  restart(postgres: PostgresServer): Promise<Figures> {
    return this.#survive("Restarting Postgres.", (parties) => {
      const restarted = postgres.restart("crash", this.options.outage);
      return parties.map(async ([player]) => {
        await Promise.all([restarted, this.#return(player)]);
        return player;
      });
    });
  }

  [Symbol.dispose](): void {
    this.#crowd[Symbol.dispose]();
  }

  async #phase(withPeople: boolean): Promise<Spent> {
    const { players } = this.#crowd;
    const { warmUp, seconds } = this.options;
    console.error(`Measuring ${players.length} players ${withPeople ? "with" : "without"} people.`);
    const relations = withPeople ? planRelations(players) : noRelations(players);
    await this.#relate(relations);
    const reloading: Promise<void>[] = [];
    const play = (seconds: number): Promise<void> =>
      this.#play(seconds, withPeople ? relations : undefined, reloading);
    await play(warmUp);
    const pids = this.channels.map(({ pid }) => pid);
    const spent = await measure(this.realm.database, pids, () => play(seconds));
    await Promise.all(reloading);
    const endMs = performance.now() + DRAIN_MS;
    await until(() => this.#talk.awaited === 0 || performance.now() > endMs);
    return spent;
  }

  async #relate(relations: Relations): Promise<void> {
    await storeRelations(this.realm.database, relations);
    await until(() => areShown(relations), { what: "every page to show its lists", everyMs: 250 });
  }

  /** Has players reload, and with `relations` speak, at the rates asked for. */
  async #play(
    seconds: number,
    relations: Relations | undefined,
    reloading: Promise<void>[],
  ): Promise<void> {
    const startMs = performance.now();
    let [lines, reloads] = [0, 0];
    for (let past = 0; past < seconds; past = (performance.now() - startMs) / 1000) {
      while (relations && lines < past * this.options.lines) {
        const speaker = this.#pick();
        lines += speaker ? this.#talk.speak(speaker, relations) : 1;
      }
      for (; reloads < past * this.options.reloads; reloads++) {
        const player = this.#pick((player) => !this.#talk.isSpeaking(player));
        if (!player) continue;
        this.#reloads++;
        const reload = this.#crowd.reload(player);
        // The phase awaits it, and fails then.
        reload.catch(() => {});
        reloading.push(reload);
      }
      await sleep(STEP_MS);
    }
  }

  /** At random, among those who are connected. */
  #pick(suits: (player: Player) => boolean = () => true): Player | undefined {
    const choices = this.#crowd.players.filter((player) => player.link && suits(player));
    return choices[Math.floor(this.#random() * choices.length)];
  }

  async #return(player: Player): Promise<Player> {
    await this.#crowd.returnBySite(player);
    return player;
  }

  /** Forms parties that are each on one channel. `strike` gives the players as they come back. */
  async #survive(
    what: string,
    strike: (parties: (readonly Player[])[]) => Promise<Player>[],
  ): Promise<Figures> {
    const { players } = this.#crowd;
    const relations = planRelations(players, true);
    await this.#relate(relations);
    console.error(what);
    const startMs = performance.now();
    const parties = groupsIn(relations, "party");
    const returned = new Set(await Promise.all(strike(parties)));
    const dropped = players.filter(({ link }) => link!.socket.ending !== undefined);
    await Promise.all(dropped.map(async (player) => returned.add(await this.#return(player))));
    const seconds = (performance.now() - startMs) / 1000;

    // Channels sweep parties for absent members every five seconds.
    await sleep(this.options.warmUp * 1000);
    const endMs = performance.now() + DRAIN_MS;
    await until(() => areShown(relations) || performance.now() > endMs, { everyMs: 250 });
    const struck = parties.filter((party) => party.some((member) => returned.has(member)));
    return {
      players: players.length,
      returned: returned.size,
      seconds,
      ...await countMemberships(this.realm.database, relations),
      parties: struck.length,
      partiesTogether: struck.filter((party) => new Set(party.map(channelOf)).size === 1).length,
    };
  }
}
