/** Breaks and tabs, which become a space. */
const SPACING = /[\s\u0085]+/gu;
/** Control characters, and whatever could reorder the text around a line. */
const HARMFUL = /[\p{Cc}\p{Bidi_Control}\p{Cs}]/gu;
/** More marks than any script puts on a letter: such a stack spills over other people's lines. */
const MARK_STACK = /(\p{M}{4})\p{M}+/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** One line of plain text, in any script. Empty if nothing in it can be seen. */
export function plainLine(text: string): string {
  const line = text.replace(SPACING, " ").replace(HARMFUL, "").replace(MARK_STACK, "$1").trim();
  return VISIBLE.test(line) ? line : "";
}

/** A typed name, cleaned and shortened for a notice. */
export function echo(name: string): string {
  return [...plainLine(name)].slice(0, 32).join("");
}
