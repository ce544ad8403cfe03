import type { Pack } from "../packs.ts";

export const FOREST: Pack = {
  name: "forest",
  islands: [{
    key: "forest",
    chests: { wayside1: { small_potion: 2, coin: 15 }, wayside3: { copper: 4, coin: 15 } },
  }],
};
