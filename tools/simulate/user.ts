/** A user on an unreliable network. Some play as bots do, and all send hostile requests. */

import type { Channel } from "../../channel/channel.ts";
import { PROTOCOL_VERSION } from "../../shared/constants.ts";
import { WEAPON_KINDS } from "../../shared/content/mod.ts";
import { type ClientMessage, encodeClientMessage } from "../../shared/protocol/mod.ts";
import { Brain } from "../bots/brain.ts";
import type { FaultRandom } from "./fault_random.ts";
import { SimulatedConnection } from "./connection.ts";
import { HostileRequests } from "./hostile_requests.ts";

/** Longer than the channel waits for a silent client. */
const LONGEST_STALL_TICKS = 400;

export interface Environment {
  readonly channel: Channel;
  readonly random: FaultRandom;
  readonly names: readonly string[];
}

interface Tab {
  readonly connection: SimulatedConnection;
  readonly hostile: HostileRequests;
  /** Without one, the user stands still and only sends hostile requests. */
  readonly brain?: Brain;
}

export class SimulatedUser {
  #tabs: Tab[] = [];

  constructor(private readonly environment: Environment, readonly characterId: number) {}

  get connections(): SimulatedConnection[] {
    return this.#tabs.map(({ connection }) => connection);
  }

  /** Call before each tick. */
  act(): void {
    const { channel, random } = this.environment;
    this.#tabs = this.#tabs.filter(({ connection }) => !connection.session.isEnded);
    const isAway = this.#tabs.length === 0;
    if (isAway ? random.chance(0.1) : random.faultEvery("doubleLogins", 120)) this.#connect();
    for (const tab of this.#tabs) {
      this.#injectNetworkFaults(tab.connection);
      if (tab.connection.game.self) this.#play(tab);
      tab.connection.deliverToChannel(channel.world.tick);
    }
  }

  #connect(): void {
    const { channel, random, names } = this.environment;
    const connection = new SimulatedConnection(channel, this.characterId);
    const character = { weapon: random.pick(WEAPON_KINDS), random: () => random.fraction() };
    const brain = random.chance(0.6)
      ? new Brain(connection.game, connection.send, character)
      : undefined;
    connection.game.subscribe(({ type }) =>
      type === "called" && connection.send({ type: "embark" })
    );
    this.#tabs.push({
      connection,
      brain,
      hostile: new HostileRequests(connection.game, random, names),
    });
    random.count("connections");
    if (random.fault("silentConnections", 0.03)) return;
    connection.send({ type: "hello", version: PROTOCOL_VERSION, fingerprint: channel.fingerprint });
  }

  #injectNetworkFaults(connection: SimulatedConnection): void {
    const { channel, random } = this.environment;
    const later = (): number =>
      channel.world.tick + random.between(1, random.pick([20, LONGEST_STALL_TICKS]));
    if (random.faultEvery("lineStalls", 120)) connection.upStalledUntil = later();
    if (random.faultEvery("lineStalls", 120)) connection.downStalledUntil = later();
    // Joining is brief and the likeliest time for a bug, so drops are more frequent then.
    if (random.faultEvery("drops", connection.session.player ? 90 : 5)) connection.session.closed();
  }

  #play({ connection, brain, hostile }: Tab): void {
    const { random } = this.environment;
    if (random.chance(0.01)) connection.send({ type: "setOut", tier: 1, daily: false });
    brain?.think();
    if (random.faultEvery("hostileRequests", brain ? 3 : 0.15)) connection.send(hostile.next());
    if (random.faultEvery("doubleSpends", brain ? 30 : 2)) {
      hostile.doubleSpend().forEach(connection.send);
    }
    if (random.faultEvery("garbage", 150)) connection.sendBytes(this.#garble(hostile.next()));
    if (random.faultEvery("floods", 400)) {
      for (let left = random.pick([100, 700]); left > 0; left--) connection.send(hostile.next());
    }
    if (random.chance(0.02)) {
      const move = !brain && random.chance(0.25) ? random.between(1, 255) : 0;
      connection.hold({ move, aim: random.between(0, 255), jump: !brain && random.chance(0.3) });
    }
  }

  #garble(message: ClientMessage): Uint8Array {
    const { random } = this.environment;
    const bytes = encodeClientMessage(message);
    bytes[random.between(0, bytes.length - 1)] = random.between(0, 255);
    return random.chance(0.5) ? bytes : bytes.subarray(0, random.between(0, bytes.length));
  }
}
