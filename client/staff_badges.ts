import type { Role } from "../shared/rules/mod.ts";
import { type Catalogue, catalogue } from "../ui/language.ts";

/** Always drawn on the badge's own background, which nothing that a player types can have. */
export const BADGE_WORDS: Catalogue<Record<Role, string>> = catalogue<Record<Role, string>>({
  en: { player: "", moderator: "Mod", owner: "Owner" },
  pt: { owner: "Dono" },
});
