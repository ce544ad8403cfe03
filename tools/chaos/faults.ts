/** The faults. Each returns whether it was injected, since there may be no target at the moment. */

import { setTimeout as sleep } from "node:timers/promises";
import { isRunning } from "../../channel/supervisor/machine.ts";
import { channelOf } from "../../platform/characters/mod.ts";
import { transaction } from "../../platform/database/mod.ts";
import type { Program } from "../../platform/release.ts";
import { until } from "../../tests/support/wait.ts";
import type { Player } from "./player.ts";
import { openChannels, type Testbed } from "./testbed.ts";
import type { Intercepted } from "./interceptor.ts";

export interface RandomSource {
  /** From 0 up to 1. */
  fraction(): number;
  pick<T>(choices: readonly T[]): T;
}

export type Fault = (testbed: Testbed, random: RandomSource) => Promise<boolean>;

/** In the parameters of a batch's first statement and of its second, when it has an operation. */
const READING = '"items":["';
const COMMITTING = '"lines":[{';
/** In the parameters of a call that moves a parcel which has left a bag. */
const CALLING = '"packed":';
const CATCH_MS = 3000;
/** How long a frozen channel's players may take to get in elsewhere. */
const TAKEOVER_MS = 30_000;

/** These stop a process, so they run one at a time, and the realm recovers after each. */
export const OUTAGES = {
  "kill-channel": (testbed, random) => endChannel(testbed, random, "SIGKILL"),
  "drain-channel": (testbed, random) => endChannel(testbed, random, "SIGTERM"),
  "freeze-channel": freezeChannel,
  "kill-supervisor": (testbed) => killService(testbed, "supervisor"),
  "kill-web": (testbed) => killService(testbed, "web"),
  "restart-postgres": (testbed, random) => restartPostgres(testbed, random, "shutdown"),
  "crash-postgres": (testbed, random) => restartPostgres(testbed, random, "crash"),
} satisfies Record<string, Fault>;

/** These run continuously, during outages too. */
export const GLITCHES = {
  "tear-commit": at(COMMITTING, tear),
  "lose-answer": at(COMMITTING, (intercepted) => intercepted.loseAnswer()),
  "delay-commit": at(COMMITTING, deliverLate),
  "kill-backend": killBackend,
  "double-login": doubleLogin,
} satisfies Record<string, Fault>;

/** These strike parcels on their way, and run continuously beside the others. */
export const PARCEL_GLITCHES = {
  "tear-call": at(CALLING, tear),
  "lose-call-answer": at(CALLING, (intercepted) => intercepted.loseAnswer()),
  "delay-call": at(CALLING, deliverLate),
  "leave-mid-call": leaveMidCall,
} satisfies Record<string, Fault>;

function tear(intercepted: Intercepted, random: RandomSource): void {
  intercepted.tear(random.fraction());
}

function deliverLate(intercepted: Intercepted, random: RandomSource): Promise<void> {
  return intercepted.deliverLate(sleep(2000 * random.fraction()));
}

/** A player logs in again while a call of theirs is held up, and it then arrives. */
async function leaveMidCall(testbed: Testbed, random: RandomSource): Promise<boolean> {
  const intercepted = await testbed.interceptor.catch(CALLING, CATCH_MS);
  if (!intercepted) return false;
  const player = testbed.players.find(({ account }) =>
    intercepted.text.includes(`"characterId":${account.id},`)
  );
  if (!player?.isPaused) player?.reconnect(random.pick(await openChannels(testbed, "forest"))?.id);
  await deliverLate(intercepted, random);
  return true;
}

/** Signals a process, unless its pid now belongs to another program. */
async function signal(pid: number, program: Program, name: Deno.Signal): Promise<boolean> {
  if (!await isRunning(pid, program)) return false;
  try {
    Deno.kill(pid, name);
    return true;
  } catch {
    // It has just ended.
    return false;
  }
}

/** The first character of a caught batch, with the channel that holds it. */
async function originOf(
  testbed: Testbed,
  intercepted: Intercepted | undefined,
): Promise<{ id: number; pid: number; zone: string } | undefined> {
  const [, characterId] = /"id":(\d+)/.exec(intercepted?.text ?? "") ?? [];
  const id = characterId && await channelOf(testbed.database, Number(characterId)).catch(() => {});
  return (await openChannels(testbed)).find((channel) => channel.id === id);
}

