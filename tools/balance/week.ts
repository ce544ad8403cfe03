/** One keen bot plays the whole game for some hours, and what it meets for the first time is noted. */

import { Random } from "../../channel/sim/random.ts";
import type { Game, GameEvent } from "../../client/net/mod.ts";
import { TICK_HZ } from "../../shared/constants.ts";
import {
  COIN,
  MOBS,
  QUESTS,
  skillsOf,
  WEAPON_KINDS,
  type WeaponKind,
} from "../../shared/content/mod.ts";
import { HOME_ZONE } from "../../shared/content/zones.ts";
import { EntityKind } from "../../shared/entity.ts";
import { TIER_RECORD } from "../../shared/rules/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import { Brain } from "../bots/mod.ts";
import { Rig, type Sketch, type Visitor } from "../rig/mod.ts";
import { Agenda } from "./agenda.ts";
import { veteran } from "./veteran.ts";

const EARLY_MINUTES = 180;
/** It plays for this long each day, so daily tasks and chests come again. */
const MINUTES_A_DAY = 180;

export interface Week {
  /** Different ones done. */
  readonly quests: number;
  readonly expeditionTier: number;
  /** Without a first-time event: over all the hours, in the first three, and after them. */
  readonly longestGapMinutes: number;
  readonly longestEarlyGapMinutes: number;
  readonly longestLaterGapMinutes: number;
  /** Quests that it has never done. */
  readonly openGoals: number;
  readonly coinsMade: number;
  readonly coinsDestroyed: number;
  readonly level: number;
  /** The minute of each first-time event. */
  readonly firsts: Readonly<Record<string, number>>;
}

export async function playWeek(weapon: WeaponKind, hours: number, seed: number): Promise<Week> {
  const random = new Random([seed]);
  const firsts: Record<string, number> = {};
  const coins = { coinsMade: 0, coinsDestroyed: 0 };
  const rigs = new Map<ZoneKey, Rig>();
  let ticks = 0;
  const minutes = (): number => ticks / TICK_HZ / 60;
  let sketch: Sketch = { name: "Keen" };
  let game: Game;
  do {
    const zone = sketch.state?.zone ?? HOME_ZONE;
    const rig = rigs.get(zone) ?? new Rig(seed, zone);
    rigs.set(zone, rig);
    // Islands that it has left stand still, but the time of day goes on.
    rig.world.tick = ticks;
    const player = await rig.join(sketch);
    game = player.game;
    const brain = new Brain(game, player.send, {
      weapon,
      random: () => random.fraction(),
      keen: true,
    });
    const agenda = brain.agenda = new Agenda(brain.controls, brain.fighting);
    game.subscribe((event) => {
      for (const first of firstsIn(game, event, weapon)) firsts[first] ??= Math.round(minutes());
    });
    let companions: { visitor: Visitor; brain: Brain }[] = [];
    while (!player.session.isEnded && minutes() < hours * 60) {
      rig.setDay(Math.floor(minutes() / MINUTES_A_DAY) + 1);
      if (game.self && agenda.isAtBoss !== companions.length > 0) {
        for (const { visitor } of companions) rig.leave(visitor);
        companions = companions.length > 0 ? [] : await gatherCompanions(rig, player, random);
      }
      rig.run(
        1,
        () => [brain, ...companions.map(({ brain }) => brain)].forEach((it) => it.think()),
      );
      ticks = rig.world.tick;
      // The session ends once the store has answered.
      await Promise.resolve();
    }
    for (const { visitor } of [...companions, { visitor: player }]) rig.leave(visitor);
    rig.run(1);
    for (const { characterId, changes } of rig.store.ledger.splice(0)) {
      const count = changes.find(({ item }) => item === COIN)?.count ?? 0;
      if (characterId === player.characterId) {
        coins[count > 0 ? "coinsMade" : "coinsDestroyed"] += Math.abs(count);
      }
    }
    sketch = rig.store.characters.get(player.characterId)!;
  } while (minutes() < hours * 60);

  const times = [0, ...Object.values(firsts), hours * 60].sort((a, b) => a - b);
  const longestGap = (counts: (start: number) => boolean): number =>
    Math.max(
      0,
      ...times.slice(1).map((end, place) => counts(times[place]) ? end - times[place] : 0),
    );
  return {
    quests: game.journal.done.length,
    expeditionTier: game.records.get(TIER_RECORD)?.best ?? 0,
    longestGapMinutes: longestGap(() => true),
    longestEarlyGapMinutes: longestGap((start) => start < EARLY_MINUTES),
    longestLaterGapMinutes: longestGap((start) => start >= EARLY_MINUTES),
    openGoals: QUESTS.length - game.journal.done.length,
    ...coins,
    level: game.progress.level,
    firsts,
  };
}

/** A skill, quest, place, boss, tier or item. A refinement is not a new item. */
function firstsIn(game: Game, event: GameEvent, weapon: WeaponKind): string[] {
  switch (event.type) {
    case "progress":
      return skillsOf(weapon).filter(({ level }) => level <= event.level).map(({ key }) =>
        `skill ${key}`
      );
    case "questsDone":
      return event.quests.map((key) => `quest ${key}`);
    case "feat":
      return event.kind === "place" ? [`place ${game.place!.zone} ${event.key}`] : [];
    case "records":
      return event.records.flatMap(({ key, best }) => key === TIER_RECORD ? `tier ${best}` : []);
    case "bag":
      return event.stacks.map(({ item }) => `item ${item}`);
    case "hit": {
      const { kind, hp, species = 0 } = game.entities.get(event.target) ?? {};
      const isBoss = kind === EntityKind.Mob && hp === 0 && MOBS[species].style === "boss";
      return isBoss ? [`boss ${MOBS[species].key}`] : [];
    }
    default:
      return [];
  }
}

/** An island's boss is made for five, so four players of its level come to help. */
async function gatherCompanions(
  rig: Rig,
  leader: Visitor,
  random: Random,
): Promise<{ visitor: Visitor; brain: Brain }[]> {
  const companions = [];
  const { x, z } = leader.game.self!;
  for (let place = 0; place < 4; place++) {
    const weapon = WEAPON_KINDS[place % WEAPON_KINDS.length];
    const { state, ...sketch } = veteran(rig.world.terrain.zone, weapon);
    const visitor = await rig.join({ ...sketch, state: { ...state, position: { x, z } } });
    const brain = new Brain(visitor.game, visitor.send, {
      weapon,
      random: () => random.fraction(),
    });
    brain.agenda = {
      act(): boolean {
        brain.fighting.attack([visitor.game.entities.get(rig.world.boss) ?? []].flat());
        return true;
      },
    };
    leader.send({ type: "invite", name: visitor.game.self!.name });
    companions.push({ visitor, brain });
  }
  return companions;
}
