/** Random codes that people copy by hand. */

import { randomInt } from "node:crypto";

/** Crockford's base 32, which has no two characters that look alike. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** In groups of four characters, each group of 20 bits: `7KQ2-M9XD-04TB`. */
export function randomCode(groups: number): string {
  const characters = Array.from({ length: 4 * groups }, () => ALPHABET[randomInt(ALPHABET.length)]);
  return normaliseCode(characters.join(""));
}

/** As `randomCode` gave it, whatever its case and punctuation, and with O, I and L read as digits. */
export function normaliseCode(typed: string): string {
  const characters = typed.normalize("NFKC").toUpperCase().replace(/[^0-9A-Z]/g, "");
  return characters.replaceAll("O", "0").replace(/[IL]/g, "1").replace(/.{4}(?!$)/g, "$&-");
}
