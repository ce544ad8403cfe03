/** One connection: its handshake, its limits, and the frame that it is sent each tick. */

import { PROTOCOL_VERSION, TICK_HZ, ticksOf } from "../../shared/constants.ts";
import { NO_HEADING } from "../../shared/heading.ts";
import {
  type ByeCode,
  type ClientMessage,
  decodeClientMessage,
  MalformedError,
  notice,
  type ServerMessage,
  writeMessage,
  Writer,
} from "../../shared/protocol/mod.ts";
import type { Player, World } from "../sim/mod.ts";
import { TokenBucket } from "../token_bucket.ts";
import type { Snapshots } from "./snapshots.ts";
import type { Link, LinkHandler } from "./transports/transport.ts";

const HELLO_LIMIT_TICKS = ticksOf(10);
/** A client this far behind has stopped reading. Its socket wouldn't show that for minutes. */
const ACK_LIMIT_TICKS = ticksOf(10);
/** For one that acknowledges ticks which it hasn't read. */
const MAX_UNSENT_BYTES = 256 * 1024;
/** Keeps proxies from closing a quiet socket, and tells the client that we are alive. */
const KEEP_ALIVE_TICKS = ticksOf(1);
/** A run of input frames with nothing held reaches the simulation only this often. */
const IDLE_REPEAT_TICKS = ticksOf(0.2);

/** Messages of any kind: more closes the connection. The burst covers a stall of the network. */
const MESSAGES = { burst: 600, refillMs: 1000 / 120 };
/** Messages other than input frames: more is refused with a notice. */
const REQUESTS = { burst: 40, refillMs: 1000 / 20 };

export type Play = Exclude<ClientMessage, { type: "hello" | "ping" }>;

/** What a session needs of its channel. */
export interface SessionHost {
  readonly world: World;
  readonly snapshots: Snapshots;
  readonly fingerprint: number;
  greeted(session: Session): void;
  received(session: Session, message: Play): void;
  /** Called once, however it ends. */
  ended(session: Session): void;
}

const frame = new Writer(4096);
/** A session has one only while messages wait for its next frame. */
const spareWriters: Writer[] = [];

export class Session implements LinkHandler {
  /** Set from the welcome until the character leaves the world. */
  player?: Player;

  readonly #host: SessionHost;
  readonly #link: Link;
  readonly #onEnded?: () => void;
  /** The player's, kept here so that a tick with nothing more to send reads no other object. */
  #entityId = 0;
  /** What goes before and after the entities of the next frame. Most frames have neither. */
  #welcome?: ServerMessage;
  #messages?: Writer;
  readonly #messageAllowance = new TokenBucket(MESSAGES.burst, MESSAGES.refillMs);
  readonly #requestAllowance = new TokenBucket(REQUESTS.burst, REQUESTS.refillMs);
  #state: "greeting" | "open" | "ended" = "greeting";
  #acknowledgedAt: number;
  #sentAt: number;
  #idleUntil = 0;

  constructor(host: SessionHost, link: Link, readonly characterId: number, onEnded?: () => void) {
    this.#onEnded = onEnded;
    this.#host = host;
    this.#link = link;
    this.#acknowledgedAt = this.#sentAt = host.world.tick;
  }

  get isEnded(): boolean {
    return this.#state === "ended";
  }

  /** The ids of the entities that its player has been told of. */
  get view(): Uint16Array {
    return this.#host.snapshots.views.of(this.#entityId);
  }

  get #nowMs(): number {
    return this.#host.world.tick * 1000 / TICK_HZ;
  }

  welcome(player: Player, channel: number): void {
    const { tick, terrain: { zone, seed } } = this.#host.world;
    this.player = player;
    this.#entityId = player.id;
    this.#host.snapshots.welcome(player.id);
    this.#acknowledgedAt = tick;
    this.#welcome = { type: "welcome", id: player.id, channel, zone, seed };
  }

  /** Queues a message for the next frame. */
  send(message: ServerMessage): void {
    if (!this.isEnded) writeMessage(this.#messages ??= spareWriters.pop() ?? new Writer(), message);
  }

  /** Sends what is queued and the reason, and closes. */
  bye(code: ByeCode): void {
    if (this.isEnded) return;
    this.send({ type: "bye", code });
    this.player = undefined;
    this.#sendFrame();
    this.#link.close();
    this.closed();
  }

  closed(): void {
    if (this.isEnded) return;
    this.#state = "ended";
    this.#onEnded?.();
    this.#host.ended(this);
  }

  pinged(): void {
    if (!this.#messageAllowance.take(this.#nowMs)) this.bye("flooding");
  }

  receive(bytes: Uint8Array): void {
    if (this.isEnded) return;
    if (!this.#messageAllowance.take(this.#nowMs)) return this.bye("flooding");
    try {
      const message = decodeClientMessage(bytes);
      if (this.#state === "greeting") this.#greet(message);
      else this.#route(message);
    } catch (error) {
      if (!(error instanceof MalformedError)) throw error;
      this.bye("malformed");
    }
  }

  /** Call once after each step. Gives the number of bytes sent. */
  flush(): number {
    if (!this.#hasStalled()) return this.#sendFrame();
    this.bye("timedOut");
    return 0;
  }

  #greet(message: ClientMessage): void {
    if (message.type !== "hello") return this.bye("malformed");
    if (message.version !== PROTOCOL_VERSION) return this.bye("wrongVersion");
    if (message.fingerprint !== this.#host.fingerprint) return this.bye("wrongTerrain");
    this.#state = "open";
    this.#host.greeted(this);
  }

  #route(message: ClientMessage): void {
    if (message.type === "hello") return this.bye("malformed");
    if (message.type === "ping") return this.send({ type: "pong", stamp: message.stamp });
    if (this.player === undefined) return;
    if (message.type === "input") {
      const { tick } = this.#host.world;
      this.#acknowledgedAt = Math.max(this.#acknowledgedAt, tick - (tick - message.ack & 0xffff));
      const isIdle = message.move === NO_HEADING && message.aim === NO_HEADING && !message.buttons;
      if (isIdle && tick < this.#idleUntil) return;
      this.#idleUntil = isIdle ? tick + IDLE_REPEAT_TICKS : 0;
    } else if (!this.#requestAllowance.take(this.#nowMs)) {
      return this.send(notice("tooFast"));
    }
    this.#host.received(this, message);
  }

  #hasStalled(): boolean {
    const { world } = this.#host;
    const silentTicks = world.tick - this.#acknowledgedAt;
    if (this.#state === "greeting") return silentTicks > HELLO_LIMIT_TICKS;
    if (this.player !== undefined && silentTicks > ACK_LIMIT_TICKS) return true;
    return world.isTurnOf(this.characterId, TICK_HZ) && this.#link.unsentBytes() > MAX_UNSENT_BYTES;
  }

  #sendFrame(): number {
    const { world, snapshots } = this.#host;
    frame.length = 0;
    frame.u16(world.tick);
    const emptyLength = frame.length;
    if (this.#welcome) writeMessage(frame, this.#welcome);
    if (this.player !== undefined) snapshots.write(frame, this.#entityId);
    if (this.#messages) {
      frame.append(this.#messages);
      this.#messages.length = 0;
      spareWriters.push(this.#messages);
    }
    this.#welcome = this.#messages = undefined;
    if (frame.length === emptyLength && world.tick - this.#sentAt < KEEP_ALIVE_TICKS) return 0;
    this.#sentAt = world.tick;
    this.#link.send(frame.view());
    return frame.length;
  }
}
