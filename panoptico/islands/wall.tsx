import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Notice } from "../../ui/mod.ts";
import { ChannelTable } from "../components/channel_table.tsx";
import { Decisions } from "../components/decisions.tsx";
import { Economy } from "../components/economy.tsx";
import { Headline } from "../components/headline.tsx";
import type { Focus } from "../map/focus.ts";
import { Charts } from "./charts.tsx";
import { useHistory, useRealmState } from "./feed.ts";
import { MapPanel } from "./map_panel.tsx";

/** The whole page. */
export function Wall(): VNode {
  const [focus, setFocus] = useState<Focus>({ zone: "forest" });
  const { state, isCut } = useRealmState(focus.zone);
  const history = useHistory();
  if (!state) {
    return <Notice tone="warn">{isCut ? "The panoptico does not answer." : "Loading…"}</Notice>;
  }
  return (
    <main class={isCut ? "wall cut" : "wall"}>
      <Headline state={state} isCut={isCut} />
      <MapPanel channels={state.channels} focus={focus} onFocus={setFocus} />
      <div class="side">
        <ChannelTable channels={state.channels} focus={focus} onFocus={setFocus} />
        <Charts history={history} />
        <Decisions decisions={state.decisions} />
        <Economy items={state.items} />
      </div>
    </main>
  );
}
