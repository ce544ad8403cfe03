import {
  COIN,
  type Item,
  type Quest,
  type QuestStep,
  STARTER_KIT,
} from "../../shared/content/mod.ts";
import type { Content } from "../../shared/content/packs.ts";
import { hasGiven } from "../../shared/rules/mod.ts";

export interface Obstacle {
  readonly message: string;
  /** The key that it follows from. It is not reported if another fault has put that in doubt. */
  readonly cause?: string;
}

/** What a player can come to meet, hold and finish, found by adding until nothing more can be. */
export class Reach {
  readonly mobs = new Set<string>();
  readonly items = new Set<string>([COIN, ...STARTER_KIT]);
  readonly quests = new Set<string>();
  readonly #items: ReadonlyMap<string, Item>;
  readonly #homes: ReadonlyMap<string, string | undefined>;

  constructor(private readonly content: Content) {
    const { islands, items, mobs, recipes, quests, villagers } = content;
    this.#items = new Map(items.map((item) => [item.key, item]));
    this.#homes = new Map(villagers.map(({ key, zone }) => [key, zone]));
    const add = (keys: Iterable<string>): void => [...keys].forEach((key) => this.items.add(key));
    for (const { wares, yields } of islands) add([...wares, ...Object.values(yields)]);
    add(items.filter(({ gift }) => gift).map(({ key }) => key));
    for (const { key, zone, wild, style, levels } of mobs) {
      const [lowest, highest] = islands.find(({ key }) => key === zone)?.levels ?? [];
      if (wild && (style === "boss" || levels[0] <= highest! && levels[1] >= lowest!)) {
        this.mobs.add(key);
      }
    }
    const size = (): number => this.mobs.size + this.items.size + this.quests.size;
    for (let before = 0; before < size();) {
      before = size();
      for (const { phases, loot, wild } of mobs.filter(({ key }) => this.mobs.has(key))) {
        for (const { summon } of phases.flatMap(({ abilities }) => abilities)) {
          if (summon) this.mobs.add(summon.mob);
        }
        add(loot.filter(({ chance }) => wild && chance > 0).map(({ item }) => item));
      }
      add(Object.keys(recipes).filter((item) => this.lackedFor(item) === undefined));
      for (const quest of quests.filter(({ key }) => !this.quests.has(key))) {
        if (!quest.after.every((key) => this.quests.has(key))) continue;
        const stuck = quest.steps.findIndex((step) => this.obstacleTo(quest, step));
        const done = stuck < 0 ? quest.steps : quest.steps.slice(0, stuck);
        for (const { gives = {} } of [quest, ...done]) add(Object.keys(gives));
        if (stuck >= 0) continue;
        this.quests.add(quest.key);
        add(Object.keys(quest.reward));
      }
    }
  }

  item(key: string): Item | undefined {
    return this.#items.get(key);
  }

  /** An ingredient of its recipe that can't be had. */
  lackedFor(item: string): string | undefined {
    return Object.keys(this.content.recipes[item]).find((key) => !this.items.has(key));
  }

  /** Why a villager can't be found on an island. */
  absenceOf(role: string, zone: string | undefined): Obstacle | undefined {
    const home = this.#homes.get(role);
    if (home && zone && home !== zone) return { message: `${role} is on ${home}, not ${zone}` };
  }

  obstacleTo(quest: Quest, step: QuestStep): Obstacle | undefined {
    const lacks = (cause: string): Obstacle => (
      { message: `${cause} has no source before this step`, cause }
    );
    if ("role" in step && this.absenceOf(step.role, step.zone)) {
      return this.absenceOf(step.role, step.zone);
    }
    if (step.kind === "kill" && step.mob) {
      const zone = this.content.mobs.find(({ key }) => key === step.mob)?.zone;
      if (!this.mobs.has(step.mob)) {
        return { message: `${step.mob} never appears`, cause: step.mob };
      }
      if (step.zone && step.zone !== zone) return { message: `${step.mob} is not on ${step.zone}` };
    }
    if (step.kind === "craft") {
      if (!Object.hasOwn(this.content.recipes, step.item)) {
        return { message: `${step.item} has no recipe`, cause: `recipes.${step.item}` };
      }
      return this.lackedFor(step.item) === undefined
        ? undefined
        : lacks(this.lackedFor(step.item)!);
    }
    if (step.kind !== "deliver" && step.kind !== "use") return;
    const kind = this.item(step.item)?.kind;
    if (step.kind === "use" && kind !== "potion" && kind !== "quest") {
      return { message: "only a potion or a quest item can be used", cause: step.item };
    }
    const isGiven = hasGiven(quest, quest.steps.indexOf(step), step.item);
    if (!isGiven && !this.items.has(step.item)) return lacks(step.item);
    if (isGiven && kind === "quest" || this.#isRenewable(step.item)) return;
    const advice = kind === "quest"
      ? 'let this quest give it, with "gives"'
      : "make it a quest item";
    const message = `a player who loses their only ${step.item} can't get another: ${advice}`;
    return { message, cause: step.item };
  }

  #isRenewable(item: string): boolean {
    const { islands, mobs, recipes, quests } = this.content;
    return item === COIN || Object.hasOwn(recipes, item) || this.item(item)?.gift === true ||
      islands.some(({ wares, yields }) => [...wares, ...Object.values(yields)].includes(item)) ||
      mobs.some(({ loot, wild }) => wild && loot.some((chance) => chance.item === item)) ||
      quests.some(({ repeat, reward }) => repeat && reward[item]);
  }

  /** The least that one is worth: what a merchant asks, or else what its ingredients are worth. */
  worthOf(key: string, within: readonly string[] = []): number {
    const price = key === COIN ? 1 : this.item(key)?.price ?? Infinity;
    if (!Object.hasOwn(this.content.recipes, key) || within.length > 3) return price;
    return Math.min(price, this.costOf(this.content.recipes[key], [...within, key]));
  }

  costOf(counts: Readonly<Record<string, number>>, within?: readonly string[]): number {
    return Object.entries(counts).reduce((sum, [key, n]) => sum + n * this.worthOf(key, within), 0);
  }

  /** What a merchant pays for these. */
  proceedsOf(counts: Readonly<Record<string, number>> = {}): number {
    const each = (key: string): number => key === COIN ? 1 : (this.item(key)?.price ?? 0) >> 2;
    return Object.entries(counts).reduce((sum, [key, count]) => sum + count * each(key), 0);
  }
}
