/**
 * Compares three records of one character: the bot's log, the ledger and the stored row.
 *
 * Each connection must begin with the bag as it was after some operation of the ledger, no earlier
 * than any that the bot had received, and must then receive exactly the operations that follow.
 * Operations between two connections are allowed: a fault kept their confirmations from the bot.
 */

import type { BookedLine, StoredStack } from "../../platform/characters/mod.ts";
import { pieceKey } from "../../shared/rules/mod.ts";
import { type ClientLog, type Connection, type Counts, sumOf } from "./client_log.ts";

/** What the database says of a character, once everything has stopped. */
export interface StoredCharacter {
  readonly ledger: readonly BookedLine[];
  readonly holdings: readonly StoredStack[];
  readonly level: number;
  readonly goal: number;
}

export interface Finding {
  /** `lost`: told, and not kept. `duplicated`: kept, or told, once more than it happened. */
  readonly kind: "lost" | "duplicated";
  readonly detail: string;
}

export interface CheckResult {
  /** Operations, levels and goals that the bot was told of. */
  readonly acknowledged: number;
  /** Operations that committed, and whose confirmation never reached the bot. */
  readonly unheard: number;
  readonly findings: readonly Finding[];
}

interface LedgerEntry {
  readonly sequence: number | null;
  readonly reason: string;
  /** As JSON, like `after`. */
  readonly changes: string;
  /** What the character holds once it is applied. */
  readonly after: string;
  /** When the bot received its confirmation. */
  receivedMs?: number;
}

/** How many entries past the expected one are searched for a change to the bag. */
const LOOK_AHEAD = 4;

/** The operations that happen only on request, each with the request. */
const REQUESTS = {
  buy: "buy",
  sell: "sell",
  buy_back: "buyBack",
  craft: "craft",
  refine: "refine",
  discard: "discard",
  potion: "useItem",
} as const;

export function checkCharacter(log: ClientLog, stored: StoredCharacter): CheckResult {
  const history = historyOf(stored.ledger);
  const findings = [
    ...log.connections.flatMap((connection) => checkConnection(connection, history)),
    ...checkProgress(log, stored),
    ...checkRepeats(log, history),
    ...compare("the holdings", countsOf(stored.holdings), JSON.parse(history.at(-1)!.after)),
  ];
  const told = log.connections.map(({ bagChanges, progress }) =>
    bagChanges.length + Math.max(0, progress.length - 1)
  );
  return {
    acknowledged: told.reduce((sum, count) => sum + count, 0),
    unheard:
      history.filter((entry) => entry.sequence !== null && entry.receivedMs === undefined).length,
    findings,
  };
}

/** Groups the ledger's lines into operations. The first entry stands for the empty bag. */
function historyOf(ledger: readonly BookedLine[]): LedgerEntry[] {
  const groups: BookedLine[][] = [];
  for (const line of ledger) {
    const group = groups.at(-1);
    const belongs = group?.[0].sequence === line.sequence &&
      group.every((other) => pieceKey(other) !== pieceKey(line));
    if (belongs) group.push(line);
    else groups.push([line]);
  }
  let held: Counts = {};
  const entries = groups.map((lines): LedgerEntry => {
    const [{ sequence, reason }] = lines;
    const changes = countsOf(lines);
    held = sumOf([...Object.entries(held), ...Object.entries(changes)]);
    return { sequence, reason, changes: JSON.stringify(changes), after: JSON.stringify(held) };
  });
  return [{ sequence: null, reason: "birth", changes: "{}", after: "{}" }, ...entries];
}

function countsOf(stacks: readonly StoredStack[]): Counts {
  return sumOf(stacks.map((stack) => [pieceKey(stack), stack.count]));
}

