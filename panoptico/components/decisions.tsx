import type { VNode } from "preact";
import { islandName } from "../../shared/content/mod.ts";
import type { RealmStatus } from "../state.ts";
import { duration } from "./format.ts";

const TONES = { open: "good", close: "sea", hold: "warn", remove: "bad" };

export function Decisions({ decisions }: Pick<RealmStatus, "decisions">): VNode {
  return (
    <section class="tile decisions" tabindex={0}>
      <h2>Supervisor</h2>
      {decisions.length === 0 && <p class="muted">It has decided nothing yet.</p>}
      <ol>
        {decisions.map(({ id, decidedAtMs, action, zone, channelId, reason }) => (
          <li key={id}>
            <span class={`badge ${TONES[action]}`}>{action}</span>
            <p>
              <b>{channelId !== null && `#${channelId} `}{islandName(zone).en}</b>{" "}
              <bdi class="muted">{reason}</bdi>
            </p>
            <small title={new Date(decidedAtMs).toISOString()}>
              {duration(Date.now() - decidedAtMs)} ago
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}
