/** Stacks, as a sentence names them. */

import { COIN } from "../../../shared/content/mod.ts";
import type { Stack } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { formatNumber, t } from "../words/language.ts";
import { pieceName } from "../words/names.ts";

const WORDS = catalogue({
  en: { one: "coin", many: "coins" },
  pt: { one: "moeda", many: "moedas" },
});

export function coinsText(count: number): string {
  return `${formatNumber(count)} ${t(WORDS)[count === 1 ? "one" : "many"]}`;
}

export function stacksText(...stacks: readonly Stack[]): string {
  return stacks.map((stack) =>
    stack.item === COIN
      ? coinsText(stack.count)
      : `${formatNumber(stack.count)} × ${pieceName(stack)}`
  ).join(", ");
}
