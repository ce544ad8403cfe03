/**
 * Compares one character's three accounts of itself: the bot's diary, the ledger and the stored row.
 *
 * The ledger is a chain of operations. Each visit must open on a link of that chain, no earlier than
 * anything the bot had been told, and then be told exactly the links that follow. Links between two
 * visits are commits that a fault kept the bot from hearing of, which is allowed.
 */

import type { BookedLine, StoredStack } from "../../platform/characters/mod.ts";
import { pieceKey } from "../../shared/rules/mod.ts";
import { type Counts, type Diary, sumOf, type Visit } from "./diary.ts";

/** What the database says of a character, once everything has stopped. */
export interface Books {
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

export interface Verdict {
  /** Operations, levels and goals that the bot was told of. */
  readonly acknowledged: number;
  /** Operations that committed without the bot hearing of it. */
  readonly unheard: number;
  readonly findings: readonly Finding[];
}

interface Link {
  readonly sequence: number | null;
  readonly reason: string;
  /** As JSON, like `after`. */
  readonly changes: string;
  /** What the character holds once it is applied. */
  readonly after: string;
  /** When the bot heard of it. */
  heardMs?: number;
}

/** How many links a receipt is looked for past the one that it should be. */
const LOOK_AHEAD = 4;

/** The operations that happen only on request, each with the request. */
const REQUESTS = {
  buy: "buy",
  sell: "sell",
  craft: "craft",
  refine: "refine",
  discard: "discard",
  potion: "useItem",
} as const;

export function checkCharacter(diary: Diary, books: Books): Verdict {
  const chain = chainOf(books.ledger);
  const findings = [
    ...diary.visits.flatMap((visit) => followVisit(visit, chain)),
    ...checkStandings(diary, books),
    ...checkRepeats(diary, chain),
    ...compare("the holdings", countsOf(books.holdings), JSON.parse(chain.at(-1)!.after)),
  ];
  const told = diary.visits.map(({ receipts, standings }) =>
    receipts.length + Math.max(0, standings.length - 1)
  );
  return {
    acknowledged: told.reduce((sum, count) => sum + count, 0),
    unheard: chain.filter((link) => link.sequence !== null && link.heardMs === undefined).length,
    findings,
  };
}

/** It begins with a link for the empty bag. */
function chainOf(ledger: readonly BookedLine[]): Link[] {
  const groups: BookedLine[][] = [];
  for (const line of ledger) {
    const group = groups.at(-1);
    const belongs = group?.[0].sequence === line.sequence &&
      group.every((other) => pieceKey(other) !== pieceKey(line));
    if (belongs) group.push(line);
    else groups.push([line]);
  }
  let held: Counts = {};
  const links = groups.map((lines): Link => {
    const [{ sequence, reason }] = lines;
    const changes = countsOf(lines);
    held = sumOf([...Object.entries(held), ...Object.entries(changes)]);
    return { sequence, reason, changes: JSON.stringify(changes), after: JSON.stringify(held) };
  });
  return [{ sequence: null, reason: "birth", changes: "{}", after: "{}" }, ...links];
}

function countsOf(stacks: readonly StoredStack[]): Counts {
  return sumOf(stacks.map((stack) => [pieceKey(stack), stack.count]));
}

/** Marks the links that a visit heard of, and gives what doesn't fit. */
function followVisit(visit: Visit, chain: Link[]): Finding[] {
  const floor = Math.max(0, chain.findLastIndex(({ heardMs }) => heardMs! < visit.askedMs));
  const opening = JSON.stringify(visit.opening);
  const starts = [...chain.keys()].slice(floor).filter((place) => chain[place].after === opening);
  // The same bag can come round again, so any of them may be the one.
  const [best] = (starts.length > 0 ? starts : [floor])
    .map((start) => walk(visit, chain, start))
    .sort((a, b) => a.findings.length - b.findings.length);
  for (const [link, heardMs] of best.heard) link.heardMs = heardMs;
  if (starts.length > 0) return best.findings;
  return [
    ...compare("the bag at a login", visit.opening, JSON.parse(chain[floor].after)),
    ...best.findings,
  ];
}

function walk(
  { receipts }: Visit,
  chain: readonly Link[],
  start: number,
): { heard: [Link, number][]; findings: Finding[] } {
  const heard: [Link, number][] = [];
  const findings: Finding[] = [];
  let next = start + 1;
  for (const { changes, heardMs } of receipts) {
    const told = JSON.stringify(changes);
    const ahead = chain.slice(next, next + 1 + LOOK_AHEAD);
    const place = ahead.findIndex((link) => link.changes === told && link.heardMs === undefined);
    if (place < 0) {
      findings.push({ kind: "lost", detail: `was told ${told}, which the ledger lacks` });
      continue;
    }
    for (const { sequence, changes } of ahead.slice(0, place)) {
      const detail = `operation ${sequence}, ${changes}, was booked behind a live player's back`;
      findings.push({ kind: "duplicated", detail });
    }
    heard.push([ahead[place], heardMs]);
    next += place + 1;
  }
  return { heard, findings };
}

function checkStandings({ visits }: Diary, books: Books): Finding[] {
  const told = visits.flatMap(({ standings }) => standings);
  const readings = [
    ...visits.flatMap(({ askedMs, standings }) =>
      standings.map((standing, place) => ({
        ...standing,
        askedMs,
        before: standings.slice(0, place),
      }))
    ),
    { level: books.level, goal: books.goal, askedMs: Infinity, before: [] },
  ];
  return readings.flatMap((reading) => {
    const known = [...told.filter(({ heardMs }) => heardMs < reading.askedMs), ...reading.before];
    return (["level", "goal"] as const).flatMap((field): Finding[] => {
      const best = known.reduce((most, standing) => Math.max(most, standing[field]), 0);
      const detail = `its ${field} went back from ${best} to ${reading[field]}`;
      return reading[field] < best ? [{ kind: "lost", detail }] : [];
    });
  });
}

/** Looks at the links that nobody heard of too. */
function checkRepeats({ sent }: Diary, chain: readonly Link[]): Finding[] {
  const details: string[] = [];
  let last = 0;
  for (const { sequence } of chain) {
    if (sequence === null) continue;
    if (sequence <= last) details.push(`operation ${sequence} was booked after operation ${last}`);
    last = Math.max(last, sequence);
  }
  const allowed = Object.entries(REQUESTS).map(([reason, type]) => [reason, sent[type] ?? 0]);
  for (const [reason, most] of [...allowed, ["starter", 1]] as [string, number][]) {
    const booked = chain.filter((link) => link.reason === reason).length;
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
