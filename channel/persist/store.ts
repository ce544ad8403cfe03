import { removeChannel, reserveChannel } from "../../platform/channels/mod.ts";
import { Door } from "./door.ts";
import { Orders } from "./orders.ts";
import { Outbox } from "./outbox.ts";
import { Pulse, type PulseParts } from "./pulse.ts";
import type { Store, StoreOptions } from "./types.ts";
import { Writer } from "./writer.ts";

const CONGESTED_OPERATIONS = 5000;
const CONGESTED_LAG_MS = 10_000;
const CLOSE_TIMEOUT_MS = 20_000;

/** Starts the heartbeat. `health` and the listener are first called after this has resolved. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const id = options.identity.id ?? await reserveChannel(options.database, options.identity.zone);
  const identity = { ...options.identity, id, host: Deno.hostname(), pid: Deno.pid };
  const outbox = new Outbox();
  const writer = new Writer(options, outbox);
  const door = new Door(options, identity, outbox);
  const parts = { identity, outbox, writer, door, orders: new Orders(options, writer) };
  const pulse = new Pulse(options, parts);
  pulse.beatNow();
  let closing: Promise<boolean> | undefined;

  return {
    id,
    get congested(): boolean {
      return outbox.operationCount >= CONGESTED_OPERATIONS ||
        outbox.lagMs(performance.now()) >= CONGESTED_LAG_MS;
    },
    redeem: (ticket) => door.redeem(ticket),
    acquire: (characterId, abandoned) => door.acquire(characterId, abandoned),
    commit(operation): void {
      outbox.addOperation(operation, performance.now());
      writer.writeSoon();
    },
    save(save): void {
      outbox.setState(save, save.state, performance.now());
      writer.writeLater();
    },
    release(save): Promise<void> {
      outbox.setState(save, save.state, performance.now());
      writer.writeSoon();
      return outbox.release(save, performance.now());
    },
    refresh: () => pulse.beatNow(),
    close: (timeoutMs = CLOSE_TIMEOUT_MS) => closing ??= close(options, parts, pulse, timeoutMs),
  };
}

async function close(
  { database, log }: StoreOptions,
  { identity, outbox, writer, door }: PulseParts,
  pulse: Pulse,
  timeoutMs: number,
): Promise<boolean> {
  const finish = async (): Promise<void> => {
    await door.shut();
    writer.writeSoon();
    await Promise.all(outbox.all().map(({ lease }) => outbox.release(lease, performance.now())));
    await Promise.all([writer.stop(), pulse.stop()]);
    await removeChannel(database, identity.id)
      .catch((err) => log.warn({ err }, "could not remove the channel's row"));
  };
  const deadline = Promise.withResolvers<void>();
  const timer = setTimeout(deadline.resolve, timeoutMs);
  await Promise.race([finish(), deadline.promise]);
  clearTimeout(timer);

  // Not awaited: after the deadline, what is in progress is a statement that gets no answer.
  writer.stop();
  pulse.stop();
  const unsaved = outbox.all();
  if (unsaved.length === 0) return true;
  log.error({ characters: unsaved.length }, "stopped without saving, as the database is away");
  for (const { lease } of unsaved) outbox.forget(lease);
  return false;
}
