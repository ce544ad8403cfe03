import type { ClientMessage } from "../../shared/protocol/mod.ts";
import { Connection, type Ending, type Traffic } from "./connection.ts";
import { Game } from "./game.ts";
import { type Input, InputSender } from "./input_sender.ts";
import type { TicketAnswer, TicketSource } from "./tickets.ts";

const QUEUE_POLL_MS = 1000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;

/** Joining again would be refused again, or would throw out the player's other window. */
const FINAL_ENDINGS: readonly Ending[] = [
  "wrongVersion",
  "wrongTerrain",
  "malformed",
  "replaced",
  "kicked",
  "banned",
];

/** A `reason` is an `Ending`, an error code of `/api/join`, `unreachable`, or `stopped`. */
export type Status =
  | { readonly state: "joining" | "playing" }
  | { readonly state: "queued"; readonly position: number }
  | {
    readonly state: "retrying";
    readonly reason: string;
    readonly attempt: number;
    readonly delayMs: number;
  }
  | { readonly state: "ended"; readonly reason: string };

export interface ClientOptions {
  readonly tickets: TicketSource;
  /** The channel to try first. */
  readonly channel?: number;
  readonly onStatus?: (status: Status) => void;
}

/** Keeps one player in the world: joins, queues, follows moves and reconnects with back-off. */
export class GameClient {
  readonly game: Game = new Game();
  readonly traffic: Traffic = { frames: 0, bytes: 0, pingMs: 0 };
  status: Status = { state: "joining" };

  readonly #options: ClientOptions;
  readonly #input = new InputSender();
  #connection?: Connection;
  #channel?: number;
  #failures = 0;
  #stopped = false;
  #wake?: () => void;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.#channel = options.channel;
    this.game.subscribe((event) => {
      if (event.type === "frame" && this.#connection && this.status.state === "joining") {
        this.#arrive();
      }
    });
  }

  /** Plays until `stop` or a final refusal, and gives the reason. It may then be run again. */
  async run(): Promise<string> {
    this.#stopped = false;
    let reason: string | undefined;
    while (reason === undefined && !this.#stopped) reason = await this.#attempt();
    reason ??= "stopped";
    this.#report({ state: "ended", reason });
    return reason;
  }

  stop(): void {
    this.#stopped = true;
    this.#connection?.close();
    this.#wake?.();
  }

  /** Cuts short the wait before the next attempt. */
  retryNow(): void {
    this.#wake?.();
  }

  /** Dropped unless playing: a click made before a reconnection would surprise after it. */
  send(message: ClientMessage): void {
    this.#connection?.send(message);
  }

  setInput(input: Input): void {
    this.#input.set(input);
    this.#connection?.sendDueInput();
  }

  /** Moves to another channel of this zone, unless this one refuses with a notice. */
  switchChannel(channel: number): void {
    this.#channel = channel;
    this.send({ type: "depart" });
  }

  /** One ticket and one connection. Gives a reason if there is to be no other. */
  async #attempt(): Promise<string | undefined> {
    const answer = await this.#options.tickets(this.#channel).catch(
      (): TicketAnswer => ({ error: "unreachable", final: false }),
    );
    if (this.#stopped) return;
    if ("position" in answer) {
      this.#report({ state: "queued", position: answer.position });
      return this.#pause(QUEUE_POLL_MS);
    }
    const chosen = this.#channel !== undefined;
    this.#channel = undefined;
    if ("error" in answer) {
      // The chosen channel may be the trouble: any other is better than none.
      if (chosen) return;
      return answer.final ? answer.error : this.#backOff(answer.error);
    }
    const ending = await this.#play(answer.url, answer.ticket);
    if (FINAL_ENDINGS.includes(ending)) return ending;
    if (ending !== "moved" && !this.#stopped) return this.#backOff(ending);
  }

  async #play(url: string, ticket: string): Promise<Ending> {
    this.#report({ state: "joining" });
    this.game.entities.clear();
    this.#connection = new Connection(url, ticket, this.game, this.#input, this.traffic);
    const ending = await this.#connection.ended;
    this.#connection = undefined;
    if (ending === "moved") this.#report({ state: "joining" });
    return ending;
  }

  #arrive(): void {
    if (!this.game.self) return;
    this.#failures = 0;
    this.#report({ state: "playing" });
  }

  #backOff(reason: string): Promise<undefined> {
    const ceilingMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Spread out, so that a dead channel's players don't all knock at once.
    const delayMs = Math.round(ceilingMs * (0.5 + Math.random() / 2));
    this.#report({ state: "retrying", reason, attempt: this.#failures, delayMs });
    return this.#pause(delayMs);
  }

  #pause(ms: number): Promise<undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#wake?.(), ms);
      this.#wake = () => {
        clearTimeout(timer);
        this.#wake = undefined;
        resolve(undefined);
      };
    });
  }

  #report(status: Status): void {
    this.status = status;
    this.#options.onStatus?.(status);
  }
}
