import { EntityKind } from "../../shared/entity.ts";
import { isEnemy } from "../input/mod.ts";
import type { Game } from "../net/mod.ts";
import type { Picked } from "../render/types.ts";
import { type Art, iconUrl } from "./icons/icon.tsx";
import { shapeArt } from "./icons/items.ts";
import { SYMBOLS } from "./icons/symbols.ts";

const ARROW: Art = [["#f6c453", "M3 3l17 11-7 2-5 7z"], ["#fff0bd", "M3 3l10 13-5 7z"]];
const PICKAXE: Art = [
  ["#a9713c", "M10 10l16 17", 3],
  ["#dbe6ee", "M3 22C2 9 9 2 22 3 13 6 6 13 3 22z"],
];

function cursor(art: Art, hotX: number, hotY: number, fallback: string): string {
  return `url("${iconUrl(art)}") ${hotX} ${hotY}, ${fallback}`;
}

const CURSORS = {
  walk: cursor(ARROW, 3, 3, "default"),
  attack: cursor(shapeArt("blade", 0xb9cad8), 28, 3, "crosshair"),
  talk: cursor(SYMBOLS.chat, 16, 14, "pointer"),
  take: cursor(SYMBOLS.bag, 16, 16, "pointer"),
  gather: cursor(PICKAXE, 7, 7, "pointer"),
};

/** The CSS cursor that tells what a click would do. */
export function cursorOver(picked: Picked | undefined, { self, entities }: Game): string {
  if (picked?.kind === "node") return CURSORS.gather;
  const entity = picked?.kind === "entity" ? entities.get(picked.id) : undefined;
  if (!entity || !self || entity === self) return CURSORS.walk;
  if (isEnemy(self, entity)) return CURSORS.attack;
  if (entity.kind === EntityKind.Mob) return CURSORS.walk;
  return entity.kind === EntityKind.Drop ? CURSORS.take : CURSORS.talk;
}
