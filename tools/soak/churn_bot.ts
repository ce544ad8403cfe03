/**
 * A bot that keeps joining and leaving. It plays as any bot does and decodes all that it is sent,
 * but reads its socket only when it acts, which costs far less than waking for every frame.
 */

import { Opcode } from "../../channel/net/transports/frames.ts";
import { Game, siteTickets, type TicketSource } from "../../client/net/mod.ts";
import type { BotAccount } from "../../platform/accounts/mod.ts";
import { PROTOCOL_VERSION } from "../../shared/constants.ts";
import { WEAPON_KINDS } from "../../shared/content/mod.ts";
import { NO_HEADING } from "../../shared/heading.ts";
import {
  type ClientMessage,
  encodeClientMessage,
  subprotocolsFor,
} from "../../shared/protocol/mod.ts";
import { terrainFingerprint } from "../../shared/terrain/mod.ts";
import { LoadSocket } from "../bench/load/socket.ts";
import { Brain } from "../bots/mod.ts";

/** Each leaves something different behind for the channel to clear up. */
const WAYS_TO_LEAVE = [
  "close",
  "close",
  "depart",
  "hang up",
  "fall silent",
  "log in again",
] as const;
/** Of all tickets, this share is never used, and as many are used without a hello. */
const FALSE_START_SHARE = 0.03;
/** Longer than a channel waits for a hello or an acknowledgement. */
const SILENCE_MS = 20_000;

export interface Pace {
  /** The means. Each stay and absence is from half of it to one and a half times. */
  readonly stayMs: number;
  readonly awayMs: number;
}

interface Connection {
  readonly socket: LoadSocket;
  readonly game: Game;
  readonly brain: Brain;
  send(message: ClientMessage): void;
}

export class ChurnBot {
  joins = 0;
  readonly #tickets: TicketSource;
  readonly #fingerprint = terrainFingerprint();
  #stay?: Connection;
  #isJoining = false;
  #changeAtMs: number;
  /** Sockets that it has stopped using, each with the time at which it closes its own end. */
  readonly #abandoned = new Map<LoadSocket, number>();

  constructor(
    account: BotAccount,
    siteUrl: string,
    private readonly pace: Pace,
    private readonly random: () => number,
  ) {
    this.#tickets = siteTickets(siteUrl, account.cookie);
    this.#changeAtMs = performance.now() + pace.awayMs * random();
  }

  get isGone(): boolean {
    return !this.#stay && !this.#isJoining && this.#abandoned.size === 0;
  }

  /** Call once or twice a second. While `isOver`, it leaves and stays away. */
  update(isOver: boolean): void {
    const nowMs = performance.now();
    for (const [socket, closeAtMs] of this.#abandoned) {
      if (nowMs >= closeAtMs || socket.ending !== undefined) {
        socket.close("abandoned");
        this.#abandoned.delete(socket);
      }
    }
    const isDue = nowMs >= this.#changeAtMs;
    if (this.#stay === undefined) {
      if (isDue && !isOver && !this.#isJoining) this.#join();
    } else if (isDue || isOver || this.#stay.socket.ending !== undefined) {
      this.#leave(this.#stay, isOver);
    } else {
      const { socket, game, brain, send } = this.#stay;
      send({
        type: "input",
        seq: 0,
        move: NO_HEADING,
        aim: NO_HEADING,
        buttons: 0,
        ack: game.tick,
      });
      brain.think();
      socket.wake();
    }
  }

  async #join(): Promise<void> {
    this.#isJoining = true;
    this.#stay = await this.#connect().catch(() => undefined);
    this.#isJoining = false;
    this.#changeIn(this.#stay ? this.pace.stayMs : this.pace.awayMs / 4);
  }

  async #connect(): Promise<Connection | undefined> {
    const answer = await this.#tickets(undefined);
    if (!("ticket" in answer) || this.random() < FALSE_START_SHARE) return;
    const socket = await LoadSocket.open(new URL(answer.url), subprotocolsFor(answer.ticket));
    if (this.random() < FALSE_START_SHARE) return this.#abandon(socket, SILENCE_MS);
    const send = (message: ClientMessage): void => socket.send(encodeClientMessage(message));
    const game = new Game();
    const weapon = WEAPON_KINDS[this.joins % WEAPON_KINDS.length];
    const brain = new Brain(game, send, { weapon, random: this.random });
    game.subscribe(({ type }) => {
      if (type === "welcome") this.joins++;
      if (type === "bye") socket.close("told to go");
    });
    send({ type: "hello", version: PROTOCOL_VERSION, fingerprint: this.#fingerprint });
    socket.listen((frame) => game.receive(frame), () => game.self !== undefined);
    return { socket, game, brain, send };
  }

  #leave({ socket, send }: Connection, isOver: boolean): void {
    const way = isOver ? "close" : WAYS_TO_LEAVE[Math.floor(this.random() * WAYS_TO_LEAVE.length)];
    this.#stay = undefined;
    if (way === "close") socket.send(new Uint8Array(), Opcode.Close);
    if (way === "depart") send({ type: "depart" });
    this.#abandon(socket, way === "fall silent" ? SILENCE_MS : way === "hang up" ? 0 : 2000);
    this.#changeIn(way === "log in again" ? 0 : this.pace.awayMs);
  }

  #abandon(socket: LoadSocket, closeInMs: number): undefined {
    this.#abandoned.set(socket, performance.now() + Math.min(closeInMs, this.pace.stayMs));
  }

  #changeIn(meanMs: number): void {
    this.#changeAtMs = performance.now() + meanMs * (0.5 + this.random());
  }
}
