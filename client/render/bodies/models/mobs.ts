import type { Design } from "../figures/figure.ts";
import * as desert from "./desert_mobs.ts";
import * as forest from "./forest_mobs.ts";
import * as ice from "./ice_mobs.ts";

/** By the mob's key: each is exported under that name from its zone's file. */
export const MOB_DESIGNS: Readonly<Record<string, Design | undefined>> = {
  ...forest,
  ...desert,
  ...ice,
};
