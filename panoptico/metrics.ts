/** The status in Prometheus's terms: base units, and a series for each channel. */

import { Counter, Gauge, Registry } from "prom-client";
import type { Activity } from "../platform/realm/activity.ts";
import { ZONE_KEYS } from "../shared/content/mod.ts";
import { type RealmStatus, TICK_BUDGET_MS, type WatchedChannel } from "./state.ts";

type Series = readonly [labels: Record<string, string | number>, value: number];

const CHANNEL_GAUGES: readonly [
  name: string,
  help: string,
  read: (row: WatchedChannel) => number,
][] = [
  ["players", "Players in the channel.", (row) => row.players],
  ["capacity", "The most players that it admits.", (row) => row.capacity],
  ["admitting", "1 while it takes newcomers.", (row) => Number(row.state === "open")],
  ["mobs", "Mobs in the channel.", (row) => row.mobs],
  [
    "tick_p50_seconds",
    "Median of a tick's work or lateness, whichever is more, of the last 300.",
    (row) => row.tickP50Ms / 1000,
  ],
  ["tick_p99_seconds", "99th percentile of the same.", (row) => row.tickP99Ms / 1000],
  ["cpu_ratio", "Cores that its process uses.", (row) => row.cpuPercent / 100],
  ["memory_bytes", "Its resident memory.", (row) => Math.round(row.rssMb * 1e6)],
  ["player_bytes_per_second", "What it sends to each player.", (row) => row.bytesPerPlayerSecond],
  ["save_lag_seconds", "Age of its oldest waiting write.", (row) => row.saveLagMs / 1000],
];

const ACTIVITY_GAUGES: readonly [name: string, help: string, key: keyof Activity][] = [
  ["recent_signups", "Accounts made in the last 24 hours.", "signups"],
  ["returning_players", "Older accounts that came back in the last 24 hours.", "returningPlayers"],
  ["open_reports", "Reports that wait for the staff.", "openReports"],
  ["oldest_open_report_seconds", "How long the first of them has waited.", "oldestReportSeconds"],
];

function add(registry: Registry, name: string, help: string, series: readonly Series[]): void {
  if (series.length === 0) return;
  const labelNames = Object.keys(series[0][0]);
  const options = { name: `ilha_${name}`, help, labelNames, registers: [registry] };
  const metric = name.endsWith("_total") ? new Counter(options) : new Gauge(options);
  for (const [labels, value] of series) metric.inc(labels, value);
}

function addChannels(registry: Registry, channels: readonly WatchedChannel[]): void {
  const each = (rows: readonly WatchedChannel[], read: (row: WatchedChannel) => number): Series[] =>
    rows.map((row) => [{ channel: row.id, zone: row.zone }, read(row)]);
  const live = channels.filter(({ state }) => state !== "silent");
  add(
    registry,
    "channel_up",
    "0 for a silent channel.",
    each(channels, (row) => Number(live.includes(row))),
  );
  add(
    registry,
    "channel_silence_seconds",
    "Time since its heartbeat.",
    each(channels, (row) => row.silentMs / 1000),
  );
  for (const [name, help, read] of CHANNEL_GAUGES) {
    add(registry, `channel_${name}`, help, each(live, read));
  }
}

export function metricsOf(status: RealmStatus): Registry {
  const registry = new Registry();
  const { databaseUp, supervisorUp, queues, items } = status;
  add(registry, "database_up", "1 while the database answers.", [[{}, Number(databaseUp)]]);
  // Stale figures would look current, so they are left out.
  if (!databaseUp) return registry;
  add(registry, "supervisor_up", "1 while a supervisor acts.", [[{}, Number(supervisorUp)]]);
  add(registry, "tick_budget_seconds", "The time that a tick has.", [[{}, TICK_BUDGET_MS / 1000]]);
  add(
    registry,
    "queued_players",
    "Players waiting for a seat.",
    ZONE_KEYS.map((zone) => [{ zone }, queues[zone] ?? 0]),
  );
  addChannels(registry, status.channels);
  for (const [name, help, key] of ACTIVITY_GAUGES) {
    add(registry, name, help, [[{}, status.activity[key]]]);
  }
  add(
    registry,
    "items_made_total",
    "Items and coins that entered the world.",
    items.map(({ item, made }) => [{ item }, made]),
  );
  add(
    registry,
    "items_destroyed_total",
    "Items and coins that left it.",
    items.map(({ item, destroyed }) => [{ item }, destroyed]),
  );
  return registry;
}
