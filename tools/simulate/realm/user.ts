/** A dealer on an unreliable network, who keeps a log of what it is told. */

import type { Channel } from "../../../channel/channel.ts";
import { PROTOCOL_VERSION, ticksOf } from "../../../shared/constants.ts";
import type { ClientMessage } from "../../../shared/protocol/mod.ts";
import {
  type ClientLog,
  createClientLog,
  recordClient,
  recordSent,
} from "../../chaos/client_log.ts";
import type { Witness } from "../../chaos/compare.ts";
import { Dealer } from "../../chaos/dealer.ts";
import { SimulatedConnection } from "../connection.ts";
import type { FaultRandom } from "../fault_random.ts";

const ACTS_PER_TICK = 0.06;

export interface Surroundings {
  readonly random: FaultRandom;
  readonly names: readonly string[];
  /** Those that are running. */
  channels(): Channel[];
}

interface Tab {
  readonly channel: Channel;
  readonly connection: SimulatedConnection;
  readonly dealer: Dealer;
}

export class User implements Witness {
  readonly log: ClientLog = createClientLog();
  #tabs: Tab[] = [];

  constructor(readonly id: number, readonly name: string, private readonly around: Surroundings) {}

  get isPlaying(): boolean {
    return this.#tabs.length === 1 && this.#tabs[0].connection.session.player !== undefined;
  }

  /** Call before each tick. Once faults are suspended, it only stays connected. */
  act(): void {
    const { random } = this.around;
    this.#tabs = this.#tabs.filter(({ connection }) => !connection.session.isEnded);
    if (this.#tabs.length === 0 ? random.chance(0.1) : random.faultEvery("doubleLogins", 90)) {
      this.#connect();
    }
    for (const { channel, connection, dealer } of this.#tabs) {
      const { game, session } = connection;
      const { tick } = channel.world;
      // A trade is brief, and each of its steps is a place to be cut at.
      if (random.faultEvery("drops", game.trade ? 10 : 60)) session.closed();
      if (random.faultEvery("channelSwitches", 45)) connection.send({ type: "depart" });
      if (random.faultEvery("lineStalls", 200)) {
        connection.upStalledUntil = tick + random.between(1, ticksOf(4));
      }
      if (random.faultEvery("lineStalls", 200)) {
        connection.downStalledUntil = tick + random.between(1, ticksOf(4));
      }
      if (game.self && !random.isSuspended && random.chance(ACTS_PER_TICK * (game.trade ? 3 : 1))) {
        dealer.act();
      }
      connection.deliverToChannel(tick);
    }
  }

  /** Call after each tick. */
  read(): void {
    for (const { channel, connection } of this.#tabs) {
      connection.deliverToClient(channel.world.tick);
    }
  }

  /** Closes its pages. With `channel`, only those on that one, which is told nothing: it has died. */
  disconnect(channel?: Channel): void {
    if (!channel) this.#tabs.forEach(({ connection }) => connection.session.closed());
    this.#tabs = this.#tabs.filter((tab) => channel && tab.channel !== channel);
  }

  #connect(): void {
    const { random, names, channels } = this.around;
    const channel = random.pick(channels());
    if (!channel) return;
    const askedMs = performance.now();
    const connection = new SimulatedConnection(channel, this.id, () => performance.now());
    const { game } = connection;
    const send = (message: ClientMessage): void => {
      recordSent(this.log, game, message);
      connection.send(message);
    };
    recordClient(this.log, game, () => askedMs);
    this.#tabs.push({
      channel,
      connection,
      dealer: new Dealer(game, send, () => random.fraction(), names),
    });
    send({ type: "hello", version: PROTOCOL_VERSION, fingerprint: channel.fingerprint });
  }
}
