/** Items are conserved: each comes from somewhere, and the world and the database agree on it. */

import { availableCount } from "../../../channel/sim/items/operations.ts";
import type { Player, World } from "../../../channel/sim/mod.ts";
import type { Operation } from "../../../platform/characters/mod.ts";
import { OPERATION } from "../../../platform/characters/records.ts";
import { ticksOf } from "../../../shared/constants.ts";
import {
  COIN,
  GOALS,
  itemOf,
  ITEMS,
  MOBS,
  questOf,
  STARTER_KIT,
  ZONES,
} from "../../../shared/content/mod.ts";
import {
  craftCost,
  pieceKey,
  refineOffer,
  sellPrice,
  type Stack,
  stackLimit,
  stacksOf,
} from "../../../shared/rules/mod.ts";
import { totalsOf } from "../../rig/memory_store.ts";
import type { MemoryDatabase } from "../faulty_store.ts";
import { Violation } from "../violation.ts";

/** The shortest time after which a drop expires. */
const DROP_LIFE_TICKS = ticksOf(120);

export function isSameBag(a: ReadonlyMap<string, Stack>, b: ReadonlyMap<string, Stack>): boolean {
  if (a.size !== b.size) return false;
  for (const [key, { count }] of a) if (b.get(key)?.count !== count) return false;
  return true;
}

export class ItemAudit {
  /** Gifts that operators have ordered, and that have not been delivered yet. */
  readonly gifts: Stack[] = [];
  /** What lay on the ground after the last tick, by entity id. */
  readonly #ground = new Map<number, Stack & { droppedAt: number }>();
  /** Who had hurt each mob after the last tick. */
  #helpers: [world: World, mob: number, characterIds: number[]][] = [];
  /** What can be had only once: a place, a day's chest, an expedition's reward. */
  readonly #taken = new Set<string>();
  /** The most that each helper in a kill may be handed with no drop, once for each item. */
  readonly #rewards: (Stack & { characterId: number })[] = [];
  readonly #stored = new WeakMap<readonly Stack[], Map<string, Stack>>();

  constructor(private readonly world: World, private readonly database: MemoryDatabase) {}

