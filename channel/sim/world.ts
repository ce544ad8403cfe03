import type { Gift } from "../../platform/realm/live.ts";
import type { Ability } from "../../shared/content/abilities.ts";
import { Faction, NOBODY } from "../../shared/entity.ts";
import { NORMAL_RATES, type Rates } from "../../shared/rules/mod.ts";
import { type Area, sideTilesOf, type Terrain } from "../../shared/terrain/mod.ts";
import { Bodies, Fighters, MAX_ENTITIES, MAX_ISLET_ENTITIES } from "./entities/components.ts";
import { Grid } from "./entities/grid.ts";
import { Ids } from "./entities/ids.ts";
import type { Expedition } from "./expeditions/state.ts";
import { Land } from "./land/mod.ts";
import { MobAi, type Respawn } from "./mobs/state.ts";
import { Routes, type Space } from "./motion/mod.ts";
import { Outbox } from "./outbox.ts";
import type { Party, Player } from "./players/player.ts";
import { Random } from "./random.ts";

/** Something on the ground. Its item and count are its `species` and `hp`. */
export interface Drop {
  /** A character's id. */
  readonly owner: number;
  readonly droppedAt: number;
}

/** A mob that was killed. */
export interface Kill {
  readonly species: number;
  readonly level: number;
}

/** A share in a kill, kept for a character that was out of the channel at that moment. */
export interface HeldCredit extends Kill {
  readonly characterId: number;
  /** 1 for a whole kill. */
  readonly credit: number;
  readonly expiresAt: number;
}

/** A node that has been gathered from. One that isn't listed is whole. */
export interface WorkedNode {
  readonly reserve: number;
  readonly regrowsAt: number;
}

/** A circle of a mob's ability, which is yet to land. */
export interface Hazard extends Area {
  readonly source: number;
  readonly ability: Ability;
  readonly landsAt: number;
  /** How many more times it then acts, a second apart. */
  readonly repeats: number;
  /** The player with whom it moves, or nobody. */
  readonly follows: number;
}

/** All the state of one island, or of one of its islets. It holds data; the systems in this folder change it. */
export class World implements Space {
  tick = 0;
  readonly random: Random;
  readonly land: Land;
  readonly bodies: Bodies;
  readonly grid: Grid;
  readonly routes: Routes;
  readonly ids: Ids;
  readonly fighters: Fighters;
  /** Whether `bodies.awake` must be listed again before it is used. */
  awakeIsStale = true;

  readonly players: Player[] = [];
  readonly playerById: (Player | undefined)[];
  readonly playerByCharacter: Map<number, Player> = new Map();
  /** By id, those with a member here. */
  readonly parties: Map<number, Party> = new Map();
  /** While the queue of writes is full, nothing of value changes hands. */
  congested = false;
  rates: Rates = { ...NORMAL_RATES };
  gifts: readonly Gift[] = [];
  /** Since 1970, by the database's clock. */
  day = 0;
  readonly villagers: number[] = [];

  readonly mobs: Set<number> = new Set();
  readonly ai: MobAi;
  /** How many mobs live in its camps by day, and how many have come out tonight. */
  population = 0;
  nightMobs = 0;
  /** Soonest first. */
  readonly respawns: Respawn[] = [];
  boss: number = NOBODY;
  /** How many parties' worth of players fight it, at least 1. It takes that much less damage. */
  bossCrowd = 1;
  bossReturnsAt = 0;
  /** How many bosses have appeared, and how many mobs of camps with several kinds. */
  bossTurn = 0;
  kindTurn = 0;
  /** Soonest first. */
  readonly hazards: Hazard[] = [];
  /** Soonest to expire first. */
  readonly heldCredits: HeldCredit[] = [];

  /** By entity id. */
  readonly drops: Map<number, Drop> = new Map();
  /** For a reserved drop or an unseen player, the one character who sees it. Otherwise 0. */
  readonly reservedFor: Uint32Array;
  /** By planting id, soonest to regrow first. */
  readonly nodes: Map<number, WorkedNode> = new Map();

  /** While it is contested, each faction's progress is in percent. */
  readonly beacon = { holder: Faction.None, contested: false, tide: 0, ember: 0 };
  /** An islet's own, and an island's that wait for their islets to be grown, soonest first. */
  expedition: Expedition | undefined = undefined;
  readonly voyages: Expedition[] = [];

  readonly outbox: Outbox = new Outbox();
  readonly #terrain: Terrain;
  readonly #home: World;
  /** A checkpoint holds each of them whole, after the island. */
  readonly #islets: World[] = [];

  /** An islet is given the island that it is reached from. */
  constructor(terrain: Terrain, secretSeed: readonly number[], home?: World) {
    const capacity = home ? MAX_ISLET_ENTITIES : MAX_ENTITIES;
    this.#terrain = terrain;
    this.#home = home ?? this;
    this.bodies = new Bodies(capacity);
    this.grid = new Grid(this.bodies, sideTilesOf(terrain));
    this.ids = new Ids(capacity);
    this.fighters = new Fighters(capacity);
    this.ai = new MobAi(capacity);
    this.playerById = Array.from({ length: capacity });
    this.reservedFor = new Uint32Array(capacity);
    this.random = new Random(secretSeed);
    this.land = new Land(terrain);
    this.routes = new Routes(this.land, this.bodies);
  }

  /** @deprecated Use `ai`. */
  get minds(): MobAi {
    return this.ai;
  }

  get terrain(): Terrain {
    return this.#terrain;
  }

  /** The island: this world, or the one that this islet is reached from. */
  get home(): World {
    return this.#home;
  }

  get islets(): World[] {
    return this.#islets;
  }

  /** This world and its islets. */
  get worlds(): World[] {
    return [this, ...this.#islets];
  }

  /** The one of those that a character is in. */
  worldOf(characterId: number): World | undefined {
    if (this.playerByCharacter.has(characterId)) return this;
    return this.#islets.find(({ playerByCharacter }) => playerByCharacter.has(characterId));
  }

  /** True once every `periodTicks`, at a phase that differs from one id to the next. */
  isTurnOf(id: number, periodTicks: number): boolean {
    return (this.tick + id) % periodTicks === 0;
  }
}
