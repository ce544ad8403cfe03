/** What one character's share of a batch does to its stored row. Pure. */

import { levelStart, type Sale, salesAfter } from "../../shared/rules/mod.ts";
import {
  type CharacterState,
  EXPERIENCE,
  KEY,
  type Lease,
  OPERATION,
  type Operation,
  type QuestRecord,
  type Score,
  STORED_STATE,
  type StoredItem,
  type StoredStack,
  type StoredState,
} from "./records.ts";

/** One character's share of a batch. */
export interface Entry extends Lease {
  /** In order of sequence. */
  readonly operations: readonly Operation[];
  /** Written before the operations, which may then raise the experience. */
  readonly state?: CharacterState;
  /** Releases the lease in the same write. */
  readonly release?: boolean;
}

/** A character as it stands in the database, with at least the holdings that the entry touches. */
export interface StoredRow {
  readonly id: number;
  readonly epoch: number;
  readonly leased: boolean;
  readonly revision: number;
  readonly lastOperation: number;
  readonly level: number;
  readonly experience: number;
  readonly goal: number;
  readonly lastGift: number;
  readonly zone: string;
  readonly state: unknown;
  readonly sales: readonly Sale[];
  readonly holdings: readonly StoredStack[];
  /** What is ready to be claimed, if the entry has a claim. */
  readonly ready: readonly StoredStack[];
}

export interface LedgerLine extends StoredStack {
  readonly sequence: number;
  readonly reason: string;
}

/** The row as it is to be written. */
export interface Settlement {
  readonly id: number;
  /** The revision that this was worked out from. */
  readonly revision: number;
  lastOperation: number;
  level: number;
  experience: number;
  goal: number;
  lastGift: number;
  zone: string;
  state: StoredState;
  sales: readonly Sale[];
  /** The new counts. Zero deletes. */
  readonly holdings: Map<string, StoredStack>;
  readonly ready: Map<string, StoredStack>;
  readonly lines: LedgerLine[];
  /** The records that changed. */
  quests?: Record<string, QuestRecord>;
  /** One for each board and day, to be combined with what is stored. */
  scores?: Map<string, Required<Score>>;
  /** Why an operation was refused. It and all that follow it are left out. */
  refusal?: string;
}

const add = (a: number, b: number): number => a + b;
const COMBINE = { tier: Math.max, daily: Math.min, kills: add, renown: add };

/** Applies an entry's state and those of its operations that the row has not seen yet. */
export function settle(row: StoredRow, entry: Entry): Settlement {
  const next: Settlement = {
    ...row,
    state: STORED_STATE.parse(entry.state ?? row.state),
    zone: KEY.safeParse(entry.state?.zone).data ?? row.zone,
    experience: EXPERIENCE.safeParse(entry.state?.experience).data ?? row.experience,
    holdings: new Map(row.holdings.map((stack) => [keyOf(stack), stack])),
    ready: new Map(row.ready.map((stack) => [keyOf(stack), stack])),
    lines: [],
  };
  for (const operation of entry.operations) {
    // Applied already, by an attempt whose answer never arrived.
    if (operation.sequence <= row.lastOperation) continue;
    next.refusal = applyOperation(next, operation);
    if (next.refusal !== undefined) break;
  }
  next.experience = Math.max(next.experience, levelStart(next.level));
  return next;
}

/** Applies all of an operation, or none of it and says why. */
function applyOperation(next: Settlement, given: Operation): string | undefined {
  const { data: operation, error } = OPERATION.safeParse(given);
  if (error) return `operation ${given.sequence} has a bad ${error.issues[0].path.join(".")}`;
  const { sequence, reason, changes, level, goal, quest, gift, scores = [] } = operation;
  if (sequence !== next.lastOperation + 1) {
    return `operation ${sequence} does not follow ${next.lastOperation}`;
  }
  if (gift !== undefined && gift <= next.lastGift) return `gift ${gift} was taken already`;
  if (scores.some(({ board, day }) => board === "daily" && day === undefined)) {
    return `operation ${sequence} has a time with no day`;
  }

  const sign = { pack: -1, claim: 1 }[reason as string];
  if (sign && changes.some(({ count }) => Math.sign(count) !== sign)) {
    return `operation ${sequence} is a ${reason} with a count of the wrong sign`;
  }
  const sales = salesAfter(next.sales, operation);
  if (sales === undefined) return `operation ${sequence} buys back what was not sold`;

  const held = countsAfter(next.holdings, changes, 1);
  const ready = countsAfter(next.ready, reason === "claim" ? changes : [], -1);
  for (const [key, { count }] of held) {
    if (count < 0) return `operation ${sequence} spends ${-count} more ${key} than is held`;
  }
  for (const [key, { count }] of ready) {
    if (count < 0) return `operation ${sequence} claims ${-count} more ${key} than is ready`;
  }

  for (const [key, stack] of held) next.holdings.set(key, stack);
  for (const [key, stack] of ready) next.ready.set(key, stack);
  next.sales = sales;
  for (const change of changes) {
    if (change.count !== 0) next.lines.push({ ...change, sequence, reason });
  }
  next.lastOperation = sequence;
  next.lastGift = gift ?? next.lastGift;
  if (level !== undefined && reason === "set_level") {
    next.level = level.level;
    next.experience = level.experience;
  } else if (level !== undefined && level.level > next.level) {
    next.level = level.level;
    next.experience = Math.max(next.experience, level.experience);
  }
  if (goal !== undefined && goal > next.goal) {
    next.goal = goal;
    next.state = { ...next.state, goalProgress: 0 };
  }
  if (quest !== undefined) {
    const { [quest.key]: _, ...questProgress } = next.state.questProgress ?? {};
    next.state = { ...next.state, ...next.state.questProgress && { questProgress } };
    next.quests = { ...next.quests, [quest.key]: quest.record };
    next.experience = Math.max(next.experience, quest.experience ?? 0);
  }
  for (const score of scores) if (score.value > 0) addScore(next.scores ??= new Map(), score);
}

function addScore(scores: Map<string, Required<Score>>, score: Score): void {
  const { board } = score;
  const day = board === "daily" ? score.day! : 0;
  const key = `${board} ${day}`;
  const earlier = scores.get(key)?.value;
  const value = earlier === undefined ? score.value : COMBINE[board](earlier, score.value);
  scores.set(key, { board, day, value });
}

/** The new counts of the stacks that these changes touch, when they are added or taken away. */
function countsAfter(
  before: ReadonlyMap<string, StoredStack>,
  changes: readonly StoredStack[],
  sign: 1 | -1,
): Map<string, StoredStack> {
  const after = new Map<string, StoredStack>();
  for (const change of changes) {
    const key = keyOf(change);
    const count = (after.get(key) ?? before.get(key))?.count ?? 0;
    after.set(key, { ...change, count: count + sign * change.count });
  }
  return after;
}

function keyOf({ item, refine }: StoredItem): string {
  return `${item}+${refine}`;
}
