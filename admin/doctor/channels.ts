import { type ChannelRow, isServing, STALE_MS } from "../../platform/channels/mod.ts";
import type { Realm } from "../../platform/operations/mod.ts";
import { commandFor } from "../../platform/release.ts";
import { type Leader, LEADER_STALE_MS } from "../../platform/supervision/mod.ts";
import { PROTOCOL_VERSION, TICK_HZ } from "../../shared/constants.ts";
import { CONTENT_HASH, HOME_ZONE } from "../../shared/content/mod.ts";
import { formatDuration } from "../../platform/values.ts";
import { fault, type Finding, ok, warning } from "./finding.ts";

/** What is running, as the database shows it. */
export interface Running {
  readonly leader: Leader | undefined;
  readonly channels: readonly ChannelRow[];
  readonly queues: Readonly<Partial<Record<string, number>>>;
  readonly realm: Realm;
}

const SLOW_TICK_MS = 0.75 * 1000 / TICK_HZ;
const SLOW_SAVE_MS = 5000;
const SLOW_START_MS = 60_000;

export function checkRunning({ leader, channels, queues, realm }: Running): Finding[] {
  const supervised = leader !== undefined && leader.silentMs < LEADER_STALE_MS;
  const serving = channels.filter(isServing);
  const findings = [
    supervised ? ok("supervisor", `on ${leader.host}, pid ${leader.pid}`) : warning(
      "supervisor",
      "none is running, so no channel is opened or replaced",
      `Start the realm, or run "${commandFor("supervisor")}" alone.`,
    ),
    ...channels.map(checkChannel),
  ];
  for (const zone of new Set([HOME_ZONE, ...Object.keys(queues)])) {
    if (!serving.some((channel) => channel.zone === zone)) {
      const mend = supervised ? "The supervisor's log says why." : "Start the realm.";
      findings.push(fault("channels", `nobody can enter the ${zone}: it has no channel`, mend));
    } else if (queues[zone]) {
      const mend = "Raise --max-channels, or add cores.";
      findings.push(warning("channels", `${queues[zone]} wait for the ${zone}`, mend));
    }
  }
  if (realm.maintenanceInSeconds !== null) {
    findings.push(warning("realm", "maintenance is on or planned", 'End it with "realm resume".'));
  }
  if (!realm.signupOpen) {
    findings.push(warning("realm", "signup is closed", 'Open it with "realm open-signup".'));
  }
  return findings;
}

function checkChannel(channel: ChannelRow): Finding {
  const { id, zone, state, silentMs, host, pid } = channel;
  const name = `channel ${id}`;
  if (state === "starting") {
    return channel.ageMs < SLOW_START_MS
      ? ok(name, `${zone}, starting`)
      : warning(name, "it is slow to start", "Look for its error in the supervisor's log.");
  }
  if (silentMs >= STALE_MS) {
    const mend = `A running supervisor replaces it. Otherwise end pid ${pid} on ${host}.`;
    return fault(name, `silent for ${formatDuration(silentMs / 1000)}`, mend);
  }
  if (channel.protocolVersion !== PROTOCOL_VERSION) {
    const detail = `it speaks protocol ${channel.protocolVersion}, not ${PROTOCOL_VERSION}`;
    return fault(name, detail, `Run "channels restart ${id}".`);
  }
  if (channel.content !== CONTENT_HASH) {
    return warning(name, "its packs are not the realm's", "A running supervisor restarts it.");
  }
  if (channel.saveLagMs >= SLOW_SAVE_MS) {
    const detail = `its saves are ${formatDuration(channel.saveLagMs / 1000)} behind`;
    return fault(name, detail, "The database is too slow: move to Postgres, or give it more.");
  }
  if (channel.tickP99Ms >= SLOW_TICK_MS) {
    const detail = `its slowest ticks take ${channel.tickP99Ms.toFixed(0)} ms`;
    return warning(name, detail, "Free up CPU, or lower --capacity.");
  }
  return ok(name, `${zone}, ${state}, ${channel.players}/${channel.capacity} players`);
}
