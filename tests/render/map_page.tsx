/** The two maps over the rig's island, with a record of where they were asked to travel. */

import { render } from "preact";
import { IslandMap, Minimap } from "../../client/map/mod.ts";
import type { Spot } from "../../shared/terrain/types.ts";

export const travels: Spot[] = [];

/** The camera is taken to look east. */
export function showMaps(): void {
  const props = {
    game: rig.game,
    terrain: rig.view.terrain!,
    getYaw: () => Math.PI / 2,
    onTravel: (spot: Spot) => travels.push(spot),
  };
  render(
    <>
      <div style="position:fixed;top:0;left:0;width:300px;height:300px">
        <IslandMap {...props} />
      </div>
      <div style="position:fixed;top:0;right:0;width:92px;height:92px">
        <Minimap {...props} onOpen={() => {}} />
      </div>
    </>,
    document.body.appendChild(document.createElement("div")),
  );
}
