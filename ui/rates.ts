import type { Rates } from "../shared/rules/mod.ts";
import { catalogue, type Language, LANGUAGE_TAGS } from "./language.ts";

const NAMES = catalogue<Record<keyof Rates, string>>({
  en: { xpRate: "experience", dropRate: "drops", coinRate: "coins" },
  pt: { xpRate: "experiência", dropRate: "itens", coinRate: "moedas" },
});

/** Those that are not normal, as in "experience ×2". */
export function describeRates(language: Language, rates: Rates): string[] {
  return (Object.keys(NAMES.en) as (keyof Rates)[]).filter((rate) => rates[rate] !== 1)
    .map((rate) =>
      `${NAMES[language][rate]} ×${rates[rate].toLocaleString(LANGUAGE_TAGS[language])}`
    );
}
