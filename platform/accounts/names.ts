/** What may be a name, in any script, and when two names are the same. */

export const NAME_MIN_CHARACTERS = 2;
export const NAME_MAX_CHARACTERS = 16;
/** The most that the protocol can carry. */
const NAME_MAX_BYTES = 48;

export type NameProblem = "name_short" | "name_long" | "name_characters" | "name_scripts";

const RULES: Record<NameProblem, string> = {
  name_short: `it needs ${NAME_MIN_CHARACTERS} characters or more`,
  name_long: `it may have ${NAME_MAX_CHARACTERS} characters and ${NAME_MAX_BYTES} bytes at most`,
  name_characters: "it may have only letters, digits and, after the first, _ - . '",
  name_scripts: "it mixes Latin, Cyrillic or Greek letters",
};

/** Letters and digits, each with a few accents at most, and some joiners after the first. */
const SHAPE = /^(?![_.'-])(?:[\p{L}\p{Nd}]\p{M}{0,3}|[_.'-])+$/u;
/** Some letters and marks, such as the Hangul filler, draw nothing. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
/** These share shapes, so that a name which mixes them can pass for someone else's. */
const LOOKALIKE_SCRIPTS = [/\p{Script=Latin}/u, /\p{Script=Cyrillic}/u, /\p{Script=Greek}/u];

/** What keyboards give for ' and -. None is a letter, so no stored name holds one. */
const APOSTROPHES = /[`´\u2018-\u201b\u2032\u2035\u055a\u05f3\u1fef\u1ffd\uff40]/g;
const HYPHENS = /[\u2010-\u2013\u2212]/g;
/** Some languages write the apostrophe as a letter, so a stored name may hold any of these. */
const STORED_APOSTROPHES = ["'", "\u02bc", "\u02bb", "\u02b9", "\ua78c"];
const STORED_APOSTROPHE = new RegExp(`[${STORED_APOSTROPHES.join("")}]`, "g");

/** The name as it is stored and shown. */
export function normaliseName(typed: string): string {
  // An iPhone turns two hyphens into a dash.
  const plain = typed.replace(APOSTROPHES, "'").replace(HYPHENS, "-").replaceAll("—", "--");
  return plain.normalize("NFKC").trim();
}

/** Equal for names that differ only in case, padding or encoding. */
export function nameKey(typed: string): string {
  // Through upper case and back, so that ß meets ss and ς meets σ.
  return normaliseName(typed).toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

/** The keys that a typed name may mean, best first: its own, then with each other apostrophe. */
export function nameKeys(typed: string): string[] {
  const key = nameKey(typed);
  const others = STORED_APOSTROPHES.map((mark) => key.replace(STORED_APOSTROPHE, mark));
  return [...new Set([key, ...others])];
}

/** What is wrong with a name as typed, if anything. */
export function checkName(typed: string): NameProblem | undefined {
  const name = normaliseName(typed);
  const characters = [...name].length;
  if (characters < NAME_MIN_CHARACTERS) return "name_short";
  if (characters > NAME_MAX_CHARACTERS) return "name_long";
  if (new TextEncoder().encode(name).length > NAME_MAX_BYTES) return "name_long";
  return checkCharacters(name);
}

/** What is wrong with a normalised name, whatever its length. */
export function checkCharacters(name: string): NameProblem | undefined {
  if (!SHAPE.test(name) || INVISIBLE.test(name)) return "name_characters";
  if (LOOKALIKE_SCRIPTS.filter((script) => script.test(name)).length > 1) return "name_scripts";
  return undefined;
}

/** Throws if `checkName` finds a problem. */
export function assertName(typed: string): void {
  const problem = checkName(typed);
  if (problem) throw new Error(`${JSON.stringify(typed)} can't be a name: ${RULES[problem]}`);
}
