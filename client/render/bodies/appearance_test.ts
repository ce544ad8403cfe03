import assert from "node:assert/strict";
import { Matrix4 } from "three";
import { ITEMS, MOBS, SKILLS, VILLAGER_ROLES, WEAPON_KINDS } from "../../../shared/content/mod.ts";
import { EntityKind, Faction } from "../../../shared/entity.ts";
import { SKILL_EFFECTS } from "../effects/skill_effects.ts";
import { appearanceOf } from "./appearance.ts";
import { RUN_VERTICES, VertexAtlas } from "./figures/atlas.ts";
import { figureOf } from "./figures/figure.ts";
import { BONE_COUNT, Pose } from "./figures/skeleton.ts";
import { animate } from "./gaits/animate.ts";
import { TOOL_DESIGNS } from "./models/held.ts";
import { MOB_DESIGNS } from "./models/mobs.ts";
import { HAIRSTYLES } from "./models/people.ts";
import { Armour, playerDesign } from "./models/players.ts";

const PLAIN = { id: 1, species: 0, faction: Faction.Tide, weapon: 0, refine: 0, name: "Ana" };
const looks = (kind, more) => appearanceOf({ ...PLAIN, kind, ...more });
const atlas = new VertexAtlas();

/** What the graphics card is given of a figure. Two designs that carve the same have the same. */
function meshOf(figure) {
  const { first, count } = atlas.runsOf(figure);
  assert.ok(count > 0);
  const words = RUN_VERTICES * 2;
  return atlas.texture.image.data.subarray(first * words, (first + count) * words).join();
}

/** `named` holds pairs of a name and what it looks like. */
function assertAllDiffer(named) {
  const alike = [...Map.groupBy(named, ([, look]) => look).values()].filter((all) =>
    all.length > 1
  );
  assert.deepEqual(alike.map((all) => all.map(([name]) => name)), []);
}

const mobs = MOBS.map(({ key }, species) => [key, looks(EntityKind.Mob, { species }).figure]);
const villagers = VILLAGER_ROLES
  .map((role, species) => [role, looks(EntityKind.Villager, { species }).figure]);
const players = [Faction.Tide, Faction.Ember].flatMap((faction) =>
  [Armour.None, Armour.Mail, Armour.Plate].flatMap((weight) =>
    HAIRSTYLES.map((_, hair) => [
      `${Faction[faction]} ${Armour[weight]} ${hair}`,
      figureOf(playerDesign(faction, hair, weight)),
    ])
  )
);

Deno.test("every mob, villager and faction has a model of its own", () => {
  assert.deepEqual(Object.keys(MOB_DESIGNS).sort(), MOBS.map(({ key }) => key).sort());
  assertAllDiffer(
    [...mobs, ...villagers, ...players].map(([key, figure]) => [key, meshOf(figure)]),
  );
});

Deno.test("every weapon has a shape or a metal of its own, and each island's are shaped anew", () => {
  const weapons = ITEMS.filter((item) => item.weapon).map((item) => {
    const { held } = looks(EntityKind.Player, { weapon: ITEMS.indexOf(item) });
    assert.equal(held.hold, item.weapon);
    return { key: item.key, mesh: meshOf(held.figure), colour: held.colour };
  });
  assertAllDiffer(weapons.map(({ key, mesh, colour }) => [key, `${colour} ${mesh}`]));
  assert.equal(new Set(weapons.map(({ mesh }) => mesh)).size, WEAPON_KINDS.length * 4);
});

Deno.test("every item, when dropped, has a shape or a colour of its own", () => {
  assertAllDiffer(ITEMS.map(({ key }, species) => {
    const { figure, gear } = looks(EntityKind.Drop, { species });
    return [key, `${gear} ${meshOf(figure)}`];
  }));
});

Deno.test("every skill has an effect", () => {
  assert.deepEqual(Object.keys(SKILL_EFFECTS).sort(), SKILLS.map(({ key }) => key).sort());
});

Deno.test("all the figures of the game fit in one atlas at once", () => {
  const figures = [
    ...[...mobs, ...villagers, ...players].map(([, figure]) => figure),
    ...Object.values(TOOL_DESIGNS).map(figureOf),
    ...ITEMS.map((_, species) => looks(EntityKind.Drop, { species }).figure),
    ...ITEMS.flatMap((_, weapon) => looks(EntityKind.Player, { weapon }).held?.figure ?? []),
  ];
  for (const figure of figures) assert.doesNotThrow(() => atlas.runsOf(figure));
});

Deno.test("a species that this version doesn't know is drawn as the first of its kind", () => {
  for (const kind of [EntityKind.Player, EntityKind.Mob, EntityKind.Villager, EntityKind.Drop]) {
    const unknown = looks(kind, { species: 250, weapon: 250, faction: 9 });
    assert.equal(unknown.figure, looks(kind, { species: 0, faction: 9 }).figure);
  }
});

Deno.test("each thing that a body does has a pose of its own", () => {
  const creature = {
    idle: {},
    walk: { pace: 1, walkedTiles: 0.3 },
    windUp: { stance: "windUp" },
    blow: { stance: "blow" },
    hit: { flinch: 1 },
    death: { stance: "dead" },
  };
  const person = { ...creature, jump: { airborne: true }, cast: { stance: "cast" } };
  person.gather = { stance: "gather" };
  const subjects = [
    ...mobs.map(([key, figure]) => [key, figure, creature]),
    ...WEAPON_KINDS.map((hold) => [hold, players[0][1], person, hold]),
  ];
  for (const [key, { design, sculpture, flankVoxels }, deeds, hold] of subjects) {
    assertAllDiffer(
      Object.entries(deeds).map(([deed, { flinch = 0, ...change }]) => {
        const still = { stanceSeconds: 0.3, seconds: 1, walkedTiles: 0, pace: 0, glanceRadians: 0 };
        const pose = new Pose(), bones = Array.from({ length: BONE_COUNT }, () => new Matrix4());
        animate(
          pose,
          design.gait,
          { ...still, stance: "idle", hold, flankVoxels, ...change },
          flinch,
        );
        pose.solve(sculpture.joints, new Matrix4(), bones);
        const numbers = bones.flatMap(({ elements }) => elements);
        assert.ok(numbers.every(Number.isFinite), `${key} ${deed}`);
        return [`${key} ${deed}`, numbers.join()];
      }),
    );
  }
});
