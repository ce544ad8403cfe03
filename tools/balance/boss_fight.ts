/** A party of the island's top level, in its best unrefined gear, against its boss. */

import { Random } from "../../channel/sim/random.ts";
import { TICK_HZ } from "../../shared/constants.ts";
import {
  type Gear,
  ITEMS,
  RECIPES,
  WEAPON_KINDS,
  type WeaponKind,
  ZONES,
} from "../../shared/content/mod.ts";
import { Flag } from "../../shared/entity.ts";
import { stacksOf } from "../../shared/rules/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import { Brain, keepTally } from "../bots/mod.ts";
import { Rig, type Sketch } from "../rig/mod.ts";

const LIMIT_SECONDS = 600;
const POTIONS = 10;

export interface BossFight {
  readonly bossFell: boolean;
  readonly reachedSecondPhase: boolean;
  readonly deaths: number;
  readonly seconds: number;
}

export interface Raid {
  readonly zone: ZoneKey;
  readonly players: number;
  readonly careless: boolean;
  /** Picks the first player's weapon, and the others follow in turn. */
  readonly seed: number;
}

export async function fightBoss({ zone, players, careless, seed }: Raid): Promise<BossFight> {
  const rig = new Rig(seed, zone);
  const { world } = rig;
  const { boss } = world;
  const { x, z } = world.terrain.layout.lair;
  const random = new Random([seed]);
  const raiders = [];
  for (let place = 0; place < players; place++) {
    const weapon = WEAPON_KINDS[(seed + place) % WEAPON_KINDS.length];
    const { game, send } = await rig.join(veteran(zone, weapon, { x: x + 12, z: z + place }));
    const brain = new Brain(game, send, { weapon, careless, random: () => random.fraction() });
    raiders.push({ game, brain, tally: keepTally(game) });
    if (place > 0) rig.visitors[0].send({ type: "invite", name: game.self!.name });
  }

  const standing = new Set(raiders);
  let reachedSecondPhase = false;
  for (const { game, brain } of raiders) brain.fighting.attack([game.entities.get(boss)!]);
  rig.run(LIMIT_SECONDS, () => {
    // Dead players are not revived.
    for (const raider of standing) {
      if (raider.tally.deaths > 0) standing.delete(raider);
      else raider.brain.think();
    }
    reachedSecondPhase ||= (world.bodies.flags[boss] & Flag.Enraged) !== 0;
    return standing.size === 0 || world.fighters.hp[boss] === 0;
  });
  const seconds = Math.round(world.tick / TICK_HZ);
  return {
    bossFell: world.fighters.hp[boss] === 0,
    reachedSecondPhase,
    deaths: players - standing.size,
    seconds,
  };
}

function veteran(zone: ZoneKey, weapon: WeaponKind, position: { x: number; z: number }): Sketch {
  const { levels: [, level], yields, wares } = ZONES[zone];
  const gear = ITEMS.filter((item): item is Gear =>
    item.kind === "gear" && item.slot !== "charm" && (item.weapon ?? weapon) === weapon &&
    yields.gem in (RECIPES.get(item.key) ?? {})
  );
  const potion = ITEMS.findLast((item) =>
    item.kind === "potion" && item.hp > 0 && wares.includes(item.key)
  )!;
  const holdings = stacksOf({
    [potion.key]: POTIONS,
    ...Object.fromEntries(gear.map(({ key }) => [key, 1])),
  });
  const equipment = Object.fromEntries(
    gear.map(({ slot, key }) => [slot, { item: key, refine: 0 }]),
  );
  return { level, holdings, state: { position, equipment } };
}
