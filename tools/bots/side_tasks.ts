/** What a bot does between fights: goals, gathering, and trips to the village. */

import type { GameEvent } from "../../client/net/mod.ts";
import { COIN, GOALS, VILLAGER_ROLES, type WeaponKind, ZONES } from "../../shared/content/mod.ts";
import { EntityKind } from "../../shared/entity.ts";
import type { ClientMessage } from "../../shared/protocol/mod.ts";
import {
  distanceBetween,
  MAX_TRADE_COUNT,
  type ResourceNode,
  SERVICE_RANGE_TILES,
} from "../../shared/rules/mod.ts";
import type { Resource, VillagerRole } from "../../shared/terrain/types.ts";
import type { Controls } from "./controls.ts";
import { gearPlans, outgrownMaterial, potionToBuy, spareGear } from "./gear.ts";

/** From farther than this, a recall is quicker than the walk. */
const RECALL_TILES = 70;
const POTION_STOCK = { usual: 6, keen: 16 };

export class SideTasks {
  readonly #controls: Controls;
  readonly #weapon: WeaponKind;
  readonly #unreachable = new Set<number>();
  #node?: ResourceNode;

  constructor(controls: Controls, weapon: WeaponKind, private readonly isKeen = false) {
    this.#controls = controls;
    this.#weapon = weapon;
  }

  onEvent(event: GameEvent): void {
    if (event.type === "notice" && event.code === "unreachable" && this.#node) {
      this.#unreachable.add(this.#node.id);
    }
    if (event.type === "welcome" || event.type === "died") this.#node = undefined;
  }

  /** Whether there is anything to do but hunt. */
  act(): boolean {
    const { journal, progress } = this.#controls.game;
    const deed = journal.taken.find(({ quest }) => quest.key === GOALS[progress.goal]?.key)?.step;
    if (deed?.kind === "talk") return this.#greet(deed.role);
    if (deed?.kind === "kill" && !deed.mob) return false;
    if (deed?.kind === "gather") return this.#gather(deed.resource);
    return this.#workTowardsGear() || this.#shop();
  }

  /** Goes to a villager, and sends `order` on arrival. */
  visit(role: VillagerRole, order?: ClientMessage): true {
    const controls = this.#controls;
    const post = controls.surroundings.post(role);
    this.#node = undefined;
    if (distanceBetween(controls.self, controls.surroundings.terrain.layout.spawn) > RECALL_TILES) {
      if (controls.game.activity?.kind !== "recall") controls.send({ type: "recall" });
    } else if (controls.walkTo(post, SERVICE_RANGE_TILES - 2) && order) {
      controls.click(order);
    }
    return true;
  }

  #greet(role: VillagerRole): boolean {
    const villager = this.#controls.around(EntityKind.Villager, 20).find(({ species }) =>
      VILLAGER_ROLES[species] === role
    );
    if (!villager) return this.visit(role);
    this.#controls.click({ type: "target", id: villager.id });
    return true;
  }

  /** Gathers for every plan that needs no more loot, and then makes one trip to the smith. */
  #workTowardsGear(): boolean {
    const { game, self, surroundings } = this.#controls;
    const yields = Object.entries(ZONES[game.place!.zone].yields) as [Resource, string][];
    const wanted = gearPlans(game, this.#weapon, this.isKeen);
    const ready = wanted.find(({ missing }) => missing.length === 0);
    if (ready && distanceBetween(self, surroundings.post("smith")) < RECALL_TILES / 2) {
      return this.visit("smith", ready.order);
    }
    for (const { missing } of wanted) {
      const resources = missing.map(({ item }) =>
        yields.find(([, yielded]) => yielded === item)?.[0]
      );
      if (resources.length > 0 && !resources.includes(undefined) && this.#gather(resources[0]!)) {
        return true;
      }
    }
    return ready !== undefined && this.visit("smith", ready.order);
  }

  #shop(): boolean {
    const controls = this.#controls;
    const { game, self, surroundings } = controls;
    if (
      distanceBetween(self, surroundings.post("merchant")) >
        surroundings.terrain.layout.village.radiusTiles
    ) return false;
    const spare = spareGear(game) ?? outgrownMaterial(game);
    if (spare) {
      return this.visit("merchant", {
        type: "sell",
        ...spare,
        count: Math.min(spare.count, MAX_TRADE_COUNT),
      });
    }
    const { key, price } = potionToBuy(game);
    const count = POTION_STOCK[this.isKeen ? "keen" : "usual"] - controls.countOf(key);
    const affordable = count > 0 && controls.countOf(COIN) > 3 * count * price;
    return affordable && this.visit("merchant", { type: "buy", item: key, count });
  }

  #gather(resource: Resource): boolean {
    const { game, self, surroundings } = this.#controls;
    const suits = (node: ResourceNode): boolean =>
      node.resource === resource && !game.depleted.has(node.id) && !this.#unreachable.has(node.id);
    if (!this.#node || !suits(this.#node)) {
      this.#node = surroundings.findNode(self, game.progress.level, suits);
    }
    if (this.#node) this.#controls.click({ type: "gather", plant: this.#node.id });
    return this.#node !== undefined;
  }
}
