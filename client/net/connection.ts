import { PROTOCOL_VERSION, TICK_SECONDS } from "../../shared/constants.ts";
import {
  type ByeCode,
  type ClientMessage,
  encodeClientMessage,
  MalformedError,
  subprotocolsFor,
} from "../../shared/protocol/mod.ts";
import { terrainFingerprint } from "../../shared/terrain/mod.ts";
import type { Game, GameEvent } from "./game.ts";
import type { InputSender } from "./input_sender.ts";
import { type Answer, PendingRequests, type Request } from "./requests.ts";

/** A channel sends at least once a second, so this much silence means that it is gone. */
const SILENCE_LIMIT_MS = 8000;
const PING_INTERVAL_MS = 2000;

/** The channel's reason, or `lost` when it gave none. */
export type Ending = ByeCode | "lost";

/** Running totals, and the latest round trip. */
export interface Traffic {
  frames: number;
  bytes: number;
  pingMs: number;
}

let fingerprint: number | undefined;

/** One socket to one channel, from the handshake to its end. */
export class Connection {
  readonly ended: Promise<Ending>;
  readonly #socket: WebSocket;
  readonly #game: Game;
  readonly #input: InputSender;
  readonly #traffic: Traffic;
  readonly #requests = new PendingRequests();
  #end!: (ending: Ending) => void;
  #welcomed = false;
  #receivedMs: number;
  #pingedMs = 0;

  constructor(url: string, ticket: string, game: Game, input: InputSender, traffic: Traffic) {
    this.#game = game;
    this.#input = input;
    this.#traffic = traffic;
    this.#receivedMs = game.nowMs();
    const socket = this.#socket = new WebSocket(url, subprotocolsFor(ticket));
    const timer = setInterval(() => this.#onTimer(), TICK_SECONDS * 1000);
    const unsubscribe = game.subscribe((event) => this.#onEvent(event));
    this.ended = new Promise((resolve) => {
      this.#end = (ending) => {
        this.#welcomed = false;
        clearInterval(timer);
        unsubscribe();
        this.#requests.disconnect();
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
        resolve(ending);
      };
    });
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      fingerprint ??= terrainFingerprint();
      this.#write({ type: "hello", version: PROTOCOL_VERSION, fingerprint });
    };
    socket.onmessage = (event) => this.#receive(new Uint8Array(event.data));
    socket.onclose = () => this.#end("lost");
  }

  /** Does nothing before the welcome or after the end. */
  send(message: ClientMessage): void {
    if (this.#welcomed) this.#write(message);
  }

  request(request: Request): Promise<Answer> | undefined {
    return this.#welcomed ? this.#requests.add(request, (sent) => this.#write(sent)) : undefined;
  }

  sendDueInput(): void {
    if (!this.#welcomed) return;
    const frame = this.#input.poll(this.#game.nowMs(), this.#game.tick);
    if (frame) this.#write(frame);
  }

  close(): void {
    this.#end("lost");
  }

  #write(message: ClientMessage): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(encodeClientMessage(message));
  }

  #receive(frame: Uint8Array): void {
    this.#receivedMs = this.#game.nowMs();
    this.#traffic.frames++;
    this.#traffic.bytes += frame.length;
    try {
      this.#game.receive(frame);
    } catch (error) {
      if (!(error instanceof MalformedError)) throw error;
      this.#end("malformed");
    }
    // Acknowledged here and not only from the timer, which a hidden tab throttles.
    this.sendDueInput();
  }

  #onEvent(event: GameEvent): void {
    this.#requests.receive(event);
    if (event.type === "welcome") this.#welcomed = true;
    if (event.type === "bye") this.#end(event.code);
    if (event.type === "pong") this.#traffic.pingMs = this.#game.nowMs() - event.stamp & 0xffff;
  }

  #onTimer(): void {
    const nowMs = this.#game.nowMs();
    if (nowMs - this.#receivedMs > SILENCE_LIMIT_MS) return this.#end("lost");
    this.sendDueInput();
    if (nowMs - this.#pingedMs < PING_INTERVAL_MS) return;
    this.#pingedMs = nowMs;
    this.send({ type: "ping", stamp: nowMs & 0xffff });
  }
}
