/** One channel on a free port, with no supervisor or site. */

import { nativeTransport } from "../../channel/net/transports/native.ts";
import { serveChannel } from "../../channel/serve.ts";
import { DEFAULT_MOBS } from "../../channel/sim/mod.ts";
import {
  type ChannelRow,
  listChannels,
  removeChannel,
  reserveChannel,
} from "../../platform/channels/mod.ts";
import type { Database } from "../../platform/database/mod.ts";
import { AddressList } from "../../platform/http/mod.ts";
import { type SpawnOptions, spawnProgram, stopChild } from "../../platform/process.ts";
import { DEFAULT_SEEDS } from "../../shared/terrain/mod.ts";
import { silentLog } from "./characters.ts";
import { freePorts } from "./ports.ts";
import { until } from "./wait.ts";

const STOP_MS = 30_000;

export interface TestChannel extends ChannelRow, AsyncDisposable {}

/** Runs the `channel` program on the forest, with these flags, and waits for it to open. */
export async function spawnChannel(
  { database, url }: { database: Database; url: string },
  flags: Record<string, string | number>,
  options: SpawnOptions = {},
): Promise<TestChannel & { child: Deno.ChildProcess }> {
  await using stack = new AsyncDisposableStack();
  const id = await reserveChannel(database, "forest");
  stack.defer(() => removeChannel(database, id));
  const port = freePorts();
  const child = spawnProgram("channel/main.ts", {
    stdout: "null",
    ...options,
    args: Object.entries({ id, "channel-ports": `${port}-${port}`, ...flags })
      .flatMap(([name, value]) => [`--${name}`, String(value)]),
    env: { DATABASE_URL: url, ...options.env },
  });
  stack.defer(async () => void await stopChild(child, STOP_MS));
  const row = await untilOpen(database, port, child.status);
  return Object.assign(stack.move(), row, { child });
}

/** Runs a channel in this process, for a test that must reach into it. It must stop cleanly. */
export async function serveTestChannel(
  database: Database,
  options: Partial<Parameters<typeof serveChannel>[0]>,
): Promise<TestChannel> {
  await using stack = new AsyncDisposableStack();
  const port = freePorts();
  const stop = Promise.withResolvers<string>();
  const served = serveChannel({
    ...{
      zone: "forest",
      seed: DEFAULT_SEEDS.forest,
      capacity: 10,
      mobs: DEFAULT_MOBS,
      host: "127.0.0.1",
    },
    channelPorts: { first: port, last: port },
    transport: nativeTransport,
    addresses: { exempt: new AddressList(), trustedProxies: new AddressList() },
    database,
    log: silentLog,
    ...options,
  }, stop.promise);
  stack.defer(async () => {
    stop.resolve("the test is over");
    if (!await served) throw new Error("the channel stopped without saving everybody");
  });
  const row = await untilOpen(database, port, served);
  return Object.assign(stack.move(), row);
}

async function untilOpen(
  database: Database,
  port: number,
  ended: Promise<unknown>,
): Promise<ChannelRow> {
  let hasEnded = false;
  ended.catch(() => {}).then(() => hasEnded = true);
  const isOpen = (row: ChannelRow): boolean => row.port === port && row.state === "open";
  const row = await until(async () => hasEnded || (await listChannels(database)).find(isOpen), {
    what: "the channel to open",
  });
  if (typeof row === "boolean") throw new Error("the channel did not start");
  return row;
}
