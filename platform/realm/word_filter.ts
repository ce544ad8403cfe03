/** The words that a realm keeps out of names and chat: a list of English ones, and the owner's. */

import {
  asteriskCensorStrategy,
  englishDataset,
  englishRecommendedTransformers,
  type MatchPayload,
  parseRawPattern,
  RegExpMatcher,
  remapCharactersTransformer,
  TextCensor,
} from "obscenity";
import type { Settings } from "./settings.ts";

type FilterSettings = Pick<Settings, "word-filter" | "blocked-words" | "allowed-words">;

const CENSOR = new TextCensor().setStrategy(asteriskCensorStrategy());
const LEET = remapCharactersTransformer({ a: "@4", e: "3", i: "1", o: "0", s: "$5", t: "7" });
/** The library's own word boundaries know only ASCII. These scripts write no spaces. */
const IN_WORD = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])\p{L}/u;
const HUMP = /(?<=\p{Ll})(?=\p{Lu})/gu;

/** In lower case and without accents, letter for letter, so that a match keeps its place. */
function fold(text: string): string {
  return text.replace(/\p{L}/gu, (letter) => {
    const plain = letter.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
    return plain.length === letter.length ? plain : letter;
  });
}

export class WordFilter {
  static #last?: { key: string; filter: WordFilter };

  /** Compiles the lists only when they have changed. */
  static of(settings: FilterSettings): WordFilter {
    const lists = [settings["word-filter"], settings["blocked-words"], settings["allowed-words"]];
    const key = lists.join("\n");
    if (this.#last?.key !== key) this.#last = { key, filter: new WordFilter(settings) };
    return this.#last.filter;
  }

  readonly #blocked: readonly string[];
  readonly #own?: RegExpMatcher;
  readonly #english?: RegExpMatcher;

  private constructor(settings: FilterSettings) {
    const wordsIn = (list: string): string[] => list ? fold(list).split(", ") : [];
    const allowed = wordsIn(settings["allowed-words"]).map((word) => word.replaceAll("*", ""));
    this.#blocked = wordsIn(settings["blocked-words"]);
    if (this.#blocked.length > 0) {
      const unleet = (word: string): string =>
        String.fromCodePoint(...[...word].map((it) => LEET.transform(it.codePointAt(0)!)!));
      this.#own = new RegExpMatcher({
        blacklistedTerms: this.#blocked.map((word, id) => (
          { id, pattern: parseRawPattern(unleet(word.replaceAll("*", ""))) }
        )),
        blacklistMatcherTransformers: [LEET],
        whitelistedTerms: allowed,
      });
    }
    if (settings["word-filter"] === "on") {
      const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
      this.#english = new RegExpMatcher({
        ...englishRecommendedTransformers,
        blacklistedTerms,
        whitelistedTerms: [...whitelistedTerms, ...allowed],
      });
    }
  }

  /** Replaces each blocked word with asterisks. */
  censor(text: string): string {
    return CENSOR.applyTo(text, this.#matches(text));
  }

  /** In a name, a capital begins a word too, as in `BigToad`. */
  blocks(name: string): boolean {
    return [name, name.replace(HUMP, " ")].some((text) => this.#matches(text).length > 0);
  }

  #matches(text: string): MatchPayload[] {
    const isWhole = ({ termId, startIndex, endIndex }: MatchPayload): boolean => {
      const word = this.#blocked[termId];
      const joins = (at: number): boolean =>
        IN_WORD.test(text[at] ?? "") && IN_WORD.test(text[at + 1] ?? "");
      return (word.startsWith("*") || !joins(startIndex - 1)) &&
        (word.endsWith("*") || !joins(endIndex));
    };
    return [
      ...this.#english?.getAllMatches(text) ?? [],
      ...this.#own?.getAllMatches(fold(text)).filter(isWhole) ?? [],
    ];
  }
}
