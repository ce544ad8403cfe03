import type { Pack } from "../packs.ts";

export const DESERT: Pack = {
  name: "desert",
  islands: [{
    key: "desert",
    chests: { wayside1: { potion: 2, coin: 60 }, wayside3: { sunsteel: 4, coin: 60 } },
  }],
};
