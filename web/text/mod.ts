import { type Catalogue, catalogue } from "../../ui/mod.ts";
import { en, type SiteText } from "./en.ts";
import { pt } from "./pt.ts";

export type { SiteText };

export const TEXT: Catalogue<SiteText> = catalogue({ en, pt });
