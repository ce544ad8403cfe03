/** What each sheet shows. All of it is listed from the game's content, so new content appears. */

import type { Entity, GameEvent } from "../../client/net/mod.ts";
import { appearanceOf } from "../../client/render/bodies/appearance.ts";
import { dropDesign } from "../../client/render/bodies/models/drops.ts";
import { ticksOf, WALK_TILES_PER_SECOND } from "../../shared/constants.ts";
import {
  itemNumber,
  ITEMS,
  MOBS,
  SKILLS,
  VILLAGER_ROLES,
  WEAPON_KINDS,
} from "../../shared/content/mod.ts";
import { Action, EntityKind, Faction, Flag } from "../../shared/entity.ts";
import { headingOf } from "../../shared/heading.ts";
import type { SheetName } from "./names.ts";
import type { Studio } from "./studio.ts";

/** One picture: `stage` leaves the studio at the moment to be drawn. */
export interface Cell {
  readonly caption: string;
  stage(studio: Studio): void;
}

type Subject = readonly [caption: string, entity: Partial<Entity>];
type Play = (studio: Studio, entity: Entity) => void;

const NAMES = ["Ana", "Bento", "Cora", "Davi", "Elis", "Fabi", "Gil", "Hugo", "Iara"];
const WEAPONS = ITEMS.filter((item) => item.kind === "gear" && item.weapon);

const PLAYERS = WEAPONS.map(({ key }, at): Subject => [key, {
  name: NAMES[at % NAMES.length] + at,
  faction: at % 2 === 0 ? Faction.Tide : Faction.Ember,
  weapon: itemNumber(key),
  species: itemNumber(key.replace(/_.*/, "_armor")),
  refine: at >= WEAPONS.length - WEAPON_KINDS.length ? 9 : 0,
}]);
const VILLAGERS = VILLAGER_ROLES.map((role, species): Subject => [
  role,
  { kind: EntityKind.Villager, species },
]);
const CREATURES = MOBS.map(({ key }, species): Subject => [key, { kind: EntityKind.Mob, species }]);
const DROPS = [...Map.groupBy(ITEMS, dropDesign).values()]
  .map(([{ key }]): Subject => [key, { kind: EntityKind.Drop, species: itemNumber(key) }]);

function hit(source: number, target: number): GameEvent {
  return { type: "hit", source, target, amount: 7, kind: "damage" };
}

function acting(change: Partial<Entity>, seconds: number): Play {
  return (studio, entity) => {
    Object.assign(entity, change);
    studio.run(seconds);
  };
}

function told(event: GameEvent, seconds: number): Play {
  return (studio) => {
    studio.game.tell(event);
    studio.run(seconds);
  };
}

const PLAYS = {
  idle: acting({}, 0.8),
  walk: (studio, entity) => {
    entity.z = -2.75;
    studio.run(0.6);
    studio.run(0.65, (seconds) => entity.z += WALK_TILES_PER_SECOND * seconds);
  },
  jump: acting({ flags: Flag.Jumping }, 0.07),
  windUp: acting({ action: Action.Strike, flags: Flag.Fighting }, 0.3),
  strike: told(hit(1, 99), 0.12),
  cast: acting({ action: Action.Cast }, 0.6),
  chop: acting({ action: Action.Chop }, 0.52),
  mine: acting({ action: Action.Mine }, 0.78),
  hit: told(hit(99, 1), 0.05),
  death: acting({ flags: Flag.Dead }, 0.8),
} satisfies Record<string, Play>;

function portrait([name, subject]: Subject, play: keyof typeof PLAYS, yaw: number): Cell {
  return {
    caption: `${name} ${play}`,
    stage(studio) {
      const [entity] = studio.cast(subject);
      const { heightTiles, radiusTiles } = appearanceOf(entity).figure;
      const spanTiles = Math.max(heightTiles, radiusTiles * 2.3) * 1.45 + 0.6;
      studio.aim({ yaw, pitch: 0.4, spanTiles, aboveTiles: heightTiles / 2 + 0.2, z: 0.2 });
      PLAYS[play](studio, entity);
    },
  };
}

