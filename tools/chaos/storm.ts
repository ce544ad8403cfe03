/** Deals the faults. The seed fixes their order and their details; the machine, their timing. */

import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../../tests/support/wait.ts";
import { seededRandom } from "../bench/random.ts";
import { type Dice, type Fault, MISHAPS, OUTAGES } from "./faults.ts";
import { openChannels, type Stage } from "./stage.ts";

export const FAULT_KINDS: readonly string[] = Object.keys({ ...OUTAGES, ...MISHAPS });

export interface StormOptions {
  readonly seed: number;
  readonly kinds: readonly string[];
  /** Deals each kind at least this often, and then ends by itself. */
  readonly rounds?: number;
  readonly signal: AbortSignal;
  readonly onFault: (kind: string) => void;
}

const CALM_LIMIT_MS = 180_000;
const GAP_MS = 1500;
const SWITCH_GAP_MS = 1500;
/** A kind that finds nothing to strike for this long means that the realm is stuck. */
const MISSING_LIMIT_MS = 180_000;

interface Deck {
  readonly cards: readonly [kind: string, fault: Fault][];
  /** What follows each card. */
  readonly rest: (dice: Dice) => Promise<unknown>;
  rounds: number;
}

export async function runStorm(stage: Stage, options: StormOptions): Promise<void> {
  const { seed, kinds, rounds = Infinity, onFault } = options;
  const ending = new AbortController();
  const signal = AbortSignal.any([options.signal, ending.signal]);
  const pause = (ms: number): Promise<unknown> => sleep(ms, undefined, { signal }).catch(() => {});
  const deckOf = (faults: Record<string, Fault>, rest: Deck["rest"]): Deck[] => {
    const cards = Object.entries(faults).filter(([kind]) => kinds.includes(kind));
    return cards.length > 0 ? [{ cards, rest, rounds: 0 }] : [];
  };
  const decks = [
    ...deckOf(OUTAGES, (dice) => pause(GAP_MS * dice.roll()).then(() => untilCalm(stage, signal))),
    ...deckOf(MISHAPS, (dice) => pause(2 * GAP_MS * dice.roll())),
  ];

  const deal = async (deck: Deck, order: Dice): Promise<void> => {
    while (!signal.aborted) {
      for (const [kind, fault] of shuffled(deck.cards, order)) {
        // Dice of its own, so that a miss doesn't change the faults that follow.
        const dice = diceOf(order.roll() * 2 ** 31);
        const limitMs = performance.now() + MISSING_LIMIT_MS;
        for (let struck = false; !struck && !signal.aborted; await deck.rest(dice)) {
          if (performance.now() > limitMs) throw new Error(`${kind} found nothing to strike`);
          struck = await fault(stage, dice);
          if (struck) onFault(kind);
        }
      }
      deck.rounds++;
      if (decks.every((each) => each.rounds >= rounds)) ending.abort();
    }
  };
  const wander = async (dice: Dice): Promise<void> => {
    for (; !signal.aborted; await pause(SWITCH_GAP_MS)) await switchChannel(stage, dice);
  };
  const lanes = [
    wander(diceOf(seed * 3)),
    ...decks.map((deck, place) => deal(deck, diceOf(seed * 3 + 1 + place))),
  ];
  await Promise.all(lanes).finally(async () => {
    ending.abort();
    await Promise.allSettled(lanes);
  });
}

/** Waits until the bots are past their first kit, and at work. */
export async function untilBusy(stage: Stage, signal: AbortSignal): Promise<void> {
  await untilCalm(stage, signal);
  await until(() => signal.aborted || stage.players.some(({ receipts }) => receipts >= 5), {
    what: "the bots to get to work",
    timeoutMs: CALM_LIMIT_MS,
  });
}

/** Waits until the site and the channels are back, and most players with them. */
async function untilCalm(stage: Stage, signal: AbortSignal): Promise<void> {
  const { players, realm } = stage;
  await until(async () => {
    if (signal.aborted) return true;
    const health = await fetch(`${realm.url}/healthz`);
    await health.body?.cancel();
    return health.ok && (await openChannels(stage, "forest")).length >= 2 &&
      players.filter(({ playing }) => playing.length > 0).length > players.length / 2;
  }, { what: "the realm to recover", timeoutMs: CALM_LIMIT_MS, everyMs: 250 });
}

async function switchChannel(stage: Stage, dice: Dice): Promise<void> {
  const { playing: [window], isResting } = dice.pick(stage.players);
  if (window === undefined || isResting) return;
  const { zone, channel } = window.game.place!;
  const other = dice.pick((await openChannels(stage, zone)).filter(({ id }) => id !== channel));
  if (other) window.switchChannel(other.id);
}

function diceOf(seed: number): Dice {
  const roll = seededRandom(seed);
  return { roll, pick: (choices) => choices[Math.floor(roll() * choices.length)] };
}

function shuffled<T>(cards: readonly T[], dice: Dice): T[] {
  return cards.map((card) => ({ card, place: dice.roll() }))
    .sort((a, b) => a.place - b.place).map(({ card }) => card);
}
