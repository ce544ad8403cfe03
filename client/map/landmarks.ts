/** The places that both maps mark, as this player knows them. */

import type { Place } from "../../shared/content/mod.ts";
import {
  areaOf,
  chestPlaces,
  namedPlaces,
  placeRecord,
  visitorOf,
} from "../../shared/rules/mod.ts";
import type { Spot, Terrain } from "../../shared/terrain/types.ts";
import { pageLanguage } from "../../ui/mod.ts";
import type { Game } from "../net/mod.ts";
import { COLOURS, type Sign } from "./marks.ts";
import { placeName, words } from "./words.ts";

export interface Landmark extends Spot {
  readonly sign: Sign;
  readonly colour: string;
  readonly name?: string;
  /** A small sign beside its own. */
  readonly badge?: readonly [sign: Sign, colour: string];
  /** The radius in tiles of a circle round it. */
  readonly ringTiles?: number;
}

type Knowledge = Pick<Game, "records" | "today" | "beacon" | "expedition">;

const BEACON_COLOURS = [COLOURS.parchment, COLOURS.tide, COLOURS.ember];
/** These are on the map whether or not they have a name. */
const MAIN_SIGNS: Readonly<Partial<Record<Place, Sign>>> = {
  village: "house",
  lair: "skull",
  summit: "peak",
};

/** Those whose names matter most come first. */
export function landmarksOf(game: Knowledge, terrain: Terrain): Landmark[] {
  if (terrain.islet) return stagesOf(game, terrain);
  const places = new Set([...Object.keys(MAIN_SIGNS) as Place[], ...namedPlaces(terrain)]);
  return [...[...places].map((place) => markPlace(game, terrain, place)), ...elitesOf(terrain)];
}

function markPlace(
  { records, today, beacon }: Knowledge,
  terrain: Terrain,
  place: Place,
): Landmark {
  const { zone } = terrain;
  const { x, z, radiusTiles } = areaOf(terrain, place);
  const isKnown = records.has(placeRecord("place", zone, place)) ||
    !namedPlaces(terrain).includes(place);
  const isOpened = records.get(placeRecord("chest", zone, place))?.day === today;
  const mark: Landmark = {
    x,
    z,
    sign: MAIN_SIGNS[place] ?? (isKnown ? "dot" : "due"),
    colour: place === "lair" ? COLOURS.deadly : COLOURS.parchment,
    name: isKnown ? placeName(zone, place) : MAIN_SIGNS[place] && "?",
    ...isKnown && chestPlaces(terrain).includes(place) &&
      { badge: isOpened ? ["tick", COLOURS.easy] : ["chest", COLOURS.gold] },
  };
  if (place !== "summit" || !beacon) return mark;
  return beacon.contested
    ? { ...mark, sign: "flame", colour: COLOURS.gold, ringTiles: radiusTiles }
    : { ...mark, sign: "flame", colour: BEACON_COLOURS[beacon.holder] ?? mark.colour };
}

function elitesOf(terrain: Terrain): Landmark[] {
  return terrain.layout.camps.flatMap(({ x, z }, camp) => {
    const name = visitorOf(terrain, camp, "elite")?.name[pageLanguage()];
    return name ? { x, z, sign: "elite", colour: COLOURS.elite, name } : [];
  });
}

function stagesOf({ expedition }: Knowledge, { layout }: Terrain): Landmark[] {
  const text = words();
  const next = expedition?.stage ?? 0;
  const stages = [...layout.camps, layout.lair].map(({ x, z, radiusTiles }, stage): Landmark => {
    const isLair = stage === layout.camps.length;
    const mark = { x, z, name: isLair ? text.lair : `${stage + 1}` };
    if (stage < next) return { ...mark, sign: "tick", colour: COLOURS.fair };
    const sign = isLair ? "skull" : "swords";
    return stage === next
      ? { ...mark, sign, colour: COLOURS.gold, ringTiles: radiusTiles }
      : { ...mark, sign, colour: COLOURS.parchment };
  });
  const { x, z } = layout.village;
  return [...stages, { x, z, sign: "boat", colour: COLOURS.parchment, name: text.landing }];
}
