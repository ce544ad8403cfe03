/** What named items do, in words. */

import type { Effect } from "../../../shared/content/effects.ts";
import { type Gear, gearOf } from "../../../shared/content/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { formatNumber, t } from "../words/language.ts";

/** Each is given its amount as a percentage, except `chill`, which is in seconds. */
const WORDS = catalogue<Record<Effect, (figure: string) => string>>({
  en: {
    leech: (n) => `${n}% of the damage you deal heals you.`,
    thorns: (n) => `A creature that hits you takes ${n}% of the blow too.`,
    swiftness: (n) => `You walk ${n}% faster.`,
    haste: (n) => `Your skills are ready ${n}% sooner.`,
    steadfast: (n) =>
      n === "100" ? "You can't be slowed or stunned." : `Slows and stuns on you are ${n}% shorter.`,
    execute: (n) => `${n}% more damage to enemies under a third of their health.`,
    critical: (n) => `+${n}% chance of a critical hit.`,
    splash: (n) => `Basic attacks also hit one more enemy nearby, for ${n}% of the damage.`,
    chill: (n) => `Basic attacks slow the target for ${n} s.`,
    harvest: (n) => `Each kill gives back ${n}% of your mana.`,
    generous: (n) => `Your health potions also heal your party nearby, ${n}% as much.`,
    secondWind: (n) => `Once in three minutes, you survive a fatal blow with ${n}% of your health.`,
  },
  pt: {
    leech: (n) => `${n}% do dano que você causa volta como vida.`,
    thorns: (n) => `A criatura que acerta você também sofre ${n}% do golpe.`,
    swiftness: (n) => `Você anda ${n}% mais rápido.`,
    haste: (n) => `Suas habilidades recarregam em ${n}% menos tempo.`,
    steadfast: (n) =>
      n === "100"
        ? "Você não sofre lentidão nem atordoamento."
        : `Lentidão e atordoamento duram ${n}% menos em você.`,
    execute: (n) => `${n}% mais dano em inimigos com menos de um terço da vida.`,
    critical: (n) => `+${n}% de chance de acerto crítico.`,
    splash: (n) => `Ataques básicos atingem mais um inimigo próximo, com ${n}% do dano.`,
    chill: (n) => `Ataques básicos deixam o alvo lento por ${n} s.`,
    harvest: (n) => `Cada inimigo derrotado devolve ${n}% da sua mana.`,
    generous: (n) => `Suas poções de vida também curam o grupo por perto, com ${n}% do efeito.`,
    secondWind: (n) =>
      `Uma vez a cada três minutos, você sobrevive a um golpe fatal com ${n}% da vida.`,
  },
});

export function effectLines({ effects = {} }: Gear): string[] {
  return (Object.entries(effects) as [Effect, number][]).map(([effect, amount]) =>
    t(WORDS)[effect](formatNumber(effect === "chill" ? amount : amount * 100))
  );
}

export function isNamed(item: string): boolean {
  return Object.keys(gearOf(item)?.effects ?? {}).length > 0;
}
