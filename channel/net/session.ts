/** One connection: its handshake, its limits, and the frame that it is sent each tick. */

import { PROTOCOL_VERSION, TICK_HZ, ticksOf } from "../../shared/constants.ts";
import {
  type ByeCode,
  type ClientMessage,
  type ClientMessageOf,
  decodeClientMessage,
  MalformedError,
  notice,
  type NoticeCode,
  type ServerMessage,
  writeMessage,
  Writer,
} from "../../shared/protocol/mod.ts";
import { answerTo } from "../answers.ts";
import { type RateLimit, RateLimiter } from "../rate_limit.ts";
import { type Entry, REQUESTS } from "../requests.ts";
import { isAlive } from "../sim/entities/entities.ts";
import type { Player, Request, World } from "../sim/mod.ts";
import type { SocialMessage } from "../social/mod.ts";
import type { Snapshots } from "./snapshots.ts";
import type { Link, LinkHandler } from "./transports/transport.ts";

const HELLO_LIMIT_TICKS = ticksOf(10);
/** A client this far behind has stopped reading. Its socket wouldn't show that for minutes. */
const ACK_LIMIT_TICKS = ticksOf(10);
/** Catches a client that acknowledges ticks which it hasn't read. */
const MAX_UNSENT_BYTES = 256 * 1024;
/** Keeps proxies from closing a quiet socket, and tells the client that we are alive. */
const KEEP_ALIVE_TICKS = ticksOf(1);
/** Input that has not changed reaches the simulation only this often, however often it is sent. */
const REPEAT_TICKS = ticksOf(0.2);

/** Messages of any kind: more closes the connection. The burst covers a stall of the network. */
const MESSAGES: RateLimit = { burst: 600, refillMs: 1000 / 120 };

/** What a session needs of its channel. */
export interface SessionHost {
  readonly world: World;
  readonly snapshots: Snapshots;
  readonly fingerprint: number;
  greeted(session: Session): void;
  simulate(characterId: number, request: Request): void;
  serve(characterId: number, request: SocialMessage): void;
  /** Called once, however it ends. */
  ended(session: Session): void;
}

const frame = new Writer(4096);
/** A pool: a session holds a writer only while messages wait for its next frame. */
const spareWriters: Writer[] = [];
/** The last message that any session was sent, so that one for many is encoded once. */
const last: { message?: ServerMessage; readonly bytes: Writer } = { bytes: new Writer() };

export class Session implements LinkHandler {
  /** Set from the welcome until the character leaves the world. */
  player?: Player;
  /** A copy of `player.id`, so that writing a frame needn't load the player object. */
  entityId = 0;
  /** Of the world that its player is in. */
  snapshots: Snapshots;

  readonly #host: SessionHost;
  readonly #link: Link;
  readonly #onEnded?: () => void;
  /** What goes before and after the entities of the next frame. Most frames have neither. */
  #welcome?: ServerMessage;
  #messages?: Writer;
  /** Oldest first. */
  #receipts?: { readonly tick: number; readonly callback: () => void }[];
  readonly #limiter = new RateLimiter();
  #state: "greeting" | "open" | "ended" = "greeting";
  #acknowledgedAt: number;
  #sentAt: number;
  /** What the simulation was last told is held, and when. */
  #held = -1;
  #heldAt = 0;

  constructor(host: SessionHost, link: Link, readonly characterId: number, onEnded?: () => void) {
    this.#onEnded = onEnded;
    this.#host = host;
    this.#link = link;
    this.snapshots = host.snapshots;
    this.#acknowledgedAt = this.#sentAt = host.world.tick;
  }

  get isEnded(): boolean {
    return this.#state === "ended";
  }

  /** The ids of the entities that its player has been told of. */
  get view(): Uint16Array {
    return this.snapshots.views.of(this.entityId);
  }

