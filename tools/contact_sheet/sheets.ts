/** What each sheet shows. All of it is listed from the game's content, so new content appears. */

import type { Entity, GameEvent } from "../../client/net/mod.ts";
import { appearanceOf } from "../../client/render/bodies/appearance.ts";
import { dropDesign } from "../../client/render/bodies/models/drops.ts";
import { ticksOf, WALK_TILES_PER_SECOND } from "../../shared/constants.ts";
import { type Warning, WARNINGS } from "../../shared/content/abilities.ts";
import {
  itemNumber,
  ITEMS,
  MOBS,
  SKILLS,
  VILLAGER_ROLES,
  WEAPON_KINDS,
} from "../../shared/content/mod.ts";
import { CHEST } from "../../shared/content/villagers.ts";
import { PLACES } from "../../shared/content/zones.ts";
import { Action, EntityKind, Faction, Flag } from "../../shared/entity.ts";
import { headingOf } from "../../shared/heading.ts";
import { encodeLook, LOOK_OPTIONS, placeRecord } from "../../shared/rules/mod.ts";
import type { SheetName } from "./names.ts";
import type { PreviewScene } from "./preview_scene.ts";

/** One picture. `prepare` leaves the scene at the moment to be drawn. */
export interface Cell {
  readonly caption: string;
  prepare(scene: PreviewScene): void;
}

type Subject = readonly [caption: string, entity: Partial<Entity>];
type Animation = (scene: PreviewScene, entity: Entity) => void;

const NAMES = ["Ana", "Bento", "Cora", "Davi", "Elis", "Fabi", "Gil", "Hugo", "Iara"];
const WEAPONS = ITEMS.filter((item) => item.kind === "gear" && item.weapon);

const PLAYERS = WEAPONS.map(({ key }, at): Subject => [key, {
  name: NAMES[at % NAMES.length] + at,
  faction: at % 2 === 0 ? Faction.Tide : Faction.Ember,
  weapon: itemNumber(key),
  species: itemNumber(key.replace(/_.*/, "_armor")),
  refine: at >= WEAPONS.length - WEAPON_KINDS.length ? 9 : 0,
}]);
const { skin, hairstyle, hair, face } = LOOK_OPTIONS;

/** Counting up goes through every option. */
function nthLook(at: number): Partial<Entity> {
  const look = encodeLook({
    skin: at % skin.length,
    hairstyle: at % hairstyle.length,
    hair: at * 3 % hair.length,
    face: at % face.length,
  });
  return { look, faction: at % 2 === 0 ? Faction.Tide : Faction.Ember };
}

const LOOKS = [
  ...hairstyle.map((name, at): Subject => [name, nthLook(at)]),
  ...ITEMS.flatMap((item, place) =>
    item.kind === "gear" && (item.slot === "helm" || item.slot === "charm")
      ? [{ key: item.key, worn: { [item.slot]: place } }]
      : []
  ).map(({ key, worn }, at): Subject => [key, { ...nthLook(at), ...worn }]),
];
const VILLAGERS = VILLAGER_ROLES.map((role, species): Subject => [
  role,
  { kind: EntityKind.Villager, species },
]);
const CREATURES = MOBS.map(({ key }, species): Subject => [key, { kind: EntityKind.Mob, species }]);
const DROPS = [...Map.groupBy(ITEMS, dropDesign).values()]
  .map(([{ key }]): Subject => [key, { kind: EntityKind.Drop, species: itemNumber(key) }]);

function hit(source: number, target: number, amount = 7): GameEvent {
  return { type: "hit", source, target, amount, kind: "damage" };
}

function acting(change: Partial<Entity>, seconds: number): Animation {
  return (scene, entity) => {
    Object.assign(entity, change);
    scene.run(seconds);
  };
}

function told(event: GameEvent, seconds: number): Animation {
  return (scene) => {
    scene.game.tell(event);
    scene.run(seconds);
  };
}

const ANIMATIONS = {
  idle: acting({}, 0.8),
  walk: (scene, entity) => {
    entity.z = -2.75;
    scene.run(0.6);
    scene.run(0.65, (seconds) => entity.z += WALK_TILES_PER_SECOND * seconds);
  },
  jump: acting({ flags: Flag.Jumping }, 0.07),
  windUp: acting({ action: Action.Strike, flags: Flag.Fighting }, 0.3),
  strike: told(hit(1, 99), 0.12),
  cast: acting({ action: Action.Cast }, 0.6),
  chop: acting({ action: Action.Chop }, 0.52),
  mine: acting({ action: Action.Mine }, 0.78),
  hit: told(hit(99, 1), 0.05),
  death: acting({ flags: Flag.Dead }, 0.8),
} satisfies Record<string, Animation>;

function closeUp([name, subject]: Subject, animation: keyof typeof ANIMATIONS, yaw: number): Cell {
  return {
    caption: `${name} ${animation}`,
    prepare(scene) {
      const [entity] = scene.setEntities(subject);
      const { heightTiles, radiusTiles } = appearanceOf(entity);
      const spanTiles = Math.max(heightTiles, radiusTiles * 2.3) * 1.45 + 0.6;
      scene.aim({ yaw, pitch: 0.4, spanTiles, aboveTiles: heightTiles / 2 + 0.2, z: 0.2 });
      ANIMATIONS[animation](scene, entity);
    },
  };
}