/** Marks the entries that a connection received, and reports any mismatch. */
function checkConnection(connection: Connection, history: LedgerEntry[]): Finding[] {
  const floor = Math.max(
    0,
    history.findLastIndex(({ receivedMs }) => receivedMs! < connection.askedMs),
  );
  const opening = JSON.stringify(connection.opening);
  const starts = [...history.keys()].slice(floor).filter((place) =>
    history[place].after === opening
  );
  // A bag can have the same contents more than once, so try every entry that matches.
  const [best] = (starts.length > 0 ? starts : [floor])
    .map((start) => walk(connection, history, start))
    .sort((a, b) => a.findings.length - b.findings.length);
  for (const [entry, receivedMs] of best.received) entry.receivedMs = receivedMs;
  if (starts.length > 0) return best.findings;
  return [
    ...compare("the bag at a login", connection.opening, JSON.parse(history[floor].after)),
    ...best.findings,
  ];
}

function walk(
  { bagChanges }: Connection,
  history: readonly LedgerEntry[],
  start: number,
): { received: [LedgerEntry, number][]; findings: Finding[] } {
  const received: [LedgerEntry, number][] = [];
  const findings: Finding[] = [];
  let next = start + 1;
  for (const { changes, receivedMs } of bagChanges) {
    const told = JSON.stringify(changes);
    const ahead = history.slice(next, next + 1 + LOOK_AHEAD);
    const place = ahead.findIndex((entry) =>
      entry.changes === told && entry.receivedMs === undefined
    );
    if (place < 0) {
      findings.push({ kind: "lost", detail: `was told ${told}, which the ledger lacks` });
      continue;
    }
    for (const { sequence, changes } of ahead.slice(0, place)) {
      const detail = `operation ${sequence}, ${changes}, was booked behind a live player's back`;
      findings.push({ kind: "duplicated", detail });
    }
    received.push([ahead[place], receivedMs]);
    next += place + 1;
  }
  return { received, findings };
}

function checkProgress({ connections }: ClientLog, stored: StoredCharacter): Finding[] {
  const told = connections.flatMap(({ progress }) => progress);
  const readings = [
    ...connections.flatMap(({ askedMs, progress }) =>
      progress.map((step, place) => ({
        ...step,
        askedMs,
        before: progress.slice(0, place),
      }))
    ),
    { level: stored.level, goal: stored.goal, askedMs: Infinity, before: [] },
  ];
  return readings.flatMap((reading) => {
    const known = [
      ...told.filter(({ receivedMs }) => receivedMs < reading.askedMs),
      ...reading.before,
    ];
    return (["level", "goal"] as const).flatMap((field): Finding[] => {
      const best = known.reduce((most, step) => Math.max(most, step[field]), 0);
      const detail = `its ${field} went back from ${best} to ${reading[field]}`;
      return reading[field] < best ? [{ kind: "lost", detail }] : [];
    });
  });
}

/** Finds operations that were stored twice or never requested, confirmed or not. */
function checkRepeats({ sent }: ClientLog, history: readonly LedgerEntry[]): Finding[] {
  const details: string[] = [];
  let last = 0;
  for (const { sequence } of history) {
    if (sequence === null) continue;
    if (sequence <= last) details.push(`operation ${sequence} was booked after operation ${last}`);
    last = Math.max(last, sequence);
  }
  const allowed = Object.entries(REQUESTS).map(([reason, type]) => [reason, sent[type] ?? 0]);
  for (const [reason, most] of [...allowed, ["starter", 1]] as [string, number][]) {
    const booked = history.filter((entry) => entry.reason === reason).length;
    if (booked > most) details.push(`${booked} of ${reason} were booked, and ${most} asked for`);
  }
  return details.map((detail) => ({ kind: "duplicated", detail }));
}

function compare(what: string, found: Counts, booked: Counts): Finding[] {
  const owed = Object.entries(booked).map(([key, count]) => [key, -count] as const);
  return Object.entries(sumOf([...Object.entries(found), ...owed])).map(([key, excess]) => ({
    kind: excess > 0 ? "duplicated" : "lost",
    detail: `${what} had ${found[key] ?? 0} ${key}, and the ledger ${booked[key] ?? 0}`,
  }));
}
