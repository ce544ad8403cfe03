/** What the pages share. Each also links `theme.css`. */

export {
  type Catalogue,
  catalogue,
  chooseLanguage,
  type Language,
  LANGUAGE_COOKIE,
  LANGUAGE_NAMES,
  LANGUAGE_TAGS,
  languageCookie,
  languageOf,
  LANGUAGES,
  pageLanguage,
  type Translation,
} from "./language.ts";
export { type Flash, FLASH_COOKIE, flashCookie } from "./flash.ts";
export { nextPage, withNext } from "./next_page.ts";
export { enableRevealButtons, Field } from "./components/field.tsx";
export { Logo } from "./components/logo.tsx";
export { PricePlot } from "./components/price_plot.tsx";
export { Meter, Notice } from "./components/status.tsx";
