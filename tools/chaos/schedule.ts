/** Schedules the faults. The seed fixes their order and their details, but not their timing. */

import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../../tests/support/wait.ts";
import { seededRandom } from "../bench/random.ts";
import { type Fault, GLITCHES, OUTAGES, PARCEL_GLITCHES, type RandomSource } from "./faults.ts";
import { openChannels, type Testbed } from "./testbed.ts";

export const FAULT_KINDS: readonly string[] = Object.keys({
  ...OUTAGES,
  ...GLITCHES,
  ...PARCEL_GLITCHES,
});

export interface ScheduleOptions {
  readonly seed: number;
  readonly kinds: readonly string[];
  /** Injects each kind at least this often, and then ends. */
  readonly rounds?: number;
  readonly signal: AbortSignal;
  readonly onFault: (kind: string) => void;
}

const RECOVERY_LIMIT_MS = 180_000;
const GAP_MS = 1500;
const SWITCH_GAP_MS = 1500;
/** If a fault finds no target for this long, the realm is stuck. */
const MISSING_LIMIT_MS = 180_000;

interface FaultGroup {
  readonly entries: readonly [kind: string, fault: Fault][];
  /** The wait after each fault. */
  readonly rest: (random: RandomSource) => Promise<unknown>;
  rounds: number;
}

export async function injectFaults(testbed: Testbed, options: ScheduleOptions): Promise<void> {
  const { seed, kinds, rounds = Infinity, onFault } = options;
  const ending = new AbortController();
  const signal = AbortSignal.any([options.signal, ending.signal]);
  const pause = (ms: number): Promise<unknown> => sleep(ms, undefined, { signal }).catch(() => {});
  const groupOf = (faults: Record<string, Fault>, rest: FaultGroup["rest"]): FaultGroup[] => {
    const entries = Object.entries(faults).filter(([kind]) => kinds.includes(kind));
    return entries.length > 0 ? [{ entries, rest, rounds: 0 }] : [];
  };
  const groups = [
    ...groupOf(
      OUTAGES,
      (random) => pause(GAP_MS * random.fraction()).then(() => untilRecovered(testbed, signal)),
    ),
    ...groupOf(GLITCHES, (random) => pause(2 * GAP_MS * random.fraction())),
    ...groupOf(PARCEL_GLITCHES, (random) => pause(GAP_MS / 2 * random.fraction())),
  ];

  const inject = async (group: FaultGroup, order: RandomSource): Promise<void> => {
    while (!signal.aborted) {
      for (const [kind, fault] of shuffled(group.entries, order)) {
        // Each fault has its own generator, so that a retry doesn't change the faults that follow.
        const random = randomFrom(order.fraction() * 2 ** 31);
        const limitMs = performance.now() + MISSING_LIMIT_MS;
        for (let injected = false; !injected && !signal.aborted; await group.rest(random)) {
          if (performance.now() > limitMs) throw new Error(`${kind} found no target`);
          injected = await fault(testbed, random);
          if (injected) onFault(kind);
        }
      }
      group.rounds++;
      if (groups.every((each) => each.rounds >= rounds)) ending.abort();
    }
  };
  const keepSwitching = async (random: RandomSource): Promise<void> => {
    for (; !signal.aborted; await pause(SWITCH_GAP_MS)) await switchChannel(testbed, random);
  };
  const loops = [
    keepSwitching(randomFrom(seed * 4)),
    ...groups.map((group, place) => inject(group, randomFrom(seed * 4 + 1 + place))),
  ];
  await Promise.all(loops).finally(async () => {
    ending.abort();
    await Promise.allSettled(loops);
  });
}

/** Waits until the bots have their starter kits and are making operations. */
export async function untilBusy(testbed: Testbed, signal: AbortSignal): Promise<void> {
  await untilRecovered(testbed, signal);
  await until(() => signal.aborted || testbed.players.some(({ bagChanges }) => bagChanges >= 5), {
    what: "the bots to get to work",
    timeoutMs: RECOVERY_LIMIT_MS,
  });
}

/** Waits until the site and the channels are back, and most players with them. */
async function untilRecovered(testbed: Testbed, signal: AbortSignal): Promise<void> {
  const { players, realm } = testbed;
  await until(async () => {
    if (signal.aborted) return true;
    const health = await fetch(`${realm.url}/healthz`);
    await health.body?.cancel();
    return health.ok && (await openChannels(testbed, "forest")).length >= 2 &&
      players.filter(({ playing }) => playing.length > 0).length > players.length / 2;
  }, { what: "the realm to recover", timeoutMs: RECOVERY_LIMIT_MS, everyMs: 250 });
}

async function switchChannel(testbed: Testbed, random: RandomSource): Promise<void> {
  const { playing: [client], isPaused } = random.pick(testbed.players);
  if (client === undefined || isPaused) return;
  const { zone, channel } = client.game.place!;
  const other = random.pick((await openChannels(testbed, zone)).filter(({ id }) => id !== channel));
  if (other) client.switchChannel(other.id);
}

function randomFrom(seed: number): RandomSource {
  const fraction = seededRandom(seed);
  return { fraction, pick: (choices) => choices[Math.floor(fraction() * choices.length)] };
}

function shuffled<T>(entries: readonly T[], random: RandomSource): T[] {
  return entries.map((entry) => ({ entry, place: random.fraction() }))
    .sort((a, b) => a.place - b.place).map(({ entry }) => entry);
}
