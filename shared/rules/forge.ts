import { COIN, gearOf, RECIPES, TIERS } from "../content/mod.ts";
import { type Piece, type Stack, stacksOf } from "./stacks.ts";

/** In percent, by the refinement aimed at, from +1. What is left over keeps the item as it was. */
const SUCCESS = [100, 100, 100, 80, 65, 50, 40, 30, 20, 10];
const DESTRUCTION = [0, 0, 0, 0, 0, 10, 15, 20, 25, 30];

export const MAX_REFINE = SUCCESS.length;

/** What the forge's window shows before the click, and what the server then rolls. */
export interface RefineOffer {
  /** Spent whatever the outcome. */
  readonly cost: readonly Stack[];
  readonly successPercent: number;
  readonly destroyPercent: number;
}

/** Undefined for what is not gear, or can't be refined further. */
export function refineOffer(piece: Piece): RefineOffer | undefined {
  const gear = gearOf(piece.item);
  if (!gear || piece.refine >= MAX_REFINE) return undefined;
  const next = piece.refine + 1;
  const { ore, gem } = TIERS[gear.tier];
  const gems = next > 3 ? { [gem]: Math.floor(next / 4) } : {};
  return {
    cost: stacksOf({
      [ore]: 1 + next,
      ...gems,
      [COIN]: next * Math.max(5, Math.ceil(gear.price / 4)),
    }),
    successPercent: SUCCESS[piece.refine],
    destroyPercent: DESTRUCTION[piece.refine],
  };
}

/** Undefined for what the forge doesn't make. */
export function craftCost(item: string): Stack[] | undefined {
  const recipe = RECIPES.get(item);
  return recipe && stacksOf(recipe);
}
