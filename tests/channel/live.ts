/** One real channel process, and bare sockets to it. */

import assert from "node:assert/strict";
import { Game } from "../../client/net/mod.ts";
import { InputSender } from "../../client/net/input_sender.ts";
import { issueTicket } from "../../platform/channels/tickets.ts";
import { PROTOCOL_VERSION } from "../../shared/constants.ts";
import { encodeClientMessage, subprotocolsFor } from "../../shared/protocol/mod.ts";
import { terrainFingerprint } from "../../shared/terrain/mod.ts";
import { spawnChannel } from "../support/channel.ts";
import { addCharacter } from "../support/characters.ts";
import { until } from "../support/wait.ts";
import { upgradeRequest } from "../support/websocket.ts";
import { Wire } from "./wire.ts";

export const HELLO = {
  type: "hello",
  version: PROTOCOL_VERSION,
  fingerprint: terrainFingerprint(),
};

export async function startChannel(fresh, transport) {
  const { database } = fresh;
  const spawned = await spawnChannel(fresh, { transport }, {
    env: { LOG_LEVEL: "error" },
    stderr: "null",
  });
  const { id, port, child } = spawned;
  const channel = {
    child,
    port,
    async ticket() {
      const name = `p${crypto.randomUUID().slice(0, 8)}`;
      return await issueTicket(database, await addCharacter(database, name), id);
    },
    async connect(ticket) {
      const guest = new Guest(port, ticket ?? await channel.ticket());
      await until(() => guest.socket.readyState !== WebSocket.CONNECTING);
      return guest;
    },
    /** A player who is in the world, and acknowledges what it is sent. */
    async play() {
      const guest = await channel.connect();
      guest.send(HELLO);
      await until(() => guest.game.self);
      return guest;
    },
    [Symbol.asyncDispose]: () => spawned[Symbol.asyncDispose](),
  };
  return channel;
}

export class Guest {
  game = new Game();
  input = new InputSender();
  /** The tick of each frame. */
  ticks = [];
  wasOpen = false;
  isReading = true;

  constructor(port, ticket) {
    const socket = this.socket = new WebSocket(`ws://127.0.0.1:${port}/`, subprotocolsFor(ticket));
    let reason = "lost";
    this.game.subscribe((event) => event.type === "bye" && (reason = event.code));
    this.ended = new Promise((resolve) => socket.onclose = () => resolve(reason));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.wasOpen = true;
    socket.onmessage = ({ data }) => {
      this.game.receive(new Uint8Array(data));
      this.ticks.push(this.game.tick);
      const frame = this.isReading && this.game.self &&
        this.input.poll(performance.now(), this.game.tick);
      if (frame) this.send(frame);
    };
  }

  send(message) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(encodeClientMessage(message));
  }

  /** Keeps jumping and turning, so that every tick has news for it. */
  fidget() {
    this.game.subscribe(({ type }) => {
      if (type === "frame") {
        this.input.set({ move: 1 + this.game.tick * 8 % 255, aim: 0, jump: true });
      }
    });
  }
}

/** A connection that has been upgraded, for frames that no WebSocket client would write. */
export async function upgradeByHand(channel) {
  const wire = await Wire.open(channel.port);
  assert.equal(await wire.ask(upgradeRequest(await channel.ticket())), 101);
  return wire;
}
