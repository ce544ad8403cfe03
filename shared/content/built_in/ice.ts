import type { Pack } from "../packs.ts";

export const ICE: Pack = {
  name: "ice",
  islands: [{
    key: "ice",
    chests: { wayside1: { great_potion: 2, coin: 100 }, wayside3: { silver: 4, coin: 100 } },
  }],
};
