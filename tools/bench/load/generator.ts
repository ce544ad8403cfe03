/** Plays all the players, and times the updates of a sample of them. */

import { TICK_SECONDS } from "../../../shared/constants.ts";
import { CrewMember } from "./crew.ts";
import { type Script, ScriptedPlayer } from "./player.ts";
import type { Seat } from "./seats.ts";
import type { Link } from "./types.ts";

/** Real players are not in step, so the beats are spread over each tick in this many slices. */
const SLICES = 8;
const SLICE_MS = 1000 * TICK_SECONDS / SLICES;

/** What has happened since the tally was begun. */
export class Tally {
  readonly gapsMs: number[] = [];
  slicesPlayed = 0;
  /** Those that the generator was too busy to play. */
  slicesMissed = 0;
}

function bytesOf(links: Set<Link>): number {
  return links.values().reduce((sum, { socket }) => sum + socket.bytesRead, 0);
}

export class LoadGenerator implements Disposable {
  tally: Tally = new Tally();
  sampleSize = 0;
  readonly #options: Script;
  readonly #links = new Set<Link>();
  readonly #crews = new Set<Link>();
  readonly #slices = Array.from({ length: SLICES }, () => new Map<Link, { beat(): void }>());
  readonly #startMs = performance.now();
  #slice = 0;
  #timer = setTimeout(() => this.#play());

  constructor(options: Script) {
    this.#options = options;
  }

  /** By the players on the island. */
  get bytesRead(): number {
    return bytesOf(this.#links) - this.crewBytesRead;
  }

  get crewBytesRead(): number {
    return bytesOf(this.#crews);
  }

  get onIslets(): number {
    return [...this.#crews].filter(({ game }) => game.place?.islet).length;
  }

  /** Why each lost connection ended. */
  get endings(): string[] {
    return [...this.#links].flatMap(({ socket }) => socket.ending ?? []);
  }

  add(link: Link, seat: Seat): void {
    const { isSampled } = seat;
    if (isSampled) this.sampleSize++;
    this.#links.add(link);
    const isCrew = seat.crewPlace !== undefined;
    if (isCrew) this.#crews.add(link);
    const player = isCrew
      ? new CrewMember(link, seat)
      : new ScriptedPlayer(link, seat, this.#options);
    this.#slices[seat.number % SLICES].set(link, player);
    let lastMs = performance.now();
    link.socket.listen((message) => {
      if (!link.receive(message) || !isSampled) return;
      const nowMs = performance.now();
      this.tally.gapsMs.push(nowMs - lastMs);
      lastMs = nowMs;
    }, () => !isSampled);
  }

  /** Closes a connection, which then doesn't count as lost. */
  remove(link: Link): void {
    link.socket.close("the player left");
    this.#links.delete(link);
    for (const slice of this.#slices) slice.delete(link);
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
    for (const { socket } of this.#links) socket.close("the run is over");
  }

  #play(): void {
    const due = Math.floor((performance.now() - this.#startMs) / SLICE_MS);
    const missed = Math.max(0, due - this.#slice - SLICES);
    this.tally.slicesMissed += missed;
    for (this.#slice += missed; this.#slice <= due; this.#slice++) {
      this.tally.slicesPlayed++;
      for (const player of this.#slices[this.#slice % SLICES].values()) player.beat();
    }
    const waitMs = this.#startMs + this.#slice * SLICE_MS - performance.now();
    this.#timer = setTimeout(() => this.#play(), Math.max(0, Math.ceil(waitMs)));
  }
}
