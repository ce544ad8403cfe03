import type { WeaponKind } from "./items.ts";
import { type Text, text } from "./text.ts";

/** How a kind of weapon attacks by itself. */
export interface AutoAttack {
  readonly rangeTiles: number;
  readonly intervalSeconds: number;
  /** Multiplies the damage. */
  readonly power: number;
}

/** Bare hands attack like a blade. */
export const AUTO_ATTACKS: Readonly<Record<WeaponKind, AutoAttack>> = {
  blade: { rangeTiles: 2, intervalSeconds: 0.8, power: 1.15 },
  bow: { rangeTiles: 12, intervalSeconds: 1, power: 1.05 },
  staff: { rangeTiles: 10, intervalSeconds: 1.2, power: 1.25 },
};

export interface Skill {
  readonly key: string;
  readonly name: Text;
  readonly description: Text;
  readonly weapon: WeaponKind;
  readonly level: number;
  readonly mana: number;
  readonly cooldownSeconds: number;
  /** Without one it lands after the weapon's short wind-up. */
  readonly castSeconds?: number;
  /** Whom it is aimed at. A target must be within the weapon's range. */
  readonly aim: "target" | "self";
  /** Also reaches everybody this near to whom it is aimed at. */
  readonly radiusTiles?: number;
  /** Multiplies the damage. */
  readonly power?: number;
  /** The share of their health that oneself and one's party get back. */
  readonly heal?: number;
  readonly slowSeconds?: number;
  readonly stunSeconds?: number;
  /** The mobs that it reaches turn on the player, who takes half their damage for this long. */
  readonly tauntSeconds?: number;
  /** It breaks the ability that a mob has begun, even some of a boss's. */
  readonly interrupt?: boolean;
  /** The share of their health that oneself and one's party are shielded for, for ten seconds. */
  readonly shield?: number;
  /** The player rushes to a target this far away, or if it is negative leaps this far from it. */
  readonly dashTiles?: number;
  /** The built-in skill whose icon, effect and sound it has. */
  readonly look: string;
}

