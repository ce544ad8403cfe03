import type { VNode } from "preact";
import { LANGUAGE_NAMES, LANGUAGE_TAGS, LANGUAGES } from "../../ui/mod.ts";
import type { Visit } from "../context.ts";

export function Footer({ visit }: { visit: Visit }): VNode {
  const query = Object.fromEntries(visit.url.searchParams);
  return (
    <footer class="colophon">
      <p>{visit.text.footer}</p>
      <p class="languages">
        {LANGUAGES.map((language) => (
          <a
            key={language}
            href={`?${new URLSearchParams({ ...query, lang: language })}`}
            lang={LANGUAGE_TAGS[language]}
            aria-current={language === visit.language}
          >
            {LANGUAGE_NAMES[language]}
          </a>
        ))}
      </p>
    </footer>
  );
}
