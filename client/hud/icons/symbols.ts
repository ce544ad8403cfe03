/** Drawings for the HUD's own buttons, and for factions and villagers. */

import { Faction } from "../../../shared/entity.ts";
import { type Art, circle } from "./icon.tsx";

const GOLD = "#f6c453";
const PAPER = "#f7ecd2";
const STEEL = "#dbe6ee";

export const POINTER: Art = [[GOLD, "M16 3l12 24-12-6-12 6z"], ["#fff0bd", "M16 3v18L4 27z"]];

export const FACTION_ART: Readonly<Record<Faction, Art>> = {
  [Faction.None]: [[PAPER, `${circle(16, 10, 6)}M5 28c0-14 22-14 22 0z`]],
  [Faction.Tide]: [
    ["#4bb8f0", "M3 26C4 12 11 4 20 5c5 1 7 5 5 9-2-3-7-2-7 3s6 7 11 4v5z"],
    ["#d9f8ff", "M9 12c3-5 7-7.5 11-7 5 1 7 5 5 9-1-4-8-7-16-2z"],
    ["#2678b8", "M3 26c4-1 7-4 8-9 1 6 6 8 12 9z"],
  ],
  [Faction.Ember]: [
    ["#ff7a3d", "M17 2c0 7 9 9 9 18a10 9.5 0 0 1-20 0c0-4 2-6 3-9l3 4c0-5 1-10 5-13z"],
    ["#ffd257", "M17 14c0 4 4 5 4 9a5 5 0 0 1-10 0c0-4 4-5 6-9z"],
  ],
};

export const SYMBOLS = {
  bag: [
    ["#7a4a26", "M12 8c0-6 8-6 8 0", 2],
    ["#a9713c", "M7 9h18l3 16-3 4H7l-3-4z"],
    ["#cf9657", "M7 8h18l2 9-11 3-11-3z"],
    [GOLD, "M13.5 16h5v7h-5z"],
  ],
  map: [
    [PAPER, "M3 8l9-3 8 3 9-3v19l-9 3-8-3-9 3z"],
    ["#dcc79a", "M12 5l8 3v19l-8-3z"],
    ["#3f9440", "M7 21c3-9 8 1 12-5", 1.6],
    ["#e2504a", "M21.5 10l4 4M25.5 10l-4 4", 1.8],
  ],
  journal: [
    [PAPER, "M8 22h19v7H8z"],
    ["#b5533c", "M5 6l3-3h19v21H8l-3 3z"],
    ["#7d3528", "M5 6l3-3h2v21H8l-3 3z"],
    [GOLD, `M17 7h3l-.5 9h-2z${circle(18.5, 19.5, 1.6)}`],
  ],
  people: [
    ["#ff8551", "M14 25c0-13 16-13 16 0z"],
    ["#e3b083", circle(22, 9, 4.4)],
    ["#4bb8f0", "M2 28c0-14 20-14 20 0z"],
    ["#f7cfa4", circle(12, 11.5, 5.2)],
  ],
  guild: [
    ["#8a5a33", "M4 5h24", 2.4],
    ["#3f9440", "M7 5h18v24l-9-6-9 6z"],
    [GOLD, "M16 8l5 6-5 6-5-6z"],
  ],
  mail: [
    [PAPER, "M3 7h26v19H3z"],
    ["#dcc79a", "M3 7h26L16 19z"],
    ["#d9573f", circle(16, 18, 3.2)],
  ],
  market: [
    ["#8a5a33", "M6 13v15M26 13v15", 2.2],
    ["#a9713c", "M4 22h24v6H4z"],
    [PAPER, "M6 4h20l4 10H2z"],
    ["#d9573f", "M6 4h4l-2.5 10H2zM14 4h4l1 10h-6zM22 4h4l4 10h-5.5z"],
    [GOLD, circle(16, 20, 3.2)],
  ],
  trade: [[GOLD, "M3 8h16V3l10 8-10 8v-5H3z"], ["#3fd4cf", "M29 19H13v-5L3 22l10 8v-5h16z"]],
  chest: [
    ["#a9713c", "M4 14h24v13H4z"],
    ["#cf9657", "M4 15c0-13 24-13 24 0z"],
    [GOLD, "M13 12h6v8h-6z"],
  ],
  crown: [[GOLD, "M3 8l7 7 6-10 6 10 7-7-3 18H6z"]],
  chat: [
    [PAPER, "M6 5h20l3 3v12l-3 3H15l-7 6v-6H6l-3-3V8z"],
    ["#245663", "M9 11h14M9 17h9", 2],
  ],
  recall: [
    [PAPER, "M7 15h18v13H7z"],
    ["#d9573f", "M16 3l14 13H2z"],
    ["#8a5a33", "M13 19h6v9h-6z"],
  ],
  fight: [
    [STEEL, "M3 3l6 1 15 16-4 4L4 9z"],
    ["#fff", "M29 3l-6 1L8 20l4 4L28 9z"],
    ["#8a5a33", "M23 23l5 5M9 23l-5 5", 2.6],
    [GOLD, "M18 26l8-8M14 26l-8-8", 2.4],
  ],
  help: [[GOLD, "M9.5 11c0-9 13-9 13 0 0 5-6.5 4-6.5 9", 4.4], [GOLD, circle(16, 27, 2.7)]],
  menu: [
    ["#b9cad8", "M16 4v24M4 16h24M7.5 7.5l17 17M24.5 7.5l-17 17", 4.6],
    [STEEL, circle(16, 16, 9.5)],
    ["#173f4a", circle(16, 16, 4.2)],
  ],
  jump: [[PAPER, "M16 3l11 12h-7v7h-8v-7H5z"], ["#3fd4cf", "M10 27h12", 3]],
  anvil: [
    ["#8796a5", "M2 11h27v4l-8 3v4l4 3v3H9v-3l4-3v-4c-6 0-9-3-11-7z"],
    [STEEL, "M2 11h27v3H4z"],
    ["#ffb547", "M17 7V3M22 7l3-3M12 7L9 4", 1.6],
  ],
  boat: [
    [PAPER, "M17 2l11 17H17zM14 7v12H6z"],
    ["#a9713c", "M3 22h26l-5 7H8z"],
  ],
  skull: [
    [PAPER, "M4 15C4-1 28-1 28 15c0 4-2 6-5 7v6H9v-6c-3-1-5-3-5-7z"],
    ["#10161c", `${circle(11, 15, 3.2)}${circle(21, 15, 3.2)}M16 19l2 3h-4z`],
    ["#10161c", "M13.5 25v3M18.5 25v3", 1.2],
  ],
  lock: [
    [STEEL, "M10 15c-2-14 14-14 12 0", 3],
    [GOLD, "M6 14h20v14H6z"],
    ["#35230a", "M16 19v4", 3],
  ],
} as const satisfies Record<string, Art>;
