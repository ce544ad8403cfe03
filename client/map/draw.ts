/** The layers of a map, from the land up. */

import { VILLAGER_ROLES } from "../../shared/content/mod.ts";
import { CHEST } from "../../shared/content/villagers.ts";
import { EntityKind, Faction, Flag } from "../../shared/entity.ts";
import { villagersOf } from "../../shared/rules/mod.ts";
import {
  MAP_SEA_COLOURS,
  sideTilesOf,
  type Spot,
  type Terrain,
  type VillagerRole,
} from "../../shared/terrain/mod.ts";
import type { Entity, Game } from "../net/mod.ts";
import { markOf } from "../quest_marks.ts";
import { Atlas, COARSEST_LEVEL, levelFor, type SheetId, sheetsIn, sheetTiles } from "./atlas.ts";
import { clearPlace, dangerOf, labelCamps } from "./camp_labels.ts";
import type { Landmark } from "./landmarks.ts";
import {
  type Box,
  COLOURS,
  drawLabel,
  drawRing,
  drawSign,
  labelBox,
  type Sign,
  signBox,
} from "./marks.ts";
import { boundsOf, type Point, type Projection, toPoint } from "./projection.ts";
import { words } from "./words.ts";

type Pen = CanvasRenderingContext2D;

export interface MapProps {
  readonly game: Game;
  readonly terrain: Terrain;
  /** The way that the camera looks, from +z towards +x. */
  readonly getYaw: () => number;
  /** Where the player's present goal is. */
  readonly goal?: Spot;
  /** Called with the place that was clicked or tapped. */
  readonly onTravel: (spot: Spot) => void;
}

/** Where the player last asked to go, on the map of either size, and when. */
const destinations = new WeakMap<Terrain, Spot & { readonly askedMs: number }>();

/** A destination stays marked for this long, and then for as long as the player keeps moving. */
const DESTINATION_SHOWN_MS = 2000;
const CAMP_LABEL_PIXELS = 44;
const CAMP_FONT_PIXELS = 11;
const RING_PIXELS = 13;
const SIGN_PIXELS: Readonly<Partial<Record<Sign, number>>> = { dot: 5, due: 7, elite: 7 };
const TRADE_SIGNS: Readonly<Partial<Record<VillagerRole, Sign>>> = {
  smith: "anvil",
  merchant: "coin",
  ferryman: "boat",
  banker: "chest",
};

/** Marks a place and walks to it, or to the nearest place that is in the world. */
export function travel({ terrain, onTravel }: MapProps, { x, z }: Spot): void {
  const inside = (tiles: number): number => Math.min(sideTilesOf(terrain) - 1, Math.max(1, tiles));
  const spot = { x: inside(x), z: inside(z) };
  destinations.set(terrain, { ...spot, askedMs: performance.now() });
  onTravel(spot);
}

/** Paints more of the land for a while, and draws it. Returns whether it is all there. */
export function drawLand(pen: Pen, map: Projection, terrain: Terrain, budgetMs: number): boolean {
  const atlas = Atlas.of(terrain);
  const level = levelFor(map.pixelsPerTile);
  const fine = sheetsIn(boundsOf(map), level, sideTilesOf(terrain));
  // A rough picture comes first, and shows through until the fine one covers it.
  const rough = sheetsIn(boundsOf(map), Math.min(COARSEST_LEVEL, level + 2), sideTilesOf(terrain));
  const isWhole = atlas.paint(rough, fine, budgetMs);
  pen.fillStyle = `#${MAP_SEA_COLOURS[terrain.biome].toString(16).padStart(6, "0")}`;
  pen.fillRect(0, 0, map.widthPixels, map.heightPixels);
  pen.save();
  pen.translate(map.widthPixels / 2, map.heightPixels / 2);
  pen.rotate(map.turnRadians);
  for (const id of [...rough, ...fine]) drawSheet(pen, map, atlas, id);
  pen.restore();
  return isWhole;
}

function drawSheet(
  pen: Pen,
  { centre, pixelsPerTile }: Projection,
  atlas: Atlas,
  id: SheetId,
): void {
  const picture = atlas.picture(id);
  if (!picture) return;
  const side = sheetTiles(id.level);
  const left = (id.east * side - centre.x) * pixelsPerTile;
  const top = (id.south * side - centre.z) * pixelsPerTile;
  // Sheets overlap slightly, or a thin line would show between them.
  pen.drawImage(picture, left, top, side * pixelsPerTile + 0.6, side * pixelsPerTile + 0.6);
}

