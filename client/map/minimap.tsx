import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Spot } from "../../shared/terrain/types.ts";
import {
  drawEntities,
  drawLand,
  drawLandmark,
  drawQuestMarks,
  drawSelf,
  drawTrades,
  drawWaypoints,
  type MapProps,
  travel,
} from "./draw.ts";
import { landmarksOf } from "./landmarks.ts";
import { MapButton } from "./map_button.tsx";
import { COLOURS, drawLabel, drawSign } from "./marks.ts";
import {
  type Point,
  type Projection,
  toPoint,
  toSpot,
  turnFor,
  withinCircle,
} from "./projection.ts";
import { pointOf, useCanvas } from "./use_canvas.ts";
import { words } from "./words.ts";

export interface MinimapProps extends MapProps {
  /** Asks for the island map. */
  readonly onOpen: () => void;
}

const RADII_TILES = [28, 46, 80, 130];
const REDRAW_MS = 45;
const PAINT_BUDGET_MS = 1.5;
/** Signs for what is out of sight stay this far inside the rim. */
const RIM_PIXELS = 10;

/** The land round the player, turned so that the camera looks up it. It fills a square box. */
export function Minimap(props: MinimapProps): JSX.Element {
  const zoom = useRef(1);
  const shown = useRef<Projection>(null);
  const canvas = useCanvas((pen, widthPixels, heightPixels) => {
    const { x, z } = props.game.self ?? props.terrain.layout.spawn;
    shown.current = {
      centre: { x, z },
      pixelsPerTile: widthPixels / 2 / RADII_TILES[zoom.current],
      turnRadians: turnFor(props.getYaw()),
      widthPixels,
      heightPixels,
    };
    return draw(pen, shown.current, props);
  }, REDRAW_MS);
  const widen = (steps: number): void => {
    zoom.current = Math.min(RADII_TILES.length - 1, Math.max(0, zoom.current + steps));
  };
  const text = words();
  return (
    <div class="map-mini">
      <canvas
        ref={canvas}
        role="img"
        aria-label={text.minimap}
        onClick={(event) => shown.current && travel(props, toSpot(shown.current, pointOf(event)))}
      />
      <MapButton glyph="open" label={text.openMap} onClick={props.onOpen} />
      <MapButton glyph="in" label={text.zoomIn} onClick={() => widen(-1)} />
      <MapButton glyph="out" label={text.zoomOut} onClick={() => widen(1)} />
    </div>
  );
}

function draw(pen: CanvasRenderingContext2D, map: Projection, props: MapProps): boolean {
  const { game, terrain } = props;
  const { village } = terrain.layout;
  const inSight = (spot: Spot): Point =>
    withinCircle(map, toPoint(map, spot), map.widthPixels / 2 - RIM_PIXELS);
  const isWhole = drawLand(pen, map, terrain, PAINT_BUDGET_MS);
  for (const landmark of landmarksOf(game, terrain)) {
    if (landmark.sign === "house") continue;
    const [at, held] = [toPoint(map, landmark), inSight(landmark)];
    const isBeyond = Math.hypot(at.x - held.x, at.y - held.y) > 1;
    // What is ringed is where to go next, so it is held at the rim.
    if (isBeyond && landmark.ringTiles) drawSign(pen, landmark.sign, held, landmark.colour, 7);
    else drawLandmark(pen, map, landmark, at);
  }
  drawEntities(pen, map, game);
  drawTrades(pen, map, terrain);
  drawLabel(pen, "N", inSight({ x: map.centre.x, z: map.centre.z - 1000 }), COLOURS.gold);
  const villagePixels = Math.hypot(village.x - map.centre.x, village.z - map.centre.z) *
    map.pixelsPerTile;
  if (!terrain.islet && villagePixels > map.widthPixels / 2) {
    drawSign(pen, "house", inSight(village), COLOURS.parchment, 6);
  }
  drawQuestMarks(pen, map, props);
  drawWaypoints(pen, props, inSight);
  drawSelf(pen, map, props);
  return isWhole;
}
