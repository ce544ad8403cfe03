/** Each fault does its harm, and says whether it struck: there may be nothing to strike just then. */

import { setTimeout as sleep } from "node:timers/promises";
import { isRunning } from "../../channel/supervisor/machine.ts";
import { channelOf } from "../../platform/characters/mod.ts";
import { transaction } from "../../platform/database/mod.ts";
import type { Program } from "../../platform/release.ts";
import { until } from "../../tests/support/wait.ts";
import type { Player } from "./player.ts";
import { openChannels, type Stage } from "./stage.ts";
import type { Caught } from "./tripwire.ts";

export interface Dice {
  /** From 0 up to 1. */
  roll(): number;
  pick<T>(choices: readonly T[]): T;
}

export type Fault = (stage: Stage, dice: Dice) => Promise<boolean>;

/** In the parameters of a batch's first statement and of its second, when it has an operation. */
const READING = '"items":["';
const COMMITTING = '"lines":[{';
const CATCH_MS = 3000;
/** How long a frozen channel's players may take to get in elsewhere. */
const TAKEOVER_MS = 30_000;

/** These take a process away, so they come one at a time, with a recovery after each. */
export const OUTAGES = {
  "kill-channel": (stage, dice) => endChannel(stage, dice, "SIGKILL"),
  "drain-channel": (stage, dice) => endChannel(stage, dice, "SIGTERM"),
  "freeze-channel": freezeChannel,
  "kill-supervisor": (stage) => killService(stage, "supervisor"),
  "kill-web": (stage) => killService(stage, "web"),
  "restart-postgres": (stage, dice) => restartPostgres(stage, dice, "shutdown"),
  "crash-postgres": (stage, dice) => restartPostgres(stage, dice, "crash"),
} satisfies Record<string, Fault>;

/** These go on all the while, during outages too. */
export const MISHAPS = {
  "tear-commit": atCommit((caught, dice) => caught.tear(dice.roll())),
  "lose-answer": atCommit((caught) => caught.loseAnswer()),
  "delay-commit": atCommit((caught, dice) => caught.deliverLate(sleep(2000 * dice.roll()))),
  "kill-backend": killBackend,
  "double-login": doubleLogin,
} satisfies Record<string, Fault>;

/** Never a pid that has since gone to another program. */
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
  stage: Stage,
  caught: Caught | undefined,
): Promise<{ id: number; pid: number; zone: string } | undefined> {
  const [, characterId] = /"id":(\d+)/.exec(caught?.text ?? "") ?? [];
  const id = characterId && await channelOf(stage.database, Number(characterId)).catch(() => {});
  return (await openChannels(stage)).find((channel) => channel.id === id);
}

/** While a commit of its own is on the way, which then lands or doesn't. */
async function endChannel(stage: Stage, dice: Dice, how: Deno.Signal): Promise<boolean> {
  const caught = await stage.tripwire.catch(COMMITTING, CATCH_MS);
  const channel = await originOf(stage, caught);
  const lands = dice.roll() < 0.5;
  if (channel && how === "SIGKILL" && lands) await caught!.loseAnswer();
  const struck = channel !== undefined && await signal(channel.pid, "channel", how);
  caught?.pass();
  return struck;
}

/**
 * The worst moment: the channel has operations to write and has not yet checked its leases. It
 * wakes once its players are on another channel, which they leave in peace until then, so that its
 * operations are still the next in line and only the epoch can stop them.
 */
async function freezeChannel(stage: Stage, dice: Dice): Promise<boolean> {
  const caught = await stage.tripwire.catch(READING, CATCH_MS);
  const channel = await originOf(stage, caught);
  const siblings = (await openChannels(stage, channel?.zone)).filter(({ id }) =>
    id !== channel?.id
  );
  if (
    !channel || siblings.length === 0 || !await signal(channel.pid, "channel", "SIGSTOP")
  ) {
    caught?.pass();
    return false;
  }
  const victims = stage.players.filter(({ account }) =>
    caught!.text.includes(`"id":${account.id},`)
  );
  const isElsewhere = ({ playing }: Player): boolean =>
    playing.some(({ game }) => game.place!.channel !== channel.id);
  try {
    for (const player of victims) {
      player.isResting = true;
      player.moveOn(dice.pick(siblings).id);
    }
    await until(() => victims.every(isElsewhere), { timeoutMs: TAKEOVER_MS }).catch(() => {});
  } finally {
    caught!.pass();
    await signal(channel.pid, "channel", "SIGCONT");
  }
  await until(async () => (await openChannels(stage)).some(({ id }) => id === channel.id), {
    timeoutMs: TAKEOVER_MS,
  }).catch(() => {});
  await sleep(500);
  for (const player of victims) player.isResting = false;
  // Any harm shows in what they do next, which the next outage must not wipe away.
  const receipts = victims.map((player) => player.receipts);
  await until(() => victims.every((player, place) => player.receipts > receipts[place] + 1), {
    timeoutMs: CATCH_MS,
  }).catch(() => {});
  return true;
}

async function killService({ realm }: Stage, service: Program): Promise<boolean> {
  const started = realm.entries.findLast((line) => line.service === service && line.pid);
  return started !== undefined && await signal(Number(started.pid), service, "SIGKILL");
}

/** From no time at all to longer than a lease. */
async function restartPostgres(
  { postgres }: Stage,
  dice: Dice,
  how: "shutdown" | "crash",
): Promise<boolean> {
  await postgres.restart(how, dice.pick([0, 1, 3, 7]));
  return true;
}

function atCommit(harm: (caught: Caught, dice: Dice) => void | Promise<void>): Fault {
  return async ({ tripwire }, dice) => {
    const caught = await tripwire.catch(COMMITTING, CATCH_MS);
    if (caught) await harm(caught, dice);
    return caught !== undefined;
  };
}

/** The totals are a commit's last write, so one that waits for them has written all the rest. */
function killBackend({ database }: Stage): Promise<boolean> {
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

/** Up to three more windows, a moment apart, each asking for any channel of the zone. */
async function doubleLogin(stage: Stage, dice: Dice): Promise<boolean> {
  const player = dice.pick(stage.players);
  const [window] = player.playing;
  if (window === undefined || player.windows.size > 1) return false;
  const channels = await openChannels(stage, window.game.place!.zone);
  for (let more = dice.pick([1, 2, 3]); more > 0; more--) {
    player.logIn(dice.pick(channels)?.id);
    await sleep(100 * dice.roll());
  }
  return true;
}