  check(): void {
    const { world } = this;
    const gone = this.#followDrops();
    this.#followKills();
    for (const operation of world.outbox.operations) {
      if (!OPERATION.safeParse(operation).success || !operation.changes.every(isReal)) {
        throw new Violation("items", `the database would refuse ${JSON.stringify(operation)}`);
      }
      if (this.#isBacked(operation, gone)) continue;
      throw new Violation("items", `nothing accounts for ${JSON.stringify(operation)}`);
    }
    const lost = gone.find(({ droppedAt }) => world.tick - droppedAt < DROP_LIFE_TICKS);
    if (lost) throw new Violation("items", `${lost.count} ${lost.item} left the ground for nobody`);
    for (const player of world.worlds.flatMap(({ players }) => players)) this.#checkBag(player);
  }

  /** Gives the drops that have gone since the last tick. */
  #followDrops(): (Stack & { droppedAt: number })[] {
    const { drops, fighters } = this.world;
    const gone = [];
    for (const [id, stack] of this.#ground) {
      if (!drops.has(id) && this.#ground.delete(id)) gone.push(stack);
    }
    for (const [id, { droppedAt }] of drops) {
      if (this.#ground.has(id)) continue;
      const item = ITEMS[fighters.species[id]].key;
      this.#ground.set(id, { item, refine: 0, count: fighters.hp[id], droppedAt });
    }
    return gone;
  }

  #followKills(): void {
    for (const [{ fighters }, mob, characterIds] of this.#helpers) {
      if (fighters.hp[mob] > 0) continue;
      const { loot, toughness } = MOBS[fighters.species[mob]];
      const most = stacksOf({
        [COIN]: Math.ceil((3 + 2 * fighters.level[mob]) * toughness),
        ...Object.fromEntries(loot.map(({ item }) => [item, 1])),
      });
      for (const characterId of characterIds) {
        this.#rewards.push(...most.map((stack) => ({ ...stack, characterId })));
      }
    }
    this.#helpers = [];
    for (const world of this.world.worlds) {
      for (const [mob, damage] of world.ai.damageTo) {
        this.#helpers.push([world, mob, [...damage.keys()]]);
      }
    }
  }

  #takeReward(characterId: number, { item, count }: Stack): boolean {
    const place = this.#rewards.findLastIndex((reward) =>
      reward.characterId === characterId && reward.item === item && reward.count >= count
    );
    return place >= 0 && this.#rewards.splice(place, 1).length === 1;
  }

  /** Works out from the rules, and not as the simulation does, what an operation may change. */
  #isBacked(operation: Operation, gone: Stack[]): boolean {
    const { characterId, reason, changes, sequence, goal } = operation;
    const gained = changes.filter(({ count }) => count > 0);
    const spent = changes.filter(({ count }) => count < 0).map((s) => ({ ...s, count: -s.count }));
    const coins = (count: number): Stack[] => stacksOf({ [COIN]: count });
    switch (reason) {
      case "loot":
        return changes.length === 1 &&
          (takeFrom(gone, changes[0]) || this.#takeReward(characterId, changes[0]));
      case "gift":
        return changes.length === 1 && takeFrom(this.gifts, changes[0]);
      case "starter":
        return sequence === 1 &&
          isSame(changes, STARTER_KIT.map((item) => ({ item, refine: 0, count: 1 })));
      case "gather":
        return Object.values(ZONES[this.world.terrain.zone].yields)
          .some((item) => isSame(changes, stacksOf({ [item]: 1 })));
      case "goal":
        return isSame(changes, stacksOf(GOALS[goal! - 1].reward));
      case "quest": {
        const { gives, steps, reward } = questOf(operation.quest!.key)!;
        const offered = [gives, reward, ...steps.map(({ gives }) => gives)].flatMap((it) =>
          stacksOf(it ?? {})
        );
        return gained.every(({ item, count }) =>
          offered.some((it) => it.item === item && it.count >= count)
        );
      }
      case "discovery":
      case "chest":
        return this.#isFirst(operation, operation.quest!.key);
      case "expedition": {
        const { expedition } = this.world.worldOf(characterId) ?? {};
        return !expedition ||
          expedition.state === "won" && this.#isFirst(operation, `${expedition.readyAt}`);
      }
      case "buy":
        return gained.length === 1 &&
          isSame(spent, coins(itemOf(gained[0].item)!.price * gained[0].count));
      case "sell":
        return spent.length === 1 && isSame(gained, coins(sellPrice(spent[0]) * spent[0].count));
      case "buy_back":
        return gained.length === 1 && isSame(spent, coins(sellPrice(gained[0]) * gained[0].count));
      case "craft":
        return gained.length === 1 && gained[0].count === 1 &&
          isSame(spent, craftCost(gained[0].item)!);
      case "refine": {
        if (gained.length === 0) return spent.length > 0;
        const before = { ...gained[0], refine: gained[0].refine - 1 };
        return gained.length === 1 && isSame(spent, [...refineOffer(before)!.cost, before]);
      }
      default:
        return gained.length === 0;
    }
  }

  /** Within one lease. An operation of an earlier one may never have been stored. */
  #isFirst({ characterId, epoch }: Operation, what: string): boolean {
    const before = this.#taken.size;
    return this.#taken.add(`${characterId} ${epoch} ${what}`).size > before;
  }

  #checkBag(player: Player): void {
    const { name, held, pending } = player;
    for (const [key, stack] of held) {
      const isOverspent = pending.length > 0 && availableCount(player, stack) < 0;
      if (!isOverspent && stack.count > 0 && stack.count <= stackLimit(stack.item)) continue;
      throw new Violation("items", `${name} holds ${stack.count} ${key}, or has promised more`);
    }
    const unheld = Object.values(player.equipment).find((piece) => !held.has(pieceKey(piece)));
    if (unheld) throw new Violation("items", `${name} wears ${pieceKey(unheld)}, and holds none`);

    const { epoch, lastOperation, holdings } = this.database.characters.get(player.characterId)!;
    if (epoch !== player.epoch) return;
    const unheard = pending.flatMap(({ operation: { sequence, changes } }) =>
      sequence <= lastOperation ? changes : []
    );
    if (!this.#stored.has(holdings)) this.#stored.set(holdings, totalsOf(holdings));
    const believed = unheard.length > 0 ? totalsOf([...held.values(), ...unheard]) : held;
    if (isSameBag(believed, this.#stored.get(holdings)!)) return;
    throw new Violation("items", `${name}'s bag is not what the database holds`);
  }
}

function isReal({ item, count }: Stack): boolean {
  return itemOf(item) !== undefined && count !== 0;
}

function isSame(a: readonly Stack[], b: readonly Stack[]): boolean {
  return isSameBag(totalsOf(a), totalsOf(b));
}

/** Oldest last, so that a drop which expired is not taken for the one that was picked up. */
function takeFrom(stacks: Stack[], wanted: Stack): boolean {
  const place = stacks.findLastIndex((stack) => isSame([stack], [wanted]));
  return place >= 0 && stacks.splice(place, 1).length === 1;
}
