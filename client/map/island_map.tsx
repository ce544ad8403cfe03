import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sideTilesOf } from "../../shared/terrain/mod.ts";
import { overlap } from "./camp_labels.ts";
import {
  drawCamps,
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
import { Gestures } from "./gestures.ts";
import { type Landmark, landmarksOf } from "./landmarks.ts";
import { MapButton } from "./map_button.tsx";
import { type Box, COLOURS, drawLabel, labelBox, type Sign, signBox, SIGNS } from "./marks.ts";
import { type Point, type Projection, toPoint, toSpot } from "./projection.ts";
import { pointOf, useCanvas } from "./use_canvas.ts";
import { Viewport } from "./viewport.ts";
import { words } from "./words.ts";

const REDRAW_MS = 25;
const PAINT_BUDGET_MS = 7;
const PLACE_FONT_PIXELS = 13;
const MINOR_FONT_PIXELS = 11;
const ZOOM_STEP = 1.6;
const WHEEL_PIXELS_TO_DOUBLE = 320;
const KEY_PIXELS = 48;
/** From this scale there is room to show single villagers and mobs. */
const CLOSE_PIXELS_PER_TILE = 1.8;

/** Below this, as on a phone, elites' names would leave no room for the camps' levels. */
const ELITE_NAME_PIXELS_PER_TILE = 0.45;

const KEYS: Readonly<Record<string, (viewport: Viewport, props: MapProps) => void>> = {
  ArrowLeft: (viewport) => viewport.pan(KEY_PIXELS, 0),
  ArrowRight: (viewport) => viewport.pan(-KEY_PIXELS, 0),
  ArrowUp: (viewport) => viewport.pan(0, KEY_PIXELS),
  ArrowDown: (viewport) => viewport.pan(0, -KEY_PIXELS),
  "+": (viewport) => viewport.zoom(ZOOM_STEP),
  "=": (viewport) => viewport.zoom(ZOOM_STEP),
  "-": (viewport) => viewport.zoom(1 / ZOOM_STEP),
  Enter: (viewport, props) => travel(props, viewport.centre),
};

/** The whole island with north at the top, to drag, zoom and travel by. It fills its box. */
export function IslandMap(props: MapProps): JSX.Element {
  const landTiles = sideTilesOf(props.terrain);
  const gestures = useMemo(() => new Gestures(new Viewport(landTiles)), [landTiles]);
  const { viewport } = gestures;
  const canvas = useCanvas((pen, widthPixels, heightPixels) => {
    Object.assign(viewport, { widthPixels, heightPixels });
    return draw(pen, viewport, props);
  }, REDRAW_MS);
  const findMe = (): void => {
    viewport.zoom(CLOSE_PIXELS_PER_TILE * 1.2 / viewport.pixelsPerTile);
    viewport.lookAt(props.game.self ?? props.terrain.layout.spawn);
  };
  const text = words();
  return (
    <div class="map-island">
      <div class="map-sheet">
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label={text.islandMap}
          {...listen(gestures, props)}
        />
        <div class="map-tools">
          <MapButton glyph="in" label={text.zoomIn} onClick={() => viewport.zoom(ZOOM_STEP)} />
          <MapButton
            glyph="out"
            label={text.zoomOut}
            onClick={() => viewport.zoom(1 / ZOOM_STEP)}
          />
          <MapButton glyph="find" label={text.findMe} onClick={findMe} />
        </div>
      </div>
      <Legend islet={props.terrain.islet} />
    </div>
  );
}

function listen(gestures: Gestures, props: MapProps): JSX.IntrinsicElements["canvas"] {
  const { viewport } = gestures;
  return {
    onPointerDown(event): void {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      gestures.press(event.pointerId, pointOf(event));
    },
    onPointerMove: (event) => gestures.move(event.pointerId, pointOf(event)),
    onPointerUp(event): void {
      if (gestures.release(event.pointerId)) travel(props, toSpot(viewport, pointOf(event)));
    },
    onPointerCancel: (event) => gestures.release(event.pointerId),
    onWheel(event): void {
      event.preventDefault();
      viewport.zoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), pointOf(event));
    },
    onKeyDown(event): void {
      if (!Object.hasOwn(KEYS, event.key) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      KEYS[event.key](viewport, props);
    },
  };
}

function Legend({ islet }: { islet?: boolean }): JSX.Element {
  const text = words();
  const entries: [sign: Sign, colour: string, name: string][] = [
    ["arrow", "#fff", text.you],
    ["dot", COLOURS.party, text.party],
  ];
  if (islet) {
    entries.push(
      ["tick", COLOURS.fair, text.cleared],
      ["swords", COLOURS.gold, text.next],
      ["swords", COLOURS.parchment, text.toCome],
    );
  } else {
    entries.push(
      ["star", COLOURS.gold, text.goal],
      ["offer", COLOURS.gold, text.quest],
      ["due", COLOURS.parchment, text.unknown],
      ["chest", COLOURS.gold, text.chest],
      ["elite", COLOURS.elite, text.elite],
    );
  }
  return (
    <ul class="map-legend">
      {entries.map(([sign, colour, name]) => (
        <li key={name}>
          <svg viewBox="-11 -11 22 22" aria-hidden="true">
            <path d={SIGNS[sign]} fill={colour} />
          </svg>
          {name}
        </li>
      ))}
      {!islet && (
        <li>
          <b>1–3</b>
          {text.camp}
        </li>
      )}
      <li class="map-hint">{text.hint}</li>
    </ul>
  );
}

/** Labels go over every sign but the player's own, so that a crowd of dots hides none. */
function draw(pen: CanvasRenderingContext2D, map: Projection, props: MapProps): boolean {
  const { game, terrain } = props;
  const isClose = map.pixelsPerTile >= CLOSE_PIXELS_PER_TILE;
  const landmarks = landmarksOf(game, terrain).filter(({ sign }) => !isClose || sign !== "house");
  const isWhole = drawLand(pen, map, terrain, PAINT_BUDGET_MS);
  if (isClose) {
    drawEntities(pen, map, game);
    drawTrades(pen, map, terrain);
  }
  for (const landmark of landmarks) drawLandmark(pen, map, landmark, toPoint(map, landmark));
  drawQuestMarks(pen, map, props);
  drawWaypoints(pen, props, (spot) => toPoint(map, spot));
  const taken = landmarks.map((landmark) => signBox(toPoint(map, landmark)));
  for (const landmark of landmarks) {
    if (landmark.sign === "elite" && map.pixelsPerTile < ELITE_NAME_PIXELS_PER_TILE) continue;
    drawName(pen, toPoint(map, landmark), landmark, taken);
  }
  if (!terrain.islet) drawCamps(pen, map, props, taken);
  drawSelf(pen, map, props);
  return isWhole;
}

/** Under its sign, or else over it. With room for neither, a minor one waits for a closer zoom. */
function drawName(
  pen: CanvasRenderingContext2D,
  { x, y }: Point,
  { name, sign, colour }: Landmark,
  taken: Box[],
): void {
  if (!name) return;
  const isMinor = sign === "elite" || sign === "dot";
  const size = isMinor ? MINOR_FONT_PIXELS : PLACE_FONT_PIXELS;
  const boxes = [1, -1].map((side) => labelBox(pen, name, { x, y: y + side * (size + 6) }, size));
  const at = boxes.find((box) => !taken.some((other) => overlap(box, other))) ??
    (!isMinor && boxes[1]);
  if (!at) return;
  taken.push(at);
  drawLabel(pen, name, at, colour, size);
}