/** A skill's place in this list is on the wire: add at the end. */
const OWN_LOOKS: readonly Omit<Skill, "look">[] = [
  {
    key: "cleave",
    name: text("Cleave", "Talho"),
    description: text("A heavy cut.", "Um corte pesado."),
    weapon: "blade",
    level: 1,
    mana: 10,
    cooldownSeconds: 5,
    aim: "target",
    power: 2,
  },
  {
    key: "whirlwind",
    name: text("Whirlwind", "Redemoinho"),
    description: text("Strikes every enemy around you.", "Atinge todos os inimigos ao redor."),
    weapon: "blade",
    level: 4,
    mana: 16,
    cooldownSeconds: 9,
    aim: "self",
    radiusTiles: 3.5,
    power: 1.8,
  },
  {
    key: "crushing_blow",
    name: text("Crushing Blow", "Golpe Esmagador"),
    description: text("A blow that stuns.", "Um golpe que atordoa."),
    weapon: "blade",
    level: 8,
    mana: 22,
    cooldownSeconds: 14,
    aim: "target",
    power: 2.8,
    stunSeconds: 2.5,
  },
  {
    key: "aimed_shot",
    name: text("Aimed Shot", "Tiro Certeiro"),
    description: text("Take aim, and hit hard.", "Mire com calma e acerte com força."),
    weapon: "bow",
    level: 1,
    mana: 10,
    cooldownSeconds: 6,
    castSeconds: 0.8,
    aim: "target",
    power: 2.8,
  },
  {
    key: "snare_arrow",
    name: text("Snare Arrow", "Flecha de Laço"),
    description: text("An arrow that slows.", "Uma flecha que causa lentidão."),
    weapon: "bow",
    level: 4,
    mana: 14,
    cooldownSeconds: 9,
    aim: "target",
    power: 1.8,
    slowSeconds: 4,
  },
  {
    key: "arrow_rain",
    name: text("Arrow Rain", "Chuva de Flechas"),
    description: text(
      "Falls on the target and all near it.",
      "Cai sobre o alvo e quem estiver perto.",
    ),
    weapon: "bow",
    level: 8,
    mana: 24,
    cooldownSeconds: 13,
    castSeconds: 0.8,
    aim: "target",
    radiusTiles: 3,
    power: 2.8,
  },
  {
    key: "fireball",
    name: text("Fireball", "Bola de Fogo"),
    description: text("Hurls a ball of flame.", "Lança uma bola de chamas."),
    weapon: "staff",
    level: 1,
    mana: 11,
    cooldownSeconds: 5,
    castSeconds: 1,
    aim: "target",
    power: 3.2,
  },
  {
    key: "frost_nova",
    name: text("Frost Nova", "Nova de Gelo"),
    description: text(
      "Chills and slows enemies around you.",
      "Gela e retarda os inimigos ao redor.",
    ),
    weapon: "staff",
    level: 4,
    mana: 16,
    cooldownSeconds: 9,
    aim: "self",
    radiusTiles: 4.5,
    power: 1.9,
    slowSeconds: 4,
  },
  {
    key: "mend",
    name: text("Mend", "Restaurar"),
    description: text("Heals you and your party nearby.", "Cura você e seu grupo por perto."),
    weapon: "staff",
    level: 8,
    mana: 26,
    cooldownSeconds: 14,
    castSeconds: 1.2,
    aim: "self",
    radiusTiles: 12,
    heal: 0.3,
  },
  {
    key: "challenge",
    name: text("Challenge", "Desafio"),
    description: text(
      "Creatures around you turn on you, and you take half their damage for a while.",
      "As criaturas ao redor se voltam contra você, que sofre metade do dano por um tempo.",
    ),
    weapon: "blade",
    level: 12,
    mana: 14,
    cooldownSeconds: 10,
    aim: "self",
    radiusTiles: 9,
    power: 0.5,
    tauntSeconds: 7,
  },
  {
    key: "rush",
    name: text("Rush", "Investida"),
    description: text(
      "Dash to a distant enemy, and break what it is casting.",
      "Avança até um inimigo distante e interrompe o que ele prepara.",
    ),
    weapon: "blade",
    level: 20,
    mana: 14,
    cooldownSeconds: 8,
    aim: "target",
    power: 2.4,
    interrupt: true,
    dashTiles: 12,
  },
  {
    key: "reaping",
    name: text("Reaping", "Ceifa"),
    description: text(
      "A slow, wide cut through the target and all beside it.",
      "Um corte lento e largo, no alvo e em quem estiver ao lado.",
    ),
    weapon: "blade",
    level: 28,
    mana: 26,
    cooldownSeconds: 14,
    castSeconds: 0.7,
    aim: "target",
    radiusTiles: 2.5,
    power: 4,
  },
  {
    key: "hushing_shot",
    name: text("Hushing Shot", "Tiro Calador"),
    description: text(
      "Breaks what the target is casting.",
      "Interrompe o que o alvo está preparando.",
    ),
    weapon: "bow",
    level: 13,
    mana: 12,
    cooldownSeconds: 8,
    aim: "target",
    power: 2,
    interrupt: true,
  },
  {
    key: "parting_shot",
    name: text("Parting Shot", "Tiro de Despedida"),
    description: text("Shoot, and leap away.", "Atire e salte para longe."),
    weapon: "bow",
    level: 21,
    mana: 14,
    cooldownSeconds: 9,
    aim: "target",
    power: 2.3,
    dashTiles: -6,
  },
  {
    key: "heartseeker",
    name: text("Heartseeker", "Busca-Coração"),
    description: text(
      "A long draw, and a terrible arrow.",
      "Uma puxada longa e uma flecha terrível.",
    ),
    weapon: "bow",
    level: 29,
    mana: 26,
    cooldownSeconds: 15,
    castSeconds: 1.6,
    aim: "target",
    power: 6,
  },
  {
    key: "ward",
    name: text("Ward", "Proteção"),
    description: text("Shields you and your party nearby.", "Escuda você e seu grupo por perto."),
    weapon: "staff",
    level: 14,
    mana: 22,
    cooldownSeconds: 14,
    aim: "self",
    radiusTiles: 12,
    shield: 0.22,
  },
  {
    key: "thunderbolt",
    name: text("Thunderbolt", "Raio"),
    description: text("Strikes at once, and stuns.", "Atinge na hora e atordoa."),
    weapon: "staff",
    level: 22,
    mana: 18,
    cooldownSeconds: 11,
    aim: "target",
    power: 2.4,
    stunSeconds: 1.5,
  },
  {
    key: "meteor",
    name: text("Meteor", "Meteoro"),
    description: text(
      "Slow to call, and falls on the target and all near it.",
      "Demora a chegar, e cai sobre o alvo e quem estiver perto.",
    ),
    weapon: "staff",
    level: 30,
    mana: 32,
    cooldownSeconds: 16,
    castSeconds: 1.8,
    aim: "target",
    radiusTiles: 3.5,
    power: 4.6,
  },
];

export const BUILT_IN_SKILLS: readonly Skill[] = OWN_LOOKS.map((it) => ({ ...it, look: it.key }));
