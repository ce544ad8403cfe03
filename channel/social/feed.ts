/** This channel's end of the realm's events: what waits to be sent, and how far it has read. */

import type { Database } from "../../platform/database/mod.ts";
import {
  type Cursor,
  type Draft,
  exchangeEvents,
  type Misaddress,
  type RealmEvent,
} from "../../platform/events/mod.ts";

/** Drafts beyond this many are refused. Only an outage of the database gets near it. */
const MAX_WAITING = 5000;
const MAX_PER_EXCHANGE = 500;
/** A live event that could not be stored by then is given up, and its sender is told. */
const PATIENCE_MS = 8000;

type Outcome = "stored" | "unavailable" | Misaddress;

export class Feed {
  cursor?: Cursor;
  /** Oldest first. */
  readonly #waiting = new Map<Draft, (outcome: Outcome) => void>();
  readonly #confirmed: number[] = [];

  constructor(private readonly database: Database, private readonly channelId: number) {}

  get hasOutgoing(): boolean {
    return this.#waiting.size + this.#confirmed.length > 0;
  }

  /** Resolves after the event has been given to this channel's players. */
  publish(fields: Omit<Draft, "key">): Promise<Outcome> {
    if (this.#waiting.size >= MAX_WAITING) return Promise.resolve("unavailable");
    const draft = { ...fields, key: crypto.randomUUID() };
    return new Promise((resolve) => {
      const settle = (outcome: Outcome): void => {
        clearTimeout(timer);
        this.#waiting.delete(draft);
        resolve(outcome);
      };
      const timer = draft.live ? setTimeout(settle, PATIENCE_MS, "unavailable") : undefined;
      this.#waiting.set(draft, settle);
    });
  }

  /** Records that an awaited event has arrived. */
  confirm(eventId: number): void {
    this.#confirmed.push(eventId);
  }

  /** One at a time. If it throws, the next call repeats it, and nothing is lost or doubled. */
  async exchange(deliver: (event: RealmEvent) => void): Promise<void> {
    const drafts = this.#waiting.keys().take(MAX_PER_EXCHANGE).toArray();
    const confirmed = [...this.#confirmed];
    const { events, misaddressed, ...cursor } = await exchangeEvents(
      this.database,
      this.channelId,
      this.cursor,
      { drafts, confirmed },
    );
    this.cursor = cursor;
    this.#confirmed.splice(0, confirmed.length);
    for (const event of events) deliver(event);
    for (const draft of drafts) this.#waiting.get(draft)?.(misaddressed[draft.key] ?? "stored");
  }
}