  get #nowMs(): number {
    return this.#host.world.tick * 1000 / TICK_HZ;
  }

  /** Into the channel, and again whenever the player crosses to another of its worlds. */
  welcome(player: Player, channel: number, snapshots: Snapshots = this.snapshots): void {
    const { tick, terrain: { zone, seed, islet = false } } = snapshots.world;
    const again = this.player !== undefined;
    if (!again) this.#acknowledgedAt = tick;
    this.player = player;
    this.entityId = player.id;
    this.snapshots = snapshots;
    snapshots.welcome(player.id);
    const more = (islet || again) && { islet, again };
    this.#welcome = { type: "welcome", id: player.id, channel, zone, seed, ...more };
  }

  /** Queues a message for the next frame. */
  send(message: ServerMessage): void {
    if (this.isEnded) return;
    if (message !== last.message) {
      last.bytes.length = 0;
      writeMessage(last.bytes, last.message = message);
    }
    (this.#messages ??= spareWriters.pop() ?? new Writer()).append(last.bytes);
  }

  /** Calls back once the client has acknowledged a frame that holds all that is queued now. */
  whenReceived(callback: () => void): void {
    (this.#receipts ??= []).push({ tick: this.#host.world.tick + 1, callback });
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
    if (!this.#limiter.take(MESSAGES, this.#nowMs)) this.bye("flooding");
  }

  receive(bytes: Uint8Array): void {
    if (this.isEnded) return;
    if (!this.#limiter.take(MESSAGES, this.#nowMs)) return this.bye("flooding");
    try {
      this.#route(decodeClientMessage(bytes));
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

  greet({ version, fingerprint }: ClientMessageOf<"hello">): void {
    if (version !== PROTOCOL_VERSION) return this.bye("wrongVersion");
    if (fingerprint !== this.#host.fingerprint) return this.bye("wrongTerrain");
    this.#state = "open";
    this.#host.greeted(this);
  }

  #route(message: ClientMessage): void {
    const { type } = message;
    if ((type === "hello") !== (this.#state === "greeting")) return this.bye("malformed");
    const entry = REQUESTS[type] as Entry<ClientMessage>;
    if ("connection" in entry) {
      if (message.requestId !== undefined) return this.bye("malformed");
      return entry.connection(this, message);
    }
    if (this.player === undefined) {
      if (message.requestId !== undefined) this.#refuse(message, "busy");
      return;
    }
    if (type === "input" && !this.#acknowledge(message)) return;
    if (entry.limit && !this.#limiter.take(entry.limit, this.#nowMs)) {
      return this.#refuse(message, "tooFast");
    }
    if ("simulation" in entry) return this.#host.simulate(this.characterId, message as Request);
    if (!entry.whileDead && !isAlive(this.snapshots.world, this.entityId)) {
      return this.#refuse(message, "dead");
    }
    this.#host.serve(this.characterId, message as SocialMessage);
  }

  /** Takes an input frame's acknowledgement. Returns whether the simulation needs the frame. */
  #acknowledge(input: ClientMessageOf<"input">): boolean {
    const { tick } = this.#host.world;
    this.#acknowledgedAt = Math.max(this.#acknowledgedAt, tick - (tick - input.ack & 0xffff));
    while (this.#receipts?.length && this.#receipts[0].tick <= this.#acknowledgedAt) {
      this.#receipts.shift()!.callback();
    }
    const held = input.move | input.aim << 8;
    const isRepeat = held === this.#held && !input.buttons && tick < this.#heldAt + REPEAT_TICKS;
    if (isRepeat) return input.requestId !== undefined;
    this.#held = held;
    this.#heldAt = tick;
    return true;
  }

  #refuse(request: ClientMessage, code: NoticeCode): void {
    for (const message of answerTo(request, notice(code))) this.send(message);
  }

  #hasStalled(): boolean {
    const { world } = this.#host;
    const silentTicks = world.tick - this.#acknowledgedAt;
    if (this.#state === "greeting") return silentTicks > HELLO_LIMIT_TICKS;
    if (this.player !== undefined && silentTicks > ACK_LIMIT_TICKS) return true;
    return world.isTurnOf(this.characterId, TICK_HZ) && this.#link.unsentBytes() > MAX_UNSENT_BYTES;
  }

  #sendFrame(): number {
    const { snapshots } = this;
    const { world } = this.#host;
    frame.length = 0;
    frame.u16(world.tick);
    const emptyLength = frame.length;
    if (this.#welcome) writeMessage(frame, this.#welcome);
    if (this.player !== undefined) snapshots.write(frame, this.entityId);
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
