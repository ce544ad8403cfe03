/** Runs a channel: generates the island, listens, ticks, and at the end saves every player. */

import { setTimeout as sleep } from "node:timers/promises";
import { listChannels, STALE_MS } from "../platform/channels/mod.ts";
import type { PortRange } from "../platform/cli.ts";
import type { Database } from "../platform/database/mod.ts";
import { connectionsAllowed } from "../platform/descriptors.ts";
import type { Log } from "../platform/log.ts";
import { PORTRAIT_INTERVAL_MS } from "../platform/portrait.ts";
import { queuePost } from "../platform/webhook/posts.ts";
import { ticksOf } from "../shared/constants.ts";
import { growIsland } from "../shared/rules/mod.ts";
import type { ZoneKey } from "../shared/terrain/mod.ts";
import { openBusyClock } from "./busy_clock.ts";
import { Channel } from "./channel.ts";
import { HealthMeter } from "./health.ts";
import { startLoop, TICK_BUDGET_MS } from "./loop.ts";
import { type AddressRules, createAuthorizer } from "./net/authorizer.ts";
import { listenInRange } from "./net/transports/choice.ts";
import type { Authorizer, Listener, Transport } from "./net/transports/transport.ts";
import { type ChannelHealth, openStore, type Store } from "./persist/mod.ts";
import { drawPortrait, type PortraitServer } from "./portrait/mod.ts";
import { bossPost, watchRealm } from "./realm.ts";
import { type RecordFlags, startRecording } from "./record/mod.ts";
import { createWorld } from "./sim/mod.ts";
import { createSocial } from "./social/mod.ts";

const PORTRAIT_PERIOD_TICKS = ticksOf(PORTRAIT_INTERVAL_MS / 1000);
/** Nothing moves in an empty channel. */
const IDLE_PORTRAIT_PERIOD_TICKS = ticksOf(1);
/** How long a stopping channel waits to learn whether its zone has another channel. */
const SIBLING_LIMIT_MS = 2000;
/** Connections beyond the capacity, for those who are joining, leaving or silent. */
const SPARE_CONNECTIONS = { wanted: 2000, least: 16 };

export interface ChannelOptions extends RecordFlags {
  readonly id?: number;
  readonly zone: ZoneKey;
  readonly seed: number;
  readonly capacity: number;
  readonly mobs: number;
  readonly host: string;
  readonly channelPorts: PortRange;
  /** May hold `{port}`. */
  readonly publicUrl?: string;
  readonly transport: Transport;
  readonly addresses: AddressRules;
  readonly database: Database;
  readonly log: Log;
  readonly portraits?: PortraitServer;
}

/** Runs until `stop` resolves or an operator drains it. False if something could not be saved. */
export async function serveChannel(
  options: ChannelOptions,
  stop: Promise<unknown>,
): Promise<boolean> {
  const { id, zone, seed, host, database, log, portraits } = options;
  const { capacity, maxConnections } = fitToDescriptors(options);
  const secretSeed = [...crypto.getRandomValues(new Uint32Array(4))];
  const world = createWorld(growIsland(zone, seed), secretSeed, options.mobs);
  const meter = new HealthMeter();

  // The port comes first, for the heartbeat, and nobody has a ticket until there is one.
  let authorize: Authorizer = () =>
    Promise.resolve({ status: 503, reason: "The channel is starting." });
  const { listener, port } = await listenInRange(
    options.transport,
    { host, maxConnections },
    options.channelPorts,
    (...args) => authorize(...args),
  );
  const url = options.publicUrl?.replaceAll("{port}", String(port)) ?? null;
  const store: Store = await openStore({
    database,
    log,
    identity: { id, zone, seed, port, url, capacity, portraitUrl: portraits?.url ?? null },
    health: () => healthOf(channel, meter),
    get listener() {
      return channel.listener;
    },
  });
  const channel: Channel = new Channel({
    world,
    store,
    capacity,
    createSocial: (audience) =>
      createSocial({
        database,
        log,
        audience,
        channelId: store.id,
        settings: () => channel.realm?.settings,
      }),
    onAnnounced(message): void {
      const text = bossPost(message, store.id);
      if (!text || !channel.realm) return;
      queuePost(database, channel.realm.settings, "bosses", text)
        .catch((err) => log.warn({ err }, "could not post a boss"));
    },
  });
  authorize = createAuthorizer({
    ...options.addresses,
    redeem: (ticket) => store.redeem(ticket),
    connect: (...args) => channel.connect(...args),
  });

  await using _realm = watchRealm(database, log, (realm) => channel.setRealm(realm));
  await using _recorder = channel.recorder = startRecording(world, store.id, options);
  using _loop = startTicking(channel, listener, meter, portraits);
  log.info({ channel: store.id, zone, port }, "channel open");
  await Promise.race([stop, channel.drainOrdered]);
  const saved = await drain(channel, store, options);
  await listener.close();
  log.info({ channel: store.id, saved }, "channel closed");
  return saved;
}

