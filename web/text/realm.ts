/** The words around what an owner sets: links, events, rules and the privacy page. */

import { type Catalogue, catalogue } from "../../ui/mod.ts";

const en = {
  links: "About this realm",
  rules: "Rules",
  privacy: "Privacy",
  community: "Community",
  contact: "Contact",
  noRules: "This realm has published no rules.",
  until: (time: string): string => `until ${time}`,
};

export const REALM_TEXT: Catalogue<typeof en> = catalogue({
  en,
  pt: {
    links: "Sobre este reino",
    rules: "Regras",
    privacy: "Privacidade",
    community: "Comunidade",
    contact: "Contato",
    noRules: "Este reino não publicou regras.",
    until: (time: string): string => `até ${time}`,
  },
});
