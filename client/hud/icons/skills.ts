import type { Skill } from "../../../shared/content/mod.ts";
import { type Art, circle } from "./icon.tsx";
import { shapeArt } from "./items.ts";

export interface SkillIcon {
  /** The colour behind the drawing. */
  readonly glow: string;
  readonly art: Art;
}

const STEEL = "#eef4f8";
const SHAFT = "#e8cf9c";

const ICONS: Readonly<Record<string, SkillIcon>> = {
  cleave: {
    glow: "#c9442f",
    art: [["#ffd98a", "M5 5c14-2 24 8 22 22C23 15 17 9 5 5z"], ...shapeArt("blade", 0xb9cad8)],
  },
  whirlwind: {
    glow: "#2b9a9b",
    art: [
      [STEEL, "M16 16C8 14 8 4 19 3c-5 3-5 8-3 13zM16 16c2-8 12-8 13 3-3-5-8-5-13-3z"],
      ["#aef7ee", "M16 16c8 2 8 12-3 13 5-3 5-8 3-13zM16 16c-2 8-12 8-13-3 3 5 8 5 13 3z"],
      ["#f6c453", circle(16, 16, 3)],
    ],
  },
  crushing_blow: {
    glow: "#b9761c",
    art: [
      ["#ffd257", "M3 28l4-4-3-7 7 3 5-6 5 6 7-3-3 7 4 4z"],
      ["#8a5a33", "M16 3v6", 3],
      ["#b9cad8", "M12.5 10h7v12L16 27l-3.5-5z"],
      [STEEL, "M12.5 10H16v17l-3.5-5z"],
      ["#f6c453", "M10 9.5h12", 2.8],
    ],
  },
  aimed_shot: {
    glow: "#3f9440",
    art: [
      [STEEL, circle(18, 14, 11)],
      ["#e2504a", circle(18, 14, 7.5), 3],
      ["#e2504a", circle(18, 14, 3)],
      ["#8a5a33", "M18 14L6 26", 2],
      ["#f6c453", "M9.5 22.5l-.5 5L6 30l-.5-3.5L2 26l2.5-3z"],
    ],
  },
  snare_arrow: {
    glow: "#6b7f24",
    art: [
      [SHAFT, "M5 27L24 8", 2],
      [STEEL, "M29 3l-2 10-8-8z"],
      ["#9be05a", "M6 19c2-5 5 10 9 5S8 12 13 11s5 10 10 7", 2],
    ],
  },
  arrow_rain: {
    glow: "#3572b8",
    art: [
      [SHAFT, "M7 4v13M16 7v15M25 3v12", 1.8],
      [STEEL, "M3.5 16h7L7 24zM12.5 21h7L16 29zM21.5 14h7L25 22z"],
      ["#e2504a", "M5 3l2 3 2-3M14 6l2 3 2-3M23 3l2 3 2-3", 1.6],
    ],
  },
  fireball: {
    glow: "#b3341f",
    art: [
      ["#ff7a2e", "M29 3l-3 11 3-1-8 12A9.5 9.5 0 1 1 7 12l11-8-1 4z"],
      ["#ffc53d", "M23 9l-5 14a6.5 6.5 0 1 1-9-9z"],
      ["#fff6d0", circle(12.5, 19.5, 3.6)],
    ],
  },
  frost_nova: {
    glow: "#2d7fc4",
    art: [
      ["#bdf0ff", "M16 3v26M4.7 9.5l22.6 13M4.7 22.5l22.6-13", 2],
      ["#bdf0ff", "M12 5l4 4 4-4M12 27l4-4 4 4M4 14l6-1.5L8.5 7M28 18l-6 1.5 1.5 5.5", 1.5],
      ["#bdf0ff", "M4 18l6 1.5L8.5 25M28 14l-6-1.5L23.5 7", 1.5],
      ["#fff", "M16 11.5l4 2.2v4.6l-4 2.2-4-2.2v-4.6z"],
    ],
  },
  mend: {
    glow: "#2f9c62",
    art: [
      ["#a5f08c", "M12 6h8v7h7v8h-7v7h-8v-7H5v-8h7z"],
      ["#f0ffe0", "M16 9v16M8 17h16", 2],
      ["#ffe39a", "M26 2l1 3 3 1-3 1-1 3-1-3-3-1 3-1z"],
    ],
  },
  challenge: {
    glow: "#a8322a",
    art: [
      ["#b9cad8", "M16 3l11 4c0 11-3 18-11 22C8 25 5 18 5 7z"],
      ["#e2504a", "M16 6l8 3c0 8-2 13-8 17-6-4-8-9-8-17z"],
      ["#ffe39a", `M14 9h4l-1 9h-2z${circle(16, 21.5, 1.8)}`],
    ],
  },
  rush: {
    glow: "#c2681c",
    art: [
      ["#ffd98a", "M3 9h9M2 16h6M3 23h9", 2],
      ["#f6c453", "M11 12l4 4-4 4", 2.6],
      [STEEL, "M15 5h5l10 11-10 11h-5l8-11z"],
    ],
  },
  reaping: {
    glow: "#6a3aa8",
    art: [
      ["#8a5a33", "M25 5L15 29", 2.6],
      [STEEL, "M26 5C16 0 5 6 3 18c5-6 13-9 21-7z"],
      ["#d9b0ff", "M3 18c5-6 13-9 21-7l1-2.5C16 6 8 10 3 18z"],
    ],
  },
  hushing_shot: {
    glow: "#5a4ab0",
    art: [
      ["#ddd4ff", "M5 6h22v15H16l-6 6v-6H5z"],
      ["#5a4ab0", `${circle(10, 13, 1.8)}${circle(22, 15, 1.8)}`],
      ["#8a5a33", "M5 28L24 8", 2.4],
      [STEEL, "M30 2l-2 10-8-8z"],
    ],
  },
  parting_shot: {
    glow: "#1f8f80",
    art: [
      [SHAFT, "M8 9h15", 2],
      [STEEL, "M30 9l-8 5V4z"],
      ["#aef7ee", "M25 27c-2-10-12-11-16-4", 2.6],
      ["#aef7ee", "M4 29l1-10 8 6z"],
    ],
  },
  heartseeker: {
    glow: "#8f1f48",
    art: [
      [SHAFT, "M3 29L26 6", 2],
      ["#ff5a7e", "M16 11c4-8 17-1 9 9l-9 8-9-8c-8-10 5-17 9-9z"],
      [SHAFT, "M17 15l9-9", 2],
      [STEEL, "M30 2l-2 9-7-7z"],
    ],
  },
  ward: {
    glow: "#2a68a8",
    art: [
      ["#8fd8ff", circle(16, 16, 13)],
      ["#2a68a8", "M17 9l7 3c0 6-2 10-7 13-5-3-7-7-7-13z"],
      ["#e8fbff", "M17 12l1.2 3.3 3.3 1.2-3.3 1.2L17 21l-1.2-3.3-3.3-1.2 3.3-1.2z"],
      ["#fff", "M6.5 14c1-4 3-6 7-7.5", 1.8],
    ],
  },
  thunderbolt: {
    glow: "#4a3f9c",
    art: [["#ffd93c", "M15 2h10l-6 10h7L10 30l4-13H7z"], [
      "#fffbd0",
      "M15 2h4l-7 12h5l-7 16 4-13H7z",
    ]],
  },
  meteor: {
    glow: "#7a2418",
    art: [
      ["#ff7a2e", "M2 2l14 6-1-5 12 11-13 13L3 15l5 1z"],
      ["#ffc53d", "M8 8l15 6-9 9z"],
      ["#6a5048", circle(21, 21, 8)],
      ["#ffa52e", `${circle(19, 18.5, 2)}${circle(24, 23, 1.5)}`],
    ],
  },
};

/** A skill with no drawing of its own shows its weapon. */
export function skillIcon(skill: Skill): SkillIcon {
  return ICONS[skill.look] ?? { glow: "#245663", art: shapeArt(skill.weapon, 0xb9cad8) };
}