/** A channel offers no seat that it has no file descriptor for. */
function fitToDescriptors(
  { capacity: asked, log }: ChannelOptions,
): { capacity: number; maxConnections: number } {
  const maxConnections = connectionsAllowed(asked + SPARE_CONNECTIONS.wanted);
  const capacity = Math.max(1, Math.min(asked, maxConnections - SPARE_CONNECTIONS.least));
  if (capacity < asked) {
    log.warn({ asked, capacity }, "too few file descriptors for the capacity; raise ulimit -Hn");
  }
  return { capacity, maxConnections };
}

function startTicking(
  channel: Channel,
  listener: Listener,
  meter: HealthMeter,
  portraits?: PortraitServer,
): Disposable {
  const { world } = channel;
  const busyClock = openBusyClock();
  let lastBusyMs = busyClock();
  let hasConnections = false;
  return startLoop((lateMs) => {
    const busyMs = busyClock() - lastBusyMs;
    lastBusyMs += busyMs;
    const sentBefore = channel.sentBytes;
    hasConnections = listener.poll?.() ?? false;
    channel.tick();
    listener.flush?.();
    const periodTicks = channel.isIdle ? IDLE_PORTRAIT_PERIOD_TICKS : PORTRAIT_PERIOD_TICKS;
    if (world.tick % periodTicks === 0) portraits?.publish(drawPortrait(world));
    meter.record({
      busyMs,
      lateMs,
      sentBytes: channel.sentBytes - sentBefore,
      players: channel.bodies,
    });
  }, () => channel.isIdle && !hasConnections);
}

function healthOf({ roster, world }: Channel, meter: HealthMeter): ChannelHealth {
  const { admitting, ...figures } = meter.read();
  const state = roster.closedFor ? "draining" : admitting ? "open" : "full";
  const counts = { players: roster.seats.size, mobs: 0, entities: 0 };
  for (const { mobs, ids } of world.worlds) {
    counts.mobs += mobs.size;
    counts.entities += ids.inUse;
  }
  return { state, ...counts, ...figures };
}

async function drain(channel: Channel, store: Store, options: ChannelOptions): Promise<boolean> {
  const { roster } = channel;
  roster.closedFor = "shuttingDown";
  store.refresh();
  const sibling = await Promise.race([
    hasSibling(store.id, options),
    sleep(SIBLING_LIMIT_MS, false, { ref: false }),
  ]);
  const byeCode = sibling ? "moved" : "shuttingDown";
  roster.dismissAll(byeCode);
  while (roster.seats.size + channel.bodies > 0) await sleep(TICK_BUDGET_MS);
  const [saved] = await Promise.all([store.close(), channel.social.close()]);
  for (const session of channel.sessions) session.bye(byeCode);
  // Sending is deferred, and the `bye` messages must be sent before the process ends.
  await sleep(2 * TICK_BUDGET_MS);
  return saved;
}

async function hasSibling(id: number, { database, zone }: ChannelOptions): Promise<boolean> {
  const channels = await listChannels(database).catch(() => []);
  return channels.some((other) =>
    other.id !== id && other.zone === zone && other.state !== "draining" &&
    other.silentMs < STALE_MS
  );
}