/** Each label makes way for the player, the goal and `others`, and is left out if it can't. */
export function drawCamps(
  pen: Pen,
  map: Projection,
  props: MapProps,
  others: readonly Box[],
): void {
  const { game, terrain, goal } = props;
  const signs = [game.self, goal].flatMap((spot) => spot ? signBox(toPoint(map, spot)) : []);
  const taken = [...others, ...signs];
  for (const label of labelCamps(terrain, CAMP_LABEL_PIXELS / map.pixelsPerTile)) {
    const { lowest, highest } = label;
    const levels = lowest === highest ? `${lowest}` : `${lowest}–${highest}`;
    const text = map.pixelsPerTile > 1.5 ? words().level(levels) : levels;
    const at = clearPlace(labelBox(pen, text, toPoint(map, label), CAMP_FONT_PIXELS), taken);
    if (!at) continue;
    taken.push(at);
    const colour = COLOURS[dangerOf(highest, game.progress.level)];
    drawLabel(pen, text, at, colour, CAMP_FONT_PIXELS);
  }
}

export function drawLandmark(pen: Pen, map: Projection, landmark: Landmark, at: Point): void {
  const { sign, colour, badge, ringTiles } = landmark;
  if (ringTiles) drawRing(pen, at, colour, Math.max(RING_PIXELS, ringTiles * map.pixelsPerTile));
  drawSign(pen, sign, at, colour, SIGN_PIXELS[sign] ?? 9);
  if (badge) drawSign(pen, badge[0], { x: at.x + 13, y: at.y - 3 }, badge[1], 6);
}

/** An islet has only its ferryman, whom the sign of its landing stands for. */
export function drawTrades(pen: Pen, map: Projection, terrain: Terrain): void {
  if (terrain.islet) return;
  for (const post of villagersOf(terrain)) {
    const sign = TRADE_SIGNS[post.role];
    if (sign) drawSign(pen, sign, toPoint(map, post), COLOURS.parchment, 6);
  }
}

/** Above each villager who offers a quest, or waits for a step of one. */
export function drawQuestMarks(pen: Pen, map: Projection, { game, terrain }: MapProps): void {
  for (const post of villagersOf(terrain)) {
    const mark = markOf(game, post.role);
    const { x, y } = toPoint(map, post);
    if (mark) drawSign(pen, mark === "!" ? "offer" : "due", { x, y: y - 9 }, COLOURS.gold, 7);
  }
}

export function drawEntities(pen: Pen, map: Projection, game: Game): void {
  for (const entity of game.entities.values()) {
    const colour = colourOf(entity);
    if (entity.id === game.selfId || !colour) continue;
    drawSign(pen, "dot", toPoint(map, entity), colour, entity.id === game.targetId ? 4.5 : 2.6);
  }
}

function colourOf({ kind, faction, flags, species }: Entity): string | undefined {
  if (flags & Flag.Dead) return undefined;
  if (kind === EntityKind.Mob) return COLOURS.mob;
  if (kind === EntityKind.Player) return faction === Faction.Ember ? COLOURS.ember : COLOURS.tide;
  const role = VILLAGER_ROLES[species];
  return kind === EntityKind.Villager && role !== CHEST && !TRADE_SIGNS[role]
    ? COLOURS.gold
    : undefined;
}

/** The party, and what the player is heading for. `place` may hold a far sign at the map's edge. */
export function drawWaypoints(
  pen: Pen,
  props: MapProps,
  place: (spot: Spot) => Point,
): void {
  const { game, terrain, goal } = props;
  const { self } = game;
  for (const member of game.party) {
    if (member.id === game.selfId) continue;
    drawSign(pen, "dot", place(game.entities.get(member.id) ?? member), COLOURS.party, 4.5);
  }
  const destination = destinations.get(terrain);
  if (destination) drawSign(pen, "cross", place(destination), COLOURS.parchment, 6);
  if (goal) drawSign(pen, "star", place(goal), COLOURS.gold, 8);
  if (!self) return;
  const isStill = self.vx === 0 && self.vz === 0;
  if (destination && isStill && performance.now() > destination.askedMs + DESTINATION_SHOWN_MS) {
    destinations.delete(terrain);
  }
}

export function drawSelf(pen: Pen, map: Projection, { game: { self }, getYaw }: MapProps): void {
  if (!self) return;
  drawSign(pen, "arrow", toPoint(map, self), "#fff", 8, map.turnRadians + Math.PI - getYaw());
}
