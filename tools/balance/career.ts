/** One bot plays the real simulation from level 1 to a given level. */

import { Random } from "../../channel/sim/random.ts";
import type { Character } from "../../platform/characters/records.ts";
import { TICK_HZ } from "../../shared/constants.ts";
import { gearOf, type WeaponKind, ZONE_KEYS, ZONES } from "../../shared/content/mod.ts";
import { Brain, keepTally } from "../bots/mod.ts";
import { Rig } from "../rig/mod.ts";

/** A career that takes longer than this on one island is cut short there. */
const ISLAND_LIMIT_SECONDS = 4 * 3600;

/** Times are seconds of play. One that never came is `Infinity`. */
export interface Career {
  readonly weapon: WeaponKind;
  firstKillSeconds: number;
  forgedWeaponSeconds: number;
  /** When each level was reached, from level 1 at place 0. */
  readonly levelSeconds: number[];
  kills: number;
  deaths: number;
}

export async function playCareer(
  weapon: WeaponKind,
  lastLevel: number,
  seed: number,
): Promise<Career> {
  const career: Career = {
    weapon,
    firstKillSeconds: Infinity,
    forgedWeaponSeconds: Infinity,
    levelSeconds: [0],
    kills: 0,
    deaths: 0,
  };
  const random = new Random([seed]);
  let character: Character | undefined;
  let earlierSeconds = 0;
  for (const zone of ZONE_KEYS.filter((zone) => ZONES[zone].levels[0] < lastLevel)) {
    const rig = new Rig(seed, zone);
    const { game, send, characterId } = await rig.join(
      character && { ...character, state: { ...character.state, zone, position: null } },
    );
    const tally = keepTally(game);
    const brain = new Brain(game, send, { weapon, random: () => random.fraction() });
    const seconds = (): number => Math.round(earlierSeconds + rig.world.tick / TICK_HZ);

    rig.run(ISLAND_LIMIT_SECONDS, () => {
      brain.think();
      if (tally.kills > 0) career.firstKillSeconds = Math.min(career.firstKillSeconds, seconds());
      if (gearOf(game.equipment.weapon?.item ?? "")?.tier) {
        career.forgedWeaponSeconds = Math.min(career.forgedWeaponSeconds, seconds());
      }
      while (career.levelSeconds.length < game.progress.level) career.levelSeconds.push(seconds());
      return game.progress.level >= Math.min(lastLevel, ZONES[zone].levels[1]);
    });
    career.kills += tally.kills;
    career.deaths += tally.deaths;
    earlierSeconds = seconds();
    rig.channel.roster.dismiss(characterId, "moved");
    rig.run(1);
    character = rig.store.characters.get(characterId);
  }
  return career;
}
