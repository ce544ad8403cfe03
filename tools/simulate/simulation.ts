/** Runs a real channel with injected faults. The same settings give exactly the same run. */

import { Channel } from "../../channel/channel.ts";
import type { ChannelCommand } from "../../channel/persist/mod.ts";
import { startRecording } from "../../channel/record/mod.ts";
import { hashWorld } from "../../channel/sim/checkpoint/mod.ts";
import { createWorld, type World } from "../../channel/sim/mod.ts";
import { createLog } from "../../platform/log.ts";
import { ticksOf } from "../../shared/constants.ts";
import { ITEMS, ZONE_KEYS } from "../../shared/content/mod.ts";
import { MAX_LEVEL } from "../../shared/rules/mod.ts";
import { DEFAULT_SEEDS } from "../../shared/terrain/mod.ts";
import { surroundingsOf } from "../bots/surroundings.ts";
import { MemorySocial } from "../rig/memory_social.ts";
import { createCharacter, somewhere } from "./characters.ts";
import { FaultRandom } from "./fault_random.ts";
import { FaultyStore, MemoryDatabase } from "./faulty_store.ts";
import { checkEmpty, checkLeases, checkNumbers, checkWalls } from "./invariants/world.ts";
import { ItemAudit } from "./invariants/items.ts";
import { checkView } from "./invariants/views.ts";
import { SimulatedUser } from "./user.ts";
import { Violation } from "./violation.ts";

/** Longer than the longest stall, a takeover and the logout delay of a fight, added together. */
const SETTLE_TICKS = ticksOf(40);
/** Longer than an islet waits for its crew. */
const ISLET_TICKS = ticksOf(125);
/** A store's answer reaches the inbox within this many promises. */
const PROMISE_HOPS = 4;

export class Simulation {
  readonly world: World;
  readonly channel: Channel;
  readonly random: FaultRandom;
  readonly database: MemoryDatabase = new MemoryDatabase();
  readonly store: FaultyStore;
  readonly users: SimulatedUser[] = [];
  readonly #audit: ItemAudit;

  /** The seed also chooses the island. */
  constructor(seed: number, players: number) {
    const zone = ZONE_KEYS[seed % ZONE_KEYS.length];
    const { terrain } = surroundingsOf(zone, DEFAULT_SEEDS[zone]);
    const random = this.random = new FaultRandom([seed, 1]);
    const world = this.world = createWorld(terrain, [seed]);
    const store = this.store = new FaultyStore(this.database, random);
    // One seat short, so that somebody is often turned away.
    const capacity = Math.max(2, players - 1);
    const channel = this.channel = new Channel({
      ...{ world, store, capacity },
      createSocial: () => new MemorySocial(),
    });
    this.#audit = new ItemAudit(world, this.database);
    const names: string[] = [];
    for (let characterId = 1; characterId <= players; characterId++) {
      const character = createCharacter(characterId, terrain, random);
      this.database.characters.set(characterId, character);
      names.push(character.name);
      this.users.push(new SimulatedUser({ channel, random, names }, characterId));
    }
  }

  /** Throws `Violation`, or whatever the channel throws. */
  async tick(): Promise<void> {
    for (const user of this.users) user.act();
    if (this.random.faultEvery("commands", 10)) this.channel.listener.command(this.#command());
    if (this.random.faultEvery("journeys", 2)) this.#playElsewhere();
    await this.#advance();
  }

  /** Ends the faults and every connection, and checks that nothing stays behind. */
  async finish(): Promise<void> {
    this.random.isSuspended = true;
    for (const { session } of this.users.flatMap(({ connections }) => connections)) {
      session.closed();
    }
    for (let left = SETTLE_TICKS; left > 0; left--) await this.#advance();
    for (let left = ISLET_TICKS; left > 0 && this.world.islets.length > 0; left--) {
      await this.#advance();
    }
    checkEmpty(this.channel, this.store);
  }

  check(): void {
    this.world.worlds.forEach(checkNumbers);
    this.world.worlds.forEach(checkWalls);
    this.#audit.check();
    checkLeases(this.channel, this.store);
    for (const { connections } of this.users) {
      for (const connection of connections) checkView(connection);
    }
  }

  async #advance(): Promise<void> {
    this.store.advance(this.channel.listener);
    for (let hop = 0; hop < PROMISE_HOPS; hop++) await undefined;
    this.channel.tick();
    for (const { connections } of this.users) {
      for (const connection of connections) connection.deliverToClient(this.world.tick);
    }
    this.check();
    this.#countEvents();
  }

  #countEvents(): void {
    const { operations, told, crossings } = this.world.outbox;
    crossings.forEach(() => this.random.count("crossings"));
    for (const { reason } of operations) this.random.count(`${reason}Operations`);
    for (const { message } of told) if (message.type === "died") this.random.count("deaths");
  }

  /** A character that is not here is saved somewhere else on the island. */
  #playElsewhere(): void {
    const { characterId } = this.random.pick(this.users);
    if (this.store.queue.get(characterId)) return;
    const character = this.database.characters.get(characterId)!;
    const state = { ...character.state, position: somewhere(this.world.terrain, this.random) };
    this.database.characters.set(characterId, { ...character, state });
  }

  #command(): ChannelCommand {
    const { random } = this;
    const { characterId } = random.pick(this.users);
    if (random.chance(0.03)) return { kind: "maintenance", seconds: 0 };
    if (random.chance(0.5)) {
      const gift = {
        item: random.pick(ITEMS).key,
        refine: random.pick([0, 3]),
        count: random.pick([1, 50]),
      };
      this.#audit.gifts.push(gift);
      return { kind: "give", characterId, ...gift };
    }
    return random.pick<ChannelCommand>([
      { kind: "kick", characterId, reason: "kicked" },
      { kind: "unstick", characterId },
      { kind: "set_level", characterId, level: random.between(1, MAX_LEVEL) },
      { kind: "spawn_boss" },
    ]);
  }
}

export interface RunSettings {
  readonly ticks: number;
  readonly players: number;
  /** A folder to record the run in. */
  readonly record?: string;
}

interface Run {
  readonly seed: number;
  /** Includes the final ticks, in which everybody leaves. */
  readonly ticks: number;
  /** The last state hash. */
  readonly hash: number;
  readonly counts: Record<string, number>;
  readonly failure?: string;
}

/** How far a recording may fall behind a run that has no clock to wait for. */
const DISK_PERIOD_TICKS = 300;

export async function runSeed(seed: number, { ticks, players, record }: RunSettings): Promise<Run> {
  const simulation = new Simulation(seed, players);
  const { world, channel, random } = simulation;
  const log = createLog("simulate");
  await using recorder = channel.recorder = startRecording(world, seed, { record, log });
  let failure: string | undefined;
  try {
    while (world.tick < ticks) {
      await simulation.tick();
      if (world.tick % DISK_PERIOD_TICKS === 0) await recorder?.settled();
    }
    await simulation.finish();
  } catch (error) {
    failure = error instanceof Violation ? error.message : (error as Error).stack;
  }
  return { seed, ticks: world.tick, hash: hashWorld(world), counts: random.counts, failure };
}
