import type { VNode } from "preact";
import { Logo } from "../../ui/mod.ts";
import { type RealmState, TICK_BUDGET_MS, totalsOf } from "../state.ts";
import { duration } from "./format.ts";

/** A longer save lag raises an alarm. */
const SAVE_LAG_LIMIT_MS = 5000;

type Alarm = readonly [tone: "good" | "warn" | "bad", text: string];

/** What needs an operator, worst first. */
function alarmsOf(state: RealmState): Alarm[] {
  if (!state.databaseUp) {
    return [["bad", `No database for ${duration(Date.now() - state.surveyedAtMs)}`]];
  }
  const { tickP99Ms, saveLagMs, queued } = totalsOf(state);
  const { maintenanceInSeconds: maintenance, signupOpen } = state.realm;
  const { silent = [], replaced = [] } = Object.groupBy(
    state.channels.filter((channel) => channel.state === "silent"),
    ({ replacedBy }) => replacedBy === undefined ? "silent" : "replaced",
  );
  const alarms: Alarm[] = [];
  if (silent.length > 0) {
    alarms.push([
      "bad",
      `Silent: ${silent.map(({ id }) => `#${id}`).join(", ")}`,
    ]);
  }
  if (!state.supervisorUp) alarms.push(["bad", "No supervisor"]);
  if (replaced.length > 0) {
    const { id, replacedBy } = replaced.at(-1)!;
    const others = replaced.length > 1 ? `, and ${replaced.length - 1} more` : "";
    alarms.push(["warn", `#${id} was replaced by #${replacedBy}${others}`]);
  }
  if (tickP99Ms > TICK_BUDGET_MS) alarms.push(["warn", "Ticks over budget"]);
  if (saveLagMs > SAVE_LAG_LIMIT_MS) alarms.push(["warn", "Saves are late"]);
  if (queued > 0) alarms.push(["warn", `${queued} queued`]);
  if (maintenance !== null) {
    alarms.push([
      "warn",
      maintenance > 0 ? `Maintenance in ${duration(maintenance * 1000)}` : "In maintenance",
    ]);
  }
  if (!signupOpen) alarms.push(["warn", "Signup closed"]);
  return alarms.length > 0 ? alarms : [["good", "All is well"]];
}

export function Headline({ state, isOffline }: { state: RealmState; isOffline: boolean }): VNode {
  const alarms: Alarm[] = isOffline ? [["bad", "The panoptico does not answer"]] : alarmsOf(state);
  const live = state.channels.filter((channel) => channel.state !== "silent");
  const counts = {
    players: totalsOf(state).players,
    channels: live.length,
    mobs: live.reduce((sum, channel) => sum + channel.mobs, 0),
  };
  return (
    <header class="headline">
      <h1 class="brand">
        <Logo /> Panoptico
      </h1>
      <div class="alarms" role="status">
        {alarms.map(([tone, text]) => <span key={text} class={`badge ${tone}`}>{text}</span>)}
      </div>
      {Object.entries(counts).map(([label, count]) => (
        <p key={label}>
          <b>{count.toLocaleString("en")}</b> {count === 1 ? label.slice(0, -1) : label}
        </p>
      ))}
      <form method="post" action="/logout">
        <button class="button" type="submit">Sign out</button>
      </form>
    </header>
  );
}
