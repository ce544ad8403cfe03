import assert from "node:assert/strict";
import { Matrix4 } from "three";
import { usePacks } from "../../../shared/content/current.ts";
import { FIRST_MOBS } from "../../../shared/content/mobs.ts";
import {
  itemNumber,
  ITEMS,
  mobNumber,
  MOBS,
  SKILLS,
  VILLAGER_ROLES,
  WEAPON_KINDS,
} from "../../../shared/content/mod.ts";
import { EntityKind, Faction } from "../../../shared/entity.ts";
import { encodeLook, LOOK_OPTIONS } from "../../../shared/rules/mod.ts";
import { SKILL_EFFECTS } from "../effects/skill_effects.ts";
import { appearanceOf } from "./appearance.ts";
import { RUN_VERTICES, VertexAtlas } from "./figures/atlas.ts";
import { figureOf } from "./figures/figure.ts";
import { BONE_COUNT, Pose } from "./figures/skeleton.ts";
import { animate } from "./gaits/animate.ts";
import { TOOL_DESIGNS } from "./models/held.ts";
import { MOB_DESIGNS } from "./models/mobs.ts";

const PLAIN = {
  id: 1,
  species: 0,
  faction: Faction.Tide,
  weapon: 0,
  refine: 0,
  name: "Ana",
  look: 0,
};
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
const FACTIONS = [Faction.Tide, Faction.Ember];
const players = FACTIONS.flatMap((faction) =>
  ["none", "copper_armor", "opal_armor"].map((armour) => [
    `${Faction[faction]} ${armour}`,
    looks(EntityKind.Player, { faction, species: itemNumber(armour) }).figure,
  ])
);
const everyHead = LOOK_OPTIONS.hairstyle.flatMap((_, hairstyle) =>
  LOOK_OPTIONS.face.map((_, face) => encodeLook({ hairstyle, face }))
);
const worn = ITEMS.flatMap(({ key, slot }, place) =>
  slot === "helm" || slot === "charm" ? [[key, { [slot]: place }]] : []
);

Deno.test("every mob, villager and faction has a model, colours or a size of its own", () => {
  assert.deepEqual(Object.keys(MOB_DESIGNS).sort(), FIRST_MOBS.map(({ key }) => key).sort());
  assertAllDiffer(
    [...mobs, ...villagers, ...players]
      .map(([key, figure]) => [key, `${figure.voxelTiles} ${meshOf(figure)}`]),
  );
});

Deno.test("every hairstyle, face, helm and charm has a shape or a colour of its own", () => {
  assertAllDiffer([...everyHead.map((look) => [look, { look }]), ...worn].map(([key, more]) => {
    const { colour, figure } = looks(EntityKind.Player, more).pieces.at(-1);
    return [key, `${colour} ${meshOf(figure)}`];
  }));
});

Deno.test("no helm covers the eyes or the mouth", () => {
  for (const [key, more] of worn.filter(([, { helm }]) => helm)) {
    const [{ model, pivot }] = looks(EntityKind.Player, more).pieces[1].figure.sculpture.parts();
    model.repaint((paint, ...voxel) => {
      const [x, y, z] = voxel.map((at, axis) => at - pivot[axis]);
      assert.ok(Math.abs(x + 0.5) > 5 || y > 20 || z < 4, key);
      return paint;
    });
  }
});

Deno.test("named gear glows, and has motes of its colour", () => {
  const slots = { weapon: "weapon", armor: "species", helm: "helm", charm: "charm" };
  for (const { key, slot, effects, color } of ITEMS.filter(({ kind }) => kind === "gear")) {
    const all = looks(EntityKind.Player, { [slots[slot]]: itemNumber(key) });
    const { glow } = slot === "weapon" ? all.held : slot === "armor" ? all : all.pieces[1];
    assert.deepEqual([glow, all.halo?.colour], effects ? [1, color] : [0, undefined], key);
  }
});

Deno.test("elites and islets' bosses are crowned, a pack's too, and night creatures shine", () => {
  usePacks([{ name: "more", mobs: [{ key: "king", like: "boar", appears: "elite" }] }], "more");
  try {
    const marks = ["boar", "king", "old_gloop", "bog_bishop", "moon_wolf"].map((key) => {
      const { heightTiles, figure, shine } = looks(EntityKind.Mob, { species: mobNumber(key) });
      return heightTiles > figure.heightTiles ? "crown" : shine > 0 ? "shine" : "plain";
    });
    assert.deepEqual(marks, ["plain", "crown", "crown", "crown", "shine"]);
  } finally {
    usePacks([], "");
  }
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
    const { figure, colour } = looks(EntityKind.Drop, { species });
    return [key, `${colour} ${meshOf(figure)}`];
  }));
});

Deno.test("every skill has an effect", () => {
  assert.deepEqual(Object.keys(SKILL_EFFECTS).sort(), SKILLS.map(({ key }) => key).sort());
});

Deno.test("all the figures of the game fit in one atlas at once", () => {
  const figures = [
    ...[...mobs, ...villagers, ...players].map(([, figure]) => figure),
    ...FACTIONS.flatMap((faction) =>
      everyHead.flatMap((look) =>
        [{}, ...worn.map(([, more]) => more)].flatMap((more) =>
          looks(EntityKind.Player, { faction, look, ...more }).pieces.map(({ figure }) => figure)
        )
      )
    ),
    ...Object.values(TOOL_DESIGNS).map(figureOf),
    ...ITEMS.map((_, species) => looks(EntityKind.Drop, { species }).figure),
    ...ITEMS.flatMap((_, weapon) => looks(EntityKind.Player, { weapon }).held?.figure ?? []),
  ];
  for (const figure of figures) assert.ok(atlas.runsOf(figure).count > 0);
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
