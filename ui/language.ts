/**
 * Translation. Each area of a page keeps its own catalogue, in which a message is a string or a
 * function of what it mentions, so the compiler finds a wrong name or argument.
 */

export const LANGUAGES = ["en", "pt"] as const;
export type Language = typeof LANGUAGES[number];

/** For `<html lang>` and `Intl`. */
export const LANGUAGE_TAGS: Readonly<Record<Language, string>> = { en: "en", pt: "pt-BR" };
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: "English",
  pt: "Português",
};

/** Holds a visitor's own choice. Scripts may set it. */
export const LANGUAGE_COOKIE = "ilha_language";

export type Catalogue<Messages> = Readonly<Record<Language, Messages>>;

/** Any message may be left out. A function or a list is translated whole. */
export type Translation<Messages> = Messages extends
  string | readonly unknown[] | ((...given: never[]) => unknown) ? Messages
  : { readonly [Key in keyof Messages]?: Translation<Messages[Key]> };

/** English gives the catalogue its shape, and stands in for any message that is not translated. */
export function catalogue<Messages>(
  { en, pt }: { en: Messages; pt?: NoInfer<Translation<Messages>> },
): Catalogue<Messages> {
  return { en, pt: withFallback(pt, en) as Messages };
}

function withFallback(translated: unknown, english: unknown): unknown {
  if (translated === undefined || english?.constructor !== Object) return translated ?? english;
  return Object.fromEntries(
    Object.entries(english).map((
      [key, value],
    ) => [key, withFallback(Object(translated)[key], value)]),
  );
}

/** The language of a tag such as `pt-BR`, if we speak it. */
export function languageOf(tag: string | undefined): Language | undefined {
  const primary = tag?.trim().toLowerCase().split("-")[0];
  return LANGUAGES.find((language) => language === primary);
}

/** The visitor's own choice, else the best that `Accept-Language` offers, else English. */
export function chooseLanguage(choice: string | undefined, acceptLanguage = ""): Language {
  const offers = acceptLanguage.split(",").map((offer) => {
    const [tag, weight = "1"] = offer.split(/;\s*q=/);
    return { language: languageOf(tag), weight: Number(weight) };
  }).filter((offer) => offer.language && offer.weight > 0);
  return languageOf(choice) ?? offers.sort((a, b) => b.weight - a.weight)[0]?.language ?? "en";
}

/** In a browser: the language in which the server wrote this page. */
export function pageLanguage(): Language {
  return languageOf(document.documentElement.lang) ?? "en";
}

/** The cookie that keeps a choice for a year, for `Set-Cookie` or `document.cookie`. */
export function languageCookie(language: Language): string {
  return `${LANGUAGE_COOKIE}=${language}; Path=/; Max-Age=31536000; SameSite=Lax`;
}
