/** Things on the ground, one for each kind. The item's own colour is dyed on. */

import type { Item, Slot, WeaponKind } from "../../../../shared/content/mod.ts";
import { glowing } from "../../voxels/mod.ts";
import type { Design } from "../figures/figure.ts";
import { Dye, dye, type Painter } from "../figures/sculpt.ts";
import { Bone } from "../figures/skeleton.ts";
import { bobbing } from "../gaits/creatures.ts";
import { DARK_LEATHER, GOLD, INK, LEATHER, LINEN } from "./people.ts";

const MAIN = dye(Dye.Gear);
const SHADE = dye(Dye.Gear, 0.76);
const GLINT = glowing(0xf2fbff);
const GLASS = 0xdff4fa;

function drop(carve: (chisel: Painter) => void): Design {
  return {
    voxelsPerTile: 16,
    gait: bobbing,
    carve: (sculpture) => carve(sculpture.on(Bone.Root)),
  };
}

type DropKind = Exclude<Item["kind"], "gear" | "potion"> | Exclude<Slot, "weapon"> | WeaponKind;

const DESIGNS: Readonly<Record<DropKind, Design>> = {
  coin: drop((coin) =>
    coin.box(0, 4, 2, 6, -1, 1, glowing(MAIN)).box(0, 3, 1, 7, -1, 1, glowing(MAIN))
      .box(0, 2, 0, 8, -1, 1, glowing(MAIN)).tint(0, 1, 2, 6, -1, 1, 0xe0901c)
  ),
  wood: drop((logs) =>
    logs.box(0, 4, 0, 3, -5, 5, SHADE).box(0, 2, 3, 6, -5, 5, MAIN)
      .tint(1, 3, 1, 2, -5, 5, 0xf2d8a0).tint(0, 1, 4, 5, -5, 5, 0xf2d8a0)
      .tint(0, 4, 0, 6, -1, 1, LINEN)
  ),
  ore: drop((ore) =>
    ore.pillow(-4, 4, 0, 6, -4, 4, 0x7d8494).lopsided.box(0, 3, 4, 8, -1, 2, MAIN)
      .box(-5, -2, 2, 5, 0, 3, MAIN).box(-1, 2, 1, 4, -5, -2, MAIN).box(1, 4, 1, 3, 2, 5, MAIN)
  ),
  gem: drop((gem) => {
    [1, 2, 3, 4, 5, 4, 3].forEach((half, y) =>
      gem.drum(-half, half, y + 1, y + 2, -half, half, y > 3 ? glowing(MAIN) : SHADE)
    );
    gem.tint(0, 1, 1, 5, -5, 5, glowing(MAIN)).tint(0, 5, 1, 5, -1, 1, glowing(MAIN))
      .lopsided.tint(-3, -1, 6, 8, 0, 4, GLINT).tint(1, 3, 7, 8, -3, -1, GLINT);
  }),
  hide: drop((hide) =>
    hide.box(0, 3, 1, 9, -1, 1, MAIN).box(3, 5, 0, 3, -1, 1, SHADE).box(3, 5, 6, 9, -1, 1, SHADE)
      .box(0, 1, 9, 11, -1, 1, SHADE).tint(0, 1, 3, 7, -1, 1, LINEN)
  ),
  trophy: drop((heart) =>
    heart.ball(-5, 5, 2, 12, -5, 5, glowing(MAIN)).drum(-6, 6, 6, 8, -6, 6, GOLD)
      .box(0, 1, 0, 14, -1, 1, GOLD)
  ),
  material: drop((sack) =>
    sack.ball(-5, 5, 0, 9, -5, 5, MAIN).drum(-2, 2, 8, 10, -2, 2, LEATHER).drum(
      -3,
      3,
      10,
      12,
      -3,
      3,
      SHADE,
    )
  ),
  quest: drop((mark) =>
    mark.pillow(-2, 2, 6, 15, -2, 2, glowing(MAIN)).pillow(-2, 2, 0, 4, -2, 2, glowing(MAIN))
  ),
  armor: drop((mail) =>
    mail.box(0, 4, 0, 9, -2, 2, MAIN).box(3, 6, 6, 10, -3, 3, SHADE).carve(0, 2, 8, 9, -2, 2)
      .tint(0, 4, 1, 3, -2, 2, DARK_LEATHER)
  ),
  helm: drop((helm) =>
    helm.ball(-5, 5, 0, 11, -5, 5, MAIN).drum(-5, 5, 0, 5, -5, 5, SHADE)
      .drum(-6, 6, 5, 6, -6, 6, GOLD).tint(1, 4, 1, 4, 1, 5, INK)
      .box(0, 1, 10, 13, -3, 2, 0xe8475f).box(0, 1, 7, 12, -6, -3, 0xe8475f)
  ),
  charm: drop((charm) =>
    charm.line(GOLD, 1, [0, 5, 0], [3, 9, 0], [2, 12, 0], [0, 12, 0])
      .pillow(-3, 3, 0, 6, -1, 2, glowing(MAIN))
  ),
  blade: drop((blade) =>
    blade.box(0, 1, 0, 3, 0, 1, DARK_LEATHER).box(0, 4, 3, 4, -1, 2, GOLD)
      .box(0, 2, 4, 13, 0, 1, GLINT).box(0, 1, 13, 15, 0, 1, GLINT).tint(0, 1, 4, 13, 0, 1, MAIN)
  ),
  bow: drop((bow) =>
    bow.lopsided.line(MAIN, 2, [-3, 0, -1], [1, 4, -1], [1, 8, -1], [-3, 12, -1])
      .box(-3, -2, 1, 13, 0, 1, LINEN)
  ),
  staff: drop((staff) =>
    staff.box(0, 1, 0, 10, -1, 1, LEATHER).pillow(-3, 3, 9, 15, -3, 3, glowing(MAIN))
  ),
};

function corked(flask: Painter, neck: number): Painter {
  return flask.box(0, 1, neck, neck + 2, -1, 1, GLASS)
    .box(0, 2, neck + 2, neck + 4, -2, 2, LEATHER);
}

const VIAL = drop((vial) =>
  corked(vial, 8).drum(-3, 3, 0, 8, -3, 3, glowing(MAIN)).tint(0, 3, 6, 8, -3, 3, GLASS)
);
const FLASK = drop((flask) =>
  corked(flask, 8).ball(-5, 5, 0, 9, -5, 5, glowing(MAIN)).tint(0, 5, 6, 9, -5, 5, GLASS)
);
const JUG = drop((jug) =>
  corked(jug, 11).ball(-6, 6, 0, 12, -5, 5, glowing(MAIN)).tint(0, 6, 9, 12, -5, 5, GLASS)
    .tint(0, 6, 5, 6, -5, 5, GOLD).line(GOLD, 1, [1, 12, 0], [6, 12, 0], [6, 7, 0])
);

/** Potions share two colours, so the bottle tells them apart: by the least health that it holds. */
const BOTTLES = [{ hp: 400, design: JUG }, { hp: 200, design: FLASK }, { hp: 0, design: VIAL }];

export function dropDesign(item: Item): Design {
  if (item.kind === "potion") return BOTTLES.find(({ hp }) => item.hp >= hp)!.design;
  if (item.kind !== "gear") return DESIGNS[item.kind];
  return DESIGNS[item.slot === "weapon" ? item.weapon ?? "blade" : item.slot];
}
