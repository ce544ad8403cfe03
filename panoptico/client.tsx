import "uplot/dist/uPlot.min.css";
import "./static/wall.css";
import "./static/map.css";
import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import { Notice } from "../ui/mod.ts";
import { ChannelTable } from "./components/channel_table.tsx";
import { Decisions } from "./components/decisions.tsx";
import { Economy } from "./components/economy.tsx";
import { Headline } from "./components/headline.tsx";
import { Charts } from "./islands/charts.tsx";
import { useHistory, useRealmState } from "./islands/feed.ts";
import { MapPanel } from "./islands/map_panel.tsx";
import type { Focus } from "./state.ts";

/** The whole page. */
function Wall(): VNode {
  const [focus, setFocus] = useState<Focus>({ zone: "forest" });
  const { state, isOffline } = useRealmState(focus.zone);
  const history = useHistory();
  if (!state) {
    return <Notice tone="warn">{isOffline ? "The panoptico does not answer." : "Loading…"}</Notice>;
  }
  return (
    <main class={isOffline ? "wall cut" : "wall"}>
      <Headline state={state} isOffline={isOffline} />
      <MapPanel channels={state.channels} focus={focus} onFocus={setFocus} />
      <div class="side">
        <ChannelTable channels={state.channels} focus={focus} onFocus={setFocus} />
        <Charts history={history} />
        <Decisions decisions={state.decisions} />
        <Economy items={state.items} inParcels={state.inParcels} />
      </div>
    </main>
  );
}

render(<Wall />, document.getElementById("wall")!);
