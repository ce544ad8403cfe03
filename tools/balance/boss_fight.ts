/** Players of the island's top level, in its best unrefined gear, against its boss. */

import { Random } from "../../channel/sim/random.ts";
import { TICK_HZ } from "../../shared/constants.ts";
import { WEAPON_KINDS } from "../../shared/content/mod.ts";
import { Flag } from "../../shared/entity.ts";
import { PARTY_SIZE } from "../../shared/rules/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import { Brain, keepTally } from "../bots/mod.ts";
import { Rig } from "../rig/mod.ts";
import { veteran } from "./veteran.ts";

const LIMIT_SECONDS = 600;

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
    const { state, ...sketch } = veteran(zone, weapon);
    const position = { x: x + 12 - Math.floor(place / PARTY_SIZE) / 2, z: z + place % PARTY_SIZE };
    const { game, send } = await rig.join({ ...sketch, state: { ...state, position } });
    const brain = new Brain(game, send, { weapon, careless, random: () => random.fraction() });
    raiders.push({ game, brain, tally: keepTally(game) });
    const leader = rig.visitors[place - place % PARTY_SIZE];
    if (leader.game !== game) leader.send({ type: "invite", name: game.self!.name });
  }

  const standing = new Set(raiders);
  let reachedSecondPhase = false;
  for (const { game, brain } of raiders) {
    brain.agenda = { act: () => brain.fighting.attack([game.entities.get(boss) ?? []].flat()) };
    brain.agenda.act();
  }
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
