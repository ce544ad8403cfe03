import { CONTENT_HASH, usePacks } from "../../shared/content/mod.ts";
import type { ClientMessage } from "../../shared/protocol/mod.ts";
import { Connection, type Ending, type Traffic } from "./connection.ts";
import { Game } from "./game.ts";
import { type Input, InputSender } from "./input_sender.ts";
import type { Answer, ReplyTo, Request } from "./requests.ts";
import type { TicketAnswer, TicketSource } from "./tickets.ts";

const QUEUE_POLL_MS = 1000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
/** Shorter, because a player who waits for a channel to open delays those behind in its queue. */
const LONGEST_NO_CHANNEL_RETRY_MS = 2000;
/** How many times a returning player polls their last channel's queue before taking any other. */
const RETURN_POLLS = 3;

/** Joining again would be refused again, or would disconnect the player's other window. */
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
  | { readonly state: "joining" }
  | {
    readonly state: "playing";
    /** The reason why this is not the channel that the options asked for. */
    readonly missed?: string;
    /** The last channel stopped without its final save, so the last seconds there are lost. */
    readonly unsaved?: true;
  }
  | {
    readonly state: "queued";
    readonly position: number;
    /** Set while waiting for one chosen channel. */
    readonly channel?: number;
  }
  | {
    readonly state: "retrying";
    readonly reason: string;
    readonly attempt: number;
    readonly delayMs: number;
  }
  | { readonly state: "ended"; readonly reason: string };

export interface ClientOptions {
  readonly tickets: TicketSource;
  /** The channel to try first, and to queue for if it is full. */
  readonly channel?: number;
  /** Without `channel`, the one to return to if it has room. */
  readonly lastChannel?: number;
  readonly onStatus?: (status: Status) => void;
}

/** The channel that the next ticket is asked for. */
interface Preference {
  readonly channel: number;
  /** How many more times it is asked for, if it is full. */
  pollsLeft: number;
}

function choiceOf(channel: number | undefined): Preference | undefined {
  return channel === undefined ? undefined : { channel, pollsLeft: Infinity };
}

function returnTo(channel: number | undefined): Preference | undefined {
  return channel === undefined ? undefined : { channel, pollsLeft: RETURN_POLLS };
}

/** Keeps one player in the world: joins, queues, follows moves and reconnects with back-off. */
export class GameClient {
  readonly game: Game = new Game();
  readonly traffic: Traffic = { frames: 0, bytes: 0, pingMs: 0 };
  status: Status = { state: "joining" };

  readonly #options: ClientOptions;
  readonly #input = new InputSender();
  #connection?: Connection;
  #preference?: Preference;
  /** For the next `playing` status. */
  #arrivalNotes: { missed?: string; unsaved?: true } = {};
  #failures = 0;
  #stopped = false;
  #wake?: () => void;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.#preference = choiceOf(options.channel) ?? returnTo(options.lastChannel);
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

  /** Sends a request with an id, and resolves with its answer. A refusal brings no notice. */
  request<R extends Request>(request: R): Promise<Answer<ReplyTo<R>>> {
    const answer = this.#connection?.request(request) ?? Promise.resolve({ type: "disconnected" });
    return answer as Promise<Answer<ReplyTo<R>>>;
  }

  setInput(input: Input): void {
    this.#input.set(input);
    this.#connection?.sendDueInput();
  }

  /** Moves to another channel of this zone, unless this one refuses with a notice. */
  switchChannel(channel: number): void {
    this.#preference = choiceOf(channel);
    this.send({ type: "depart" });
  }

  /** Has the next move, such as a ferry's, end on this channel if it has room. */
  preferChannel(channel: number): void {
    this.#preference = returnTo(channel);
  }

  /** Stops waiting for a chosen channel, and keeps the place in the queue. */
  takeAnyChannel(): void {
    this.#preference = undefined;
    this.retryNow();
  }

  /** Gets one ticket and plays one connection. Returns a reason if the client must not try again. */
  async #attempt(): Promise<string | undefined> {
    const preference = this.#preference;
    const answer = await this.#options.tickets(preference?.channel).catch(
      (): TicketAnswer => ({ error: "unreachable", final: false }),
    );
    if (this.#stopped) return;
    if ("position" in answer) return this.#queue(answer.position);
    if ("error" in answer) {
      if (!answer.final) return this.#backOff(answer.error);
      // The error may concern only the preferred channel, so try any other.
      return preference ? this.#dropPreference(answer.error) : answer.error;
    }
    if (answer.unsaved) this.#arrivalNotes.unsaved = true;
    if (answer.packs && answer.content !== CONTENT_HASH) {
      // What it knows is in terms of the old content.
      this.game.forget();
      usePacks(answer.packs, answer.content!);
    }
    const ending = await this.#play(answer.url, answer.ticket);
    if (FINAL_ENDINGS.includes(ending)) return ending;
    if (ending !== "moved" && !this.#stopped) return this.#backOff(ending);
  }

  #queue(position: number): Promise<undefined> {
    if (this.#preference && --this.#preference.pollsLeft === 0) this.#preference = undefined;
    const chosen = this.#preference?.pollsLeft === Infinity &&
      { channel: this.#preference.channel };
    this.#report({ state: "queued", position, ...chosen });
    return this.#pause(QUEUE_POLL_MS);
  }

  #dropPreference(reason: string): undefined {
    const isFirstChoice = this.#preference?.pollsLeft === Infinity && !this.game.place;
    if (isFirstChoice) this.#arrivalNotes.missed = reason;
    this.#preference = undefined;
  }

  async #play(url: string, ticket: string): Promise<Ending> {
    this.#report({ state: "joining" });
    this.game.entities.clear();
    this.#connection = new Connection(url, ticket, this.game, this.#input, this.traffic);
    const ending = await this.#connection.ended;
    this.#connection = undefined;
    if (this.status.state !== "playing") this.#dropPreference(ending);
    else if (ending !== "moved") this.#preference = returnTo(this.game.place!.channel);
    if (ending === "moved") this.#report({ state: "joining" });
    return ending;
  }

  #arrive(): void {
    if (!this.game.self) return;
    this.#failures = 0;
    this.#preference = undefined;
    const notes = this.#arrivalNotes;
    this.#arrivalNotes = {};
    if (this.game.place!.channel === this.#options.channel) delete notes.missed;
    this.#report({ state: "playing", ...notes });
  }

  #backOff(reason: string): Promise<undefined> {
    const longestMs = reason === "no_channel" ? LONGEST_NO_CHANNEL_RETRY_MS : LONGEST_RETRY_MS;
    const ceilingMs = Math.min(longestMs, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Spread out, so that a dead channel's players don't all retry at once.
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