/** Ends a channel while one of its commits is in flight. The commit may or may not be applied. */
async function endChannel(
  testbed: Testbed,
  random: RandomSource,
  how: Deno.Signal,
): Promise<boolean> {
  const intercepted = await testbed.interceptor.catch(COMMITTING, CATCH_MS);
  const channel = await originOf(testbed, intercepted);
  const lands = random.fraction() < 0.5;
  if (channel && how === "SIGKILL" && lands) await intercepted!.loseAnswer();
  const injected = channel !== undefined && await signal(channel.pid, "channel", how);
  intercepted?.pass();
  return injected;
}

/**
 * Freezes a channel that has operations to write and has not yet checked its leases. It resumes
 * once its players are idle on another channel. Its operations then still have the next sequence
 * numbers, so only the epoch check can refuse them.
 */
async function freezeChannel(testbed: Testbed, random: RandomSource): Promise<boolean> {
  const intercepted = await testbed.interceptor.catch(READING, CATCH_MS);
  const channel = await originOf(testbed, intercepted);
  const siblings = (await openChannels(testbed, channel?.zone)).filter(({ id }) =>
    id !== channel?.id
  );
  if (
    !channel || siblings.length === 0 || !await signal(channel.pid, "channel", "SIGSTOP")
  ) {
    intercepted?.pass();
    return false;
  }
  const victims = testbed.players.filter(({ account }) =>
    intercepted!.text.includes(`"id":${account.id},`)
  );
  const isElsewhere = ({ playing }: Player): boolean =>
    playing.some(({ game }) => game.place!.channel !== channel.id);
  try {
    for (const player of victims) {
      player.isPaused = true;
      player.reconnect(random.pick(siblings).id);
    }
    await until(() => victims.every(isElsewhere), { timeoutMs: TAKEOVER_MS }).catch(() => {});
  } finally {
    intercepted!.pass();
    await signal(channel.pid, "channel", "SIGCONT");
  }
  await until(async () => (await openChannels(testbed)).some(({ id }) => id === channel.id), {
    timeoutMs: TAKEOVER_MS,
  }).catch(() => {});
  await sleep(500);
  for (const player of victims) player.isPaused = false;
  // Damage shows only in their next operations, so wait for those before the next outage.
  const bagChanges = victims.map((player) => player.bagChanges);
  await until(() => victims.every((player, place) => player.bagChanges > bagChanges[place] + 1), {
    timeoutMs: CATCH_MS,
  }).catch(() => {});
  return true;
}

async function killService({ realm }: Testbed, service: Program): Promise<boolean> {
  const started = realm.entries.findLast((line) => line.service === service && line.pid);
  return started !== undefined && await signal(Number(started.pid), service, "SIGKILL");
}

/** The downtime ranges from zero to longer than a lease. */
async function restartPostgres(
  { postgres }: Testbed,
  random: RandomSource,
  how: "shutdown" | "crash",
): Promise<boolean> {
  await postgres.restart(how, random.pick([0, 1, 3, 7]));
  return true;
}

/** Harms the next statement with this marker. */
function at(
  marker: string,
  harm: (intercepted: Intercepted, random: RandomSource) => void | Promise<void>,
): Fault {
  return async ({ interceptor }, random) => {
    const intercepted = await interceptor.catch(marker, CATCH_MS);
    if (intercepted) await harm(intercepted, random);
    return intercepted !== undefined;
  };
}

/**
 * Kills a backend in mid-commit. The totals are written last, so it has written everything else.
 */
function killBackend({ database }: Testbed): Promise<boolean> {
  return transaction(database, async (sql) => {
    await sql`lock table item_totals in share mode`;
    return await until(async () => {
      const killed = await sql`
        select pg_terminate_backend(pid) from pg_locks
        where relation = 'item_totals'::regclass and not granted`;
      return killed.length > 0;
    }, { timeoutMs: CATCH_MS });
  }).catch(() => false);
}

/** Opens up to three more clients in quick succession, each for a random channel of the zone. */
async function doubleLogin(testbed: Testbed, random: RandomSource): Promise<boolean> {
  const player = random.pick(testbed.players);
  const [client] = player.playing;
  if (client === undefined || player.clients.size > 1) return false;
  const channels = await openChannels(testbed, client.game.place!.zone);
  for (let more = random.pick([1, 2, 3]); more > 0; more--) {
    player.logIn(random.pick(channels)?.id);
    await sleep(100 * random.fraction());
  }
  return true;
}
