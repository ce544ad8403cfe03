import { type Signal, signal } from "@preact/signals";
import {
  type Catalogue,
  catalogue,
  type Language,
  LANGUAGE_TAGS,
  languageCookie,
} from "../../../ui/mod.ts";

/** What the site calls this page in its title. */
const PAGE_NAME = catalogue({ en: "Play", pt: "Jogar" });

export const language: Signal<Language> = signal("en");

/** A catalogue's messages, or a name from the content, in the current language. */
export function t<Messages>(catalogue: Catalogue<Messages>): Messages {
  return catalogue[language.value];
}

/** Changes the language at once, and for the site too. */
export function switchLanguage(chosen: Language): void {
  document.cookie = languageCookie(chosen);
  document.documentElement.lang = LANGUAGE_TAGS[chosen];
  document.title = document.title.replace(t(PAGE_NAME), PAGE_NAME[chosen]);
  language.value = chosen;
}

export function formatNumber(number: number): string {
  return number.toLocaleString(LANGUAGE_TAGS[language.value]);
}

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}