const OPEN_CHEST: Cell = {
  caption: "chest opened",
  prepare(scene) {
    const { records, today } = scene.game;
    for (const place of PLACES) {
      const key = placeRecord("chest", "forest", place);
      records.set(key, { key, day: today, best: 0 });
    }
    closeUp(VILLAGERS[VILLAGER_ROLES.indexOf(CHEST)], "idle", 0.5).prepare(scene);
    records.clear();
  },
};

const FOE = { kind: EntityKind.Mob, species: 3, x: 2.5, heading: headingOf(-1, 0) };
const BOSS = { ...FOE, species: MOBS.findIndex(({ style }) => style === "boss") };

/** A player faces a foe. Each moment is so many seconds after `start`. */
function duel(
  name: string,
  [player, foe]: readonly [Partial<Entity>, Partial<Entity>],
  moments: readonly number[],
  start: (scene: PreviewScene) => void,
): Cell[] {
  return moments.map((seconds) => ({
    caption: `${name} ${seconds}s`,
    prepare(scene) {
      scene.setEntities({ name: "Ana", x: -2, heading: headingOf(1, 0), ...player }, foe);
      const spanTiles = foe === BOSS ? 15 : 8;
      scene.aim({ yaw: 0.25, pitch: 0.65, spanTiles, aboveTiles: 1, x: foe === BOSS ? 2 : 0 });
      scene.run(0.2);
      start(scene);
      scene.run(seconds);
    },
  }));
}

function skillCells(): Cell[] {
  return SKILLS.flatMap(({ key, weapon, aim, power, dashTiles = 0 }, skill) => {
    const foe = { ...FOE, x: weapon === "blade" ? 0.8 : 2.8 };
    const x = dashTiles > 0 ? -3.6 : dashTiles < 0 ? 0.4 : aim === "self" ? -0.8 : -1.8;
    const player = { weapon: itemNumber(`jade_${weapon}`), x };
    return duel(key, [player, foe], [0.08, 0.2, 0.45], ({ game }) => {
      game.self!.x += Math.sign(dashTiles) * 3.4;
      game.tell({ type: "skill", source: 1, target: 2, skill }, ...power ? [hit(1, 2)] : []);
    });
  });
}

/** Those that are not here are around the boss. */
const CIRCLES: Partial<Record<Warning, object>> = {
  charge: { x: -2, radiusTiles: 3 },
  ring: { radiusTiles: 9, safeTiles: 4 },
  pool: { x: -1, radiusTiles: 3, lingerSeconds: 2 },
  shared: { radiusTiles: 4, follows: 1 },
};

function warning(kind: Warning): GameEvent {
  const type = kind === "heal" || kind === "summon" ? "casting" : "telegraph";
  const circle = { x: BOSS.x, z: 0, radiusTiles: 6, ticks: ticksOf(1), ...CIRCLES[kind] };
  return { type, source: 2, kind, ...circle };
}

function warningCells(): Cell[] {
  return WARNINGS.flatMap((kind) =>
    duel(kind, [{}, BOSS], [0.15, 0.7, 1.2], ({ game }) => {
      game.entities.get(2)!.action = Action.Cast;
      game.tell(warning(kind));
    })
  );
}

function markCells(): Cell[] {
  const flourish = (kind: "levelUp" | "potion" | "arrive" | "forge"): Cell[] =>
    duel(kind, [{}, FOE], [0.3], ({ game }) => game.tell({ type: "flourish", source: 1, kind }));
  return [
    ...duel("interrupted", [{}, BOSS], [0.15], ({ game }) => {
      game.entities.get(2)!.flags = Flag.Fighting;
      game.tell(warning("heal"), { type: "broken", source: 2 });
    }),
    ...duel(
      "shielded",
      [{ flags: Flag.Shielded }, FOE],
      [0.1, 0.6],
      ({ game }) => game.tell(hit(2, 1, 0)),
    ),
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

const MOB_ANIMATIONS = ["walk", "windUp", "strike", "hit", "death"] as const;
const ALL_ANIMATIONS = Object.keys(ANIMATIONS) as (keyof typeof ANIMATIONS)[];

export const SHEETS: Readonly<Record<SheetName, { columns: number; cells: readonly Cell[] }>> = {
  models: {
    columns: 10,
    cells: [
      ...[...PLAYERS, ...DROPS, ...VILLAGERS].map((subject) => closeUp(subject, "idle", 0.5)),
      OPEN_CHEST,
    ],
  },
  looks: {
    columns: 10,
    cells: LOOKS.flatMap((subject) => [0.4, 2.6].map((yaw) => closeUp(subject, "idle", yaw))),
  },
  creatures: {
    columns: 9,
    cells: [...Map.groupBy(CREATURES, ([, { species }]) => MOBS[species!].body).values()].flat()
      .map((subject) => closeUp(subject, "idle", 0.5)),
  },
  players: {
    columns: ALL_ANIMATIONS.length,
    cells: [0, 7, 14].flatMap((at) =>
      [0.7, -2.2].flatMap((yaw) =>
        ALL_ANIMATIONS.map((animation) => closeUp(PLAYERS[at], animation, yaw))
      )
    ),
  },
  mobs: {
    columns: MOB_ANIMATIONS.length * 2,
    cells: CREATURES.flatMap((mob) =>
      MOB_ANIMATIONS.map((animation) => closeUp(mob, animation, 0.9))
    ),
  },
  effects: { columns: 9, cells: [...skillCells(), ...warningCells(), ...markCells()] },
};
