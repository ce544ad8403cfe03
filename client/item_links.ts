/** A link to an item travels as plain text, such as `[copper_armor+3]`. Only the page reads it. */

import { itemOf } from "../shared/content/mod.ts";
import { MAX_REFINE, type Piece } from "../shared/rules/mod.ts";
import type { Language } from "../ui/language.ts";

const LINK = /\[(\w+)(?:\+([1-9]\d?))?\]/g;

export function linkTo({ item, refine }: Piece): string {
  return refine > 0 ? `[${item}+${refine}]` : `[${item}]`;
}

/** A line as its text and its links, in order. A link to something that can't exist stays text. */
export function splitLinks(text: string): (string | Piece)[] {
  const parts: (string | Piece)[] = [];
  let end = 0;
  for (const { 0: link, 1: item, 2: digits = 0, index } of text.matchAll(LINK)) {
    const kind = itemOf(item)?.kind;
    const refine = Number(digits);
    if (!kind || refine > (kind === "gear" ? MAX_REFINE : 0)) continue;
    parts.push(text.slice(end, index), { item, refine });
    end = index + link.length;
  }
  return [...parts, text.slice(end)].filter((part) => part !== "");
}

/** The line with the name of each item in place of its link, for where nothing can be clicked. */
export function withItemNames(text: string, language: Language): string {
  return splitLinks(text).map((part) =>
    typeof part === "string"
      ? part
      : `[${itemOf(part.item)!.name[language]}${part.refine > 0 ? ` +${part.refine}` : ""}]`
  ).join("");
}
