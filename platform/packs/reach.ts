import {
  COIN,
  type Item,
  type MobKind,
  type Quest,
  type QuestStep,
  SEA_GLASS,
  STARTER_KIT,
  type Zone,
} from "../../shared/content/mod.ts";
import type { Content } from "../../shared/content/packs.ts";
import { CHEST } from "../../shared/content/villagers.ts";
import { CAMPS_APART, hasGiven, livesAt } from "../../shared/rules/mod.ts";
import { CAMPS } from "../../shared/terrain/camps.ts";

export interface Obstacle {
  readonly message: string;
  /** The key that it follows from. It is not reported if another fault has put that in doubt. */
  readonly cause?: string;
}

/** The kinds that an island has. It chooses visitors as `visitorOf` does, without growing the land. */
function* inhabitantsOf({ key, levels }: Zone, mobs: readonly MobKind[]): Generator<MobKind> {
  const [lowest, highest] = levels;
  const own = mobs.filter(({ zone }) => zone === key);
  yield* own.filter(({ appears, style }) =>
    appears === "islets" || appears === "always" && style === "boss"
  );
  for (let camp = 0; camp < CAMPS; camp++) {
    const remoteness = camp / (CAMPS - 1);
    const level = Math.min(highest, lowest + Math.floor(remoteness * (highest - lowest + 1)));
    yield* own.filter((mob) => livesAt(mob, key, level));
    const hasElite = camp % CAMPS_APART.elite === CAMPS_APART.elite - 1;
    for (const when of hasElite ? ["night", "elite"] as const : ["night"] as const) {
      const kinds = own.filter((mob) => livesAt(mob, key, level, when));
      if (kinds.length > 0) yield kinds[Math.floor(camp / CAMPS_APART.elite) % kinds.length];
    }
  }
}

function dropsOf({ appears, style, loot }: MobKind): string[] {
  if (appears === "summoned" || appears === "islets" && style !== "boss") return [];
  return loot.filter(({ chance }) => chance > 0).map(({ item }) => item);
}

/** What it sells, yields and keeps in chests. */
function suppliesOf({ wares, yields, chests = {} }: Zone): string[] {
  return [...wares, ...Object.values(yields), ...Object.values(chests).flatMap(Object.keys)];
}

/** What a player can come to meet, hold and finish, found by adding until nothing more can be. */
export class Reach {
  readonly mobs = new Set<string>();
  readonly items = new Set<string>([COIN, SEA_GLASS, ...STARTER_KIT]);
  readonly quests = new Set<string>();
  readonly #items: ReadonlyMap<string, Item>;
  readonly #homes: ReadonlyMap<string, string | undefined>;

  constructor(private readonly content: Content) {
    const { islands, items, mobs, modifiers, recipes, quests, villagers } = content;
    this.#items = new Map(items.map((item) => [item.key, item]));
    this.#homes = new Map(villagers.map(({ key, zone }) => [key, zone]));
    const add = (keys: Iterable<string>): void => [...keys].forEach((key) => this.items.add(key));
    add(islands.flatMap(suppliesOf));
    add(items.filter(({ gift }) => gift).map(({ key }) => key));
    for (const island of islands) {
      for (const { key } of inhabitantsOf(island, mobs)) this.mobs.add(key);
    }
    for (const { joinedBy } of modifiers) if (joinedBy) this.mobs.add(joinedBy);
    const size = (): number => this.mobs.size + this.items.size + this.quests.size;
    for (let before = 0; before < size();) {
      before = size();
      for (const mob of mobs.filter(({ key }) => this.mobs.has(key))) {
        for (const { summon } of mob.phases.flatMap(({ abilities }) => abilities)) {
          if (summon) this.mobs.add(summon.mob);
        }
        add(dropsOf(mob));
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

  /** Why a villager can't be spoken to on an island. */
  absenceOf(role: string, zone: string | undefined): Obstacle | undefined {
    if (role === CHEST) return { message: 'a chest is no villager: to open one, say "chest: any"' };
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
    if (step.kind === "elite" || step.kind === "chest") {
      const { islands, mobs } = this.content;
      const hasOne = ({ key, chests = {} }: Zone): boolean =>
        step.kind === "chest"
          ? Object.keys(chests).length > 0
          : mobs.some((it) => it.zone === key && it.appears === "elite" && this.mobs.has(it.key));
      if (islands.some((island) => (step.zone ?? island.key) === island.key && hasOne(island))) {
        return;
      }
      return { message: `${step.zone ?? "the realm"} has no ${step.kind}` };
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
    return item === COIN || item === SEA_GLASS || Object.hasOwn(recipes, item) ||
      this.item(item)?.gift === true ||
      islands.some((island) => suppliesOf(island).includes(item)) ||
      mobs.some((mob) => dropsOf(mob).includes(item)) ||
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
