import { removeChannel, reserveChannel } from "../../platform/channels/mod.ts";
import { Admission } from "./admission.ts";
import { Commands } from "./commands.ts";
import { Heartbeat, type StoreParts } from "./heartbeat.ts";
import { Saver } from "./saver.ts";
import type { Store, StoreOptions } from "./types.ts";
import { WriteQueue } from "./write_queue.ts";

const CONGESTED_OPERATIONS = 5000;
const CONGESTED_LAG_MS = 10_000;
const CLOSE_TIMEOUT_MS = 20_000;

/** Starts the heartbeat. `health` and the listener are first called after this has resolved. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const id = options.identity.id ?? await reserveChannel(options.database, options.identity.zone);
  const identity = { ...options.identity, id, host: Deno.hostname(), pid: Deno.pid };
  const queue = new WriteQueue();
  const saver = new Saver(options, queue);
  const admission = new Admission(options, identity, queue);
  const parts = { identity, queue, saver, admission, commands: new Commands(options, saver) };
  const heartbeat = new Heartbeat(options, parts).task;
  heartbeat.runWithin(0);
  let closing: Promise<boolean> | undefined;

  return {
    id,
    get congested(): boolean {
      return queue.operationCount >= CONGESTED_OPERATIONS ||
        queue.lagMs(performance.now()) >= CONGESTED_LAG_MS;
    },
    redeem: (ticket) => admission.redeem(ticket),
    acquire: (characterId, abandoned) => admission.acquire(characterId, abandoned),
    commit(operation): void {
      queue.addOperation(operation, performance.now());
      saver.writeSoon();
    },
    save(save): void {
      queue.setState(save, save.state, performance.now());
      saver.writeLater();
    },
    release(save): Promise<void> {
      queue.setState(save, save.state, performance.now());
      saver.writeSoon();
      return queue.release(save, performance.now());
    },
    releaseUnsaved({ characterId, epoch }, cause): void {
      options.log.error({ characterId, cause }, "evicted a character whose state is impossible");
      queue.release({ characterId, epoch }, performance.now());
      saver.writeSoon();
    },
    refresh: () => heartbeat.runWithin(0),
    close: (timeoutMs = CLOSE_TIMEOUT_MS) =>
      closing ??= close(options, parts, heartbeat, timeoutMs),
  };
}

async function close(
  { database, log }: StoreOptions,
  { identity, queue, saver, admission }: StoreParts,
  heartbeat: Heartbeat["task"],
  timeoutMs: number,
): Promise<boolean> {
  const finish = async (): Promise<void> => {
    await admission.close();
    saver.writeSoon();
    await Promise.all(queue.all().map(({ lease }) => queue.release(lease, performance.now())));
    await Promise.all([saver.stop(), heartbeat.stop()]);
    await removeChannel(database, identity.id)
      .catch((err) => log.warn({ err }, "could not remove the channel's row"));
  };
  const deadline = Promise.withResolvers<void>();
  const timer = setTimeout(deadline.resolve, timeoutMs);
  await Promise.race([finish(), deadline.promise]);
  clearTimeout(timer);

  // Not awaited: after the deadline, what is in progress is a statement that gets no answer.
  saver.stop();
  heartbeat.stop();
  const unsaved = queue.all();
  if (unsaved.length === 0) return true;
  log.error({ characters: unsaved.length }, "stopped without saving, as the database is away");
  for (const { lease } of unsaved) queue.forget(lease);
  return false;
}
