/** The minimap and the island map. Both paint the land from the shared terrain as it comes into view. */

import "./map.css";

export type { MapProps } from "./draw.ts";
export { IslandMap } from "./island_map.tsx";
export { Minimap, type MinimapProps } from "./minimap.tsx";