const FOE = { kind: EntityKind.Mob, species: 3, x: 2.5, heading: headingOf(-1, 0) };
const BOSS = { ...FOE, species: MOBS.findIndex(({ style }) => style === "boss") };

/** A player faces a foe. Each moment is so many seconds after `start`. */
function duel(
  name: string,
  [player, foe]: readonly [Partial<Entity>, Partial<Entity>],
  moments: readonly number[],
  start: (studio: Studio) => void,
): Cell[] {
  return moments.map((seconds) => ({
    caption: `${name} ${seconds}s`,
    stage(studio) {
      studio.cast({ name: "Ana", x: -2, heading: headingOf(1, 0), ...player }, foe);
      const spanTiles = foe === BOSS ? 15 : 8;
      studio.aim({ yaw: 0.25, pitch: 0.65, spanTiles, aboveTiles: 1, x: foe === BOSS ? 2 : 0 });
      studio.run(0.2);
      start(studio);
      studio.run(seconds);
    },
  }));
}

function skillCells(): Cell[] {
  return SKILLS.flatMap(({ key, weapon, aim, heal }, skill) => {
    const foe = { ...FOE, x: weapon === "blade" ? 0.8 : 2.8 };
    const player = { weapon: itemNumber(`jade_${weapon}`), x: aim === "self" ? -0.8 : -1.8 };
    return duel(key, [player, foe], [0.08, 0.2, 0.45], ({ game }) => {
      game.tell({ type: "skill", source: 1, target: 2, skill }, ...heal ? [] : [hit(1, 2)]);
    });
  });
}

function markCells(): Cell[] {
  const warning = { source: 2, x: BOSS.x, z: 0, radiusTiles: 6, ticks: ticksOf(2) };
  const flourish = (kind: "levelUp" | "potion" | "arrive" | "forge"): Cell[] =>
    duel(kind, [{}, FOE], [0.3], ({ game }) => game.tell({ type: "flourish", source: 1, kind }));
  return [
    ...duel("telegraph", [{}, BOSS], [0.4, 1.6, 2.2], ({ game }) => {
      game.entities.get(2)!.action = Action.Cast;
      game.tell({ type: "telegraph", ...warning });
    }),
    ...duel("enrage", [{}, BOSS], [0.3], ({ game }) => {
      game.entities.get(2)!.flags = Flag.Enraged;
      game.tell({ type: "flourish", source: 2, kind: "enrage" });
    }),
    ...duel("selection", [{}, FOE], [0.1], ({ game }) => game.targetId = 2),
    ...duel("click", [{}, FOE], [0.05, 0.3], ({ bodies }) => bodies.markClick(0, 1.5)),
    ...duel("recall", [{ action: Action.Recall }, FOE], [1], () => {}),
    ...(["levelUp", "potion", "arrive", "forge"] as const).flatMap(flourish),
  ];
}

const MOB_PLAYS = ["walk", "windUp", "strike", "hit", "death"] as const;
const ALL_PLAYS = Object.keys(PLAYS) as (keyof typeof PLAYS)[];

export const SHEETS: Readonly<Record<SheetName, { columns: number; cells: readonly Cell[] }>> = {
  models: {
    columns: 10,
    cells: [...PLAYERS, ...VILLAGERS, ...CREATURES, ...DROPS]
      .map((subject) => portrait(subject, "idle", 0.5)),
  },
  players: {
    columns: ALL_PLAYS.length,
    cells: [0, 7, 14].flatMap((at) =>
      [0.7, -2.2].flatMap((yaw) => ALL_PLAYS.map((play) => portrait(PLAYERS[at], play, yaw)))
    ),
  },
  mobs: {
    columns: MOB_PLAYS.length * 2,
    cells: CREATURES.flatMap((mob) => MOB_PLAYS.map((play) => portrait(mob, play, 0.9))),
  },
  effects: { columns: 9, cells: [...skillCells(), ...markCells()] },
};
