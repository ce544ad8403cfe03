/** Reads an amount as a player types it. It never guesses, since a wrong guess would be paid for. */

import { catalogue } from "../../../ui/mod.ts";
import { formatNumber, t } from "../words/language.ts";

const WORDS = catalogue({
  en: {
    grouped: /^[1-9]\d{0,2}([, ]\d{3})+$/,
    notWhole: "Type a whole number, such as 1,500.",
    least: (number: string) => `At least ${number}.`,
    most: (number: string) => `At most ${number}.`,
  },
  pt: {
    grouped: /^[1-9]\d{0,2}([. ]\d{3})+$/,
    notWhole: "Digite um número inteiro, como 1.500.",
    least: (number) => `No mínimo ${number}.`,
    most: (number) => `No máximo ${number}.`,
  },
});

/** Gives the amount, or why it is refused. No text is 0. */
export function readAmount(
  typed: string,
  min: number,
  max: number,
): { amount?: number; refusal?: string } {
  const words = t(WORDS);
  const text = typed.normalize("NFKC").trim();
  if (!/^\d*$/.test(text) && !words.grouped.test(text)) return { refusal: words.notWhole };
  const amount = Number(text.replace(/\D/g, ""));
  if (amount > max) return { refusal: words.most(formatNumber(max)) };
  return amount < min ? { refusal: words.least(formatNumber(min)) } : { amount };
}
