/** A bot's own record of what it was told. Nothing in it comes from the database. */

import type { Game } from "../../client/net/mod.ts";
import type { ClientMessage } from "../../shared/protocol/mod.ts";
import { pieceKey, type Stack } from "../../shared/rules/mod.ts";

/** Counts by `pieceKey`, none of them zero. */
export type Counts = Readonly<Record<string, number>>;

/** One change to the bag, which is one operation. */
export interface BagChange {
  readonly receivedMs: number;
  readonly changes: Counts;
}

/** The level, and the number of goals done. Neither may ever fall. */
export interface Progress {
  readonly receivedMs: number;
  readonly level: number;
  readonly goal: number;
}

/** One connection, from its welcome to its end. */
export interface Connection {
  /** When its ticket was asked for. It must begin with all that the bot had been told by then. */
  readonly askedMs: number;
  readonly opening: Counts;
  readonly bagChanges: BagChange[];
  /** The first is the welcome's. */
  readonly progress: Progress[];
}

export interface ClientLog {
  readonly connections: Connection[];
  /** How many messages of each type it has sent. */
  readonly sent: Partial<Record<ClientMessage["type"], number>>;
  /** The terms that it confirmed, by the trade's channel and revision. */
  readonly confirmed: Map<string, string>;
  /** How many trades it was told were swapped. */
  swaps: number;
}

export function createClientLog(): ClientLog {
  return { connections: [], sent: {}, confirmed: new Map(), swaps: 0 };
}

/** The same for equal trades, as one side sees them. */
export function termsOf(partner: string, given: readonly Stack[], got: readonly Stack[]): string {
  const counts = (stacks: readonly Stack[]): Counts =>
    sumOf(stacks.map((it) => [pieceKey(it), it.count]));
  return JSON.stringify({ partner, given: counts(given), got: counts(got) });
}

export function recordSent(log: ClientLog, { trade, place }: Game, message: ClientMessage): void {
  log.sent[message.type] = (log.sent[message.type] ?? 0) + 1;
  if (message.type !== "confirmTrade" || message.revision !== trade?.revision) return;
  const terms = termsOf(trade.partner, trade.own.stacks, trade.other.stacks);
  log.confirmed.set(`${place!.channel} ${trade.revision}`, terms);
}

/** Records what one client receives. `askedMs` gives the time of its latest ticket. */
export function recordClient(log: ClientLog, game: Game, askedMs: () => number): void {
  let connection: Connection | undefined;
  const shown = new Map<string, number>();
  game.subscribe((event) => {
    const receivedMs = game.nowMs();
    if (event.type === "welcome") {
      // After a crossing the whole bag comes again, and must be what it was.
      if (event.again) return;
      connection = undefined;
      shown.clear();
    } else if (event.type === "tradeEnded") {
      log.swaps += Number(event.swapped);
    } else if (event.type === "bag") {
      const changes = sumOf(event.stacks.map((stack) => {
        const key = pieceKey(stack);
        const change = stack.count - (shown.get(key) ?? 0);
        shown.set(key, stack.count);
        return [key, change];
      }));
      if (connection && Object.keys(changes).length === 0) return;
      if (connection) return void connection.bagChanges.push({ receivedMs, changes });
      connection = { askedMs: askedMs(), opening: changes, bagChanges: [], progress: [] };
      log.connections.push(connection);
    } else if (event.type === "progress" && connection) {
      const { level, goal } = event;
      const last = connection.progress.at(-1);
      if (last?.level !== level || last.goal !== goal) {
        connection.progress.push({ receivedMs, level, goal });
      }
    }
  });
}

/** Adds up counts by key. Equal results have equal JSON. */
export function sumOf(entries: Iterable<readonly [string, number]>): Counts {
  const sums = new Map<string, number>();
  for (const [key, count] of entries) sums.set(key, (sums.get(key) ?? 0) + count);
  const held = [...sums].filter(([, count]) => count !== 0);
  return Object.fromEntries(held.sort(([a], [b]) => a < b ? -1 : 1));
}
