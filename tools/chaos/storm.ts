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
const MISHAP_GAP_MS = 2000;
const OUTAGE_GAP_MS = 2000;
const SWITCH_GAP_MS = 1500;
/** A kind that finds nothing to strike this many times in a row is passed over. */
const MAX_MISSES = 20;

export async function runStorm(stage: Stage, options: StormOptions): Promise<void> {
  const { seed, rounds = Infinity } = options;
  const ending = new AbortController();
  const signal = AbortSignal.any([options.signal, ending.signal]);
  const pause = (ms: number): Promise<unknown> => sleep(ms, undefined, { signal }).catch(() => {});
  const decks = [
    { faults: OUTAGES, gapMs: OUTAGE_GAP_MS, recover: () => untilCalm(stage, signal) },
    { faults: MISHAPS, gapMs: MISHAP_GAP_MS, recover: () => {} },
  ].map(({ faults, ...deck }) => ({
    ...deck,
    cards: Object.entries<Fault>(faults).filter(([kind]) => options.kinds.includes(kind)),
    rounds: 0,
  })).filter(({ cards }) => cards.length > 0);

  const dealing = decks.map(async (deck, lane) => {
    const order = diceOf(seed * 4 + lane);
    while (!signal.aborted) {
      for (const [kind, fault] of shuffled(deck.cards, order)) {
        // Dice of its own, so that a miss doesn't change the faults that follow.
        const dice = diceOf(order.roll() * 2 ** 31);
        for (let miss = 0; miss < MAX_MISSES && !signal.aborted; miss++) {
          const struck = await fault(stage, dice);
          if (struck) options.onFault(kind);
          await pause(deck.gapMs * dice.roll());
          await deck.recover();
          if (struck) break;
        }
      }
      deck.rounds++;
      if (decks.every((each) => each.rounds >= rounds)) ending.abort();
    }
  });
  const wandering = async (dice: Dice): Promise<void> => {
    for (; !signal.aborted; await pause(SWITCH_GAP_MS)) await switchChannel(stage, dice);
  };
  const lanes = [...dealing, wandering(diceOf(seed * 4 + 3))];
  await Promise.all(lanes).finally(async () => {
    ending.abort();
    await Promise.allSettled(lanes);
  });
}

/** Waits until the site and the channels are back, and most players with them. */
export async function untilCalm(stage: Stage, signal: AbortSignal): Promise<void> {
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
