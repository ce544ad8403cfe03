import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Place, ZONES } from "../../shared/content/mod.ts";
import { areaOf } from "../../shared/rules/mod.ts";
import type { Spot } from "../../shared/terrain/types.ts";
import {
  drawCamps,
  drawEntities,
  drawLand,
  drawQuestMarks,
  drawSelf,
  drawTrades,
  drawWaypoints,
  type MapProps,
  travel,
} from "./draw.ts";
import { Gestures } from "./gestures.ts";
import { MapButton } from "./map_button.tsx";
import {
  type Box,
  COLOURS,
  drawLabel,
  drawSign,
  labelBox,
  type Sign,
  signBox,
  SIGNS,
} from "./marks.ts";
import { type Projection, toPoint, toSpot } from "./projection.ts";
import { pointOf, useCanvas } from "./use_canvas.ts";
import { Viewport } from "./viewport.ts";
import { placeName, words } from "./words.ts";

const REDRAW_MS = 25;
const PAINT_BUDGET_MS = 7;
const PLACE_FONT_PIXELS = 13;
const ZOOM_STEP = 1.6;
const WHEEL_PIXELS_TO_DOUBLE = 320;
const KEY_PIXELS = 48;
/** From this scale there is room to show single villagers and mobs. */
const CLOSE_PIXELS_PER_TILE = 1.8;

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
  const [gestures] = useState(() => new Gestures(new Viewport()));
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
      <Legend />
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

function Legend(): JSX.Element {
  const text = words();
  const entries: readonly (readonly [Sign, string, string])[] = [
    ["arrow", "#fff", text.you],
    ["dot", COLOURS.party, text.party],
    ["star", COLOURS.gold, text.goal],
    ["offer", COLOURS.gold, text.quest],
  ];
  return (
    <ul class="map-legend">
      {entries.map(([sign, colour, name]) => (
        <li key={sign}>
          <svg viewBox="-11 -11 22 22" aria-hidden="true">
            <path d={SIGNS[sign]} fill={colour} />
          </svg>
          {name}
        </li>
      ))}
      <li>
        <b>1–3</b>
        {text.camp}
      </li>
      <li class="map-hint">{text.hint}</li>
    </ul>
  );
}

/** Labels go over every sign but the player's own, so that a crowd of dots hides none. */
function draw(pen: CanvasRenderingContext2D, map: Projection, props: MapProps): boolean {
  const { game, terrain } = props;
  const { village, lair, summit } = terrain.layout;
  const nameOf = (place: Place): string => placeName(terrain.zone, place);
  const places: [spot: Spot, sign: Sign, colour: string, name: string][] = [
    [lair, "skull", COLOURS.deadly, nameOf("lair")],
    [summit, "peak", COLOURS.parchment, nameOf("summit")],
  ];
  for (const place of Object.keys(ZONES[terrain.zone].places ?? {}) as Place[]) {
    if (!place.startsWith("wayside")) continue;
    places.push([areaOf(terrain, place), "dot", COLOURS.parchment, nameOf(place)]);
  }
  const isWhole = drawLand(pen, map, terrain, PAINT_BUDGET_MS);
  if (map.pixelsPerTile < CLOSE_PIXELS_PER_TILE) {
    places.push([village, "house", COLOURS.parchment, nameOf("village")]);
  } else {
    drawEntities(pen, map, game);
    drawTrades(pen, map, terrain);
  }
  for (const [spot, sign, colour] of places) {
    drawSign(pen, sign, toPoint(map, spot), colour, sign === "dot" ? 5 : 9);
  }
  drawQuestMarks(pen, map, props);
  drawWaypoints(pen, props, (spot) => toPoint(map, spot));
  const taken: Box[] = [];
  for (const [spot, , colour, name] of places) {
    const sign = toPoint(map, spot);
    const label = { x: sign.x, y: sign.y + 19 };
    drawLabel(pen, name, label, colour, PLACE_FONT_PIXELS);
    taken.push(signBox(sign), labelBox(pen, name, label, PLACE_FONT_PIXELS));
  }
  drawCamps(pen, map, props, taken);
  drawSelf(pen, map, props);
  return isWhole;
}
