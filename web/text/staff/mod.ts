import { type Catalogue, catalogue } from "../../../ui/mod.ts";
import { en, type StaffText } from "./en.ts";
import { pt } from "./pt.ts";

export const STAFF_TEXT: Catalogue<StaffText> = catalogue({ en, pt });
