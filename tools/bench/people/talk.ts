/** Makes players speak, and checks each line against what every page decodes. */

import type { ClientMessageOf } from "../../../shared/protocol/mod.ts";
import { type Figures, percentile } from "../figures.ts";
import { channelOf, type PageListener, type Player } from "./crowd.ts";
import type { Relations } from "./relations.ts";

type Scope = ClientMessageOf<"say">["scope"];

/** In turn, after one line to the realm in every so many. */
const SCOPES: readonly Scope[] = ["guild", "party", "guild", "whisper", "party"];
const REALM_EVERY = 50;
/** So often the last speaker goes on, right behind the last line, which tries their order. */
const FOLLOW_UP_EVERY = 3;
const WORDS = "meet me by the smith when you are done";

interface Line {
  readonly speaker: Player;
  readonly channel: number | undefined;
  readonly saidMs: number;
  /** Those who should hear it, and have not. */
  readonly awaited: Set<Player>;
}

class Counts {
  lines = 0;
  refused = 0;
  deliveries = 0;
  duplicated = 0;
  outOfOrder = 0;
}

export class Talk {
  /** By serial number, which begins a line's text and is its request's id. */
  readonly #lines: Line[] = [];
  readonly #unanswered = new Map<number, Line>();
  #counts = new Counts();
  #latenciesMs: number[] = [];

  /** Deliveries that are still to come. */
  get awaited(): number {
    return this.#lines.reduce((sum, { awaited }) => sum + awaited.size, 0);
  }

  /** Whether the player's last line is unanswered, so that a reload might cut it off. */
  isSpeaking(player: Player): boolean {
    return this.#unanswered.values().some(({ speaker }) => speaker === player);
  }

  /** Says the next line or two, and gives how many. */
  speak(speaker: Player, relations: Relations): number {
    const count = this.#lines.length % FOLLOW_UP_EVERY === 0 ? 2 : 1;
    for (let line = 0; line < count; line++) this.#say(speaker, relations);
    return count;
  }

  /** A new page is sent the last minute's lines again, so repeats and order are judged by page. */
  readonly listen: PageListener = (player) => {
    const openedMs = performance.now();
    const heard = new Set<number>();
    const lastFrom = new Map<Player, number>();
    return (event) => {
      if (event.type === "refused") {
        this.#counts.refused++;
        this.#unanswered.get(event.requestId)?.awaited.clear();
      }
      if (event.type === "done" || event.type === "refused") {
        this.#unanswered.delete(event.requestId);
      }
      if (event.type !== "chat" || !event.text.endsWith(WORDS)) return;

      const serial = parseInt(event.text);
      const { speaker, channel, saidMs, awaited } = this.#lines[serial];
      if (heard.has(serial)) this.#counts.duplicated++;
      else if (serial < (lastFrom.get(speaker) ?? 0)) this.#counts.outOfOrder++;
      heard.add(serial);
      lastFrom.set(speaker, serial);
      if (!awaited.delete(player)) return;
      this.#counts.deliveries++;
      // The others read only five times a second.
      if (player.seat.isSampled && saidMs > openedMs && channelOf(player) !== channel) {
        this.#latenciesMs.push(performance.now() - saidMs);
      }
    };
  };

  /** The figures since the last call. What is still awaited counts as lost. */
  takeFigures(): Figures {
    const figures = {
      ...this.#counts,
      lost: this.awaited,
      timed: this.#latenciesMs.length,
      lineP50Ms: percentile(this.#latenciesMs, 0.5),
      lineP99Ms: percentile(this.#latenciesMs, 0.99),
    };
    for (const { awaited } of this.#lines) awaited.clear();
    this.#counts = new Counts();
    this.#latenciesMs = [];
    return figures;
  }

  #say(speaker: Player, relations: Relations): void {
    const serial = this.#lines.length;
    const ties = relations.get(speaker)!;
    const friend = ties.friends[serial % ties.friends.length];
    const audiences: Partial<Record<Scope, readonly Player[]>> = {
      ...ties,
      whisper: [speaker, friend],
      realm: serial % REALM_EVERY === 0 ? [...relations.keys()] : [],
    };
    const scope = (["realm", SCOPES[serial % SCOPES.length], "whisper"] as const)
      .find((scope) => audiences[scope]!.length > 0)!;
    const awaited = new Set(audiences[scope]);
    const line = { speaker, channel: channelOf(speaker), saidMs: performance.now(), awaited };
    const requestId = serial & 0xffff;
    this.#lines.push(line);
    this.#unanswered.set(requestId, line);
    this.#counts.lines++;
    const to = scope === "whisper" ? friend.name : "";
    speaker.link!.send({ type: "say", scope, to, text: `${serial} ${WORDS}`, requestId });
  }
}
