import { itemOf, MOBS } from "../../../shared/content/mod.ts";
import { Faction } from "../../../shared/entity.ts";
import type { Piece } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Entity } from "../../net/mod.ts";
import { nameOf } from "../../render/bodies/plates/label.ts";
import { language, t } from "./language.ts";

/** Words that several windows use. */
export const TERMS = catalogue({
  en: {
    level: (level: number) => `Level ${level}`,
    levels: (from: number, to: number) => `Levels ${from} to ${to}`,
    channel: (id: number) => `Channel ${id}`,
    hp: "Health",
    mana: "Mana",
    experience: "Experience",
    attack: "Attack",
    defence: "Defence",
    slots: { weapon: "Weapon", armor: "Armour", helm: "Helm", charm: "Charm" },
    weapons: { blade: "Blade", bow: "Bow", staff: "Staff" },
    factions: { [Faction.None]: "", [Faction.Tide]: "Tide", [Faction.Ember]: "Ember" },
    pvp: "Faction fights",
    unignore: "Stop ignoring",
    leaving: "You will need a new invitation to come back.",
    asking: "Asking…",
    site: "Back to the site",
    retry: "Try again",
    close: "Close",
    confirm: "Confirm",
    cancel: "Cancel",
    equip: "Equip",
    worn: "Worn",
  },
  pt: {
    level: (level) => `Nível ${level}`,
    levels: (from, to) => `Níveis ${from} a ${to}`,
    channel: (id) => `Canal ${id}`,
    hp: "Vida",
    mana: "Mana",
    experience: "Experiência",
    attack: "Ataque",
    defence: "Defesa",
    slots: { weapon: "Arma", armor: "Armadura", helm: "Elmo", charm: "Amuleto" },
    weapons: { blade: "Lâmina", bow: "Arco", staff: "Cajado" },
    factions: { [Faction.None]: "", [Faction.Tide]: "Maré", [Faction.Ember]: "Brasa" },
    pvp: "Lutas entre facções",
    unignore: "Deixar de ignorar",
    leaving: "Você vai precisar de um novo convite para voltar.",
    asking: "Consultando…",
    site: "Voltar ao site",
    retry: "Tentar de novo",
    close: "Fechar",
    confirm: "Confirmar",
    cancel: "Cancelar",
    equip: "Equipar",
    worn: "Em uso",
  },
});

/** An item that this page doesn't know, from a newer server, is shown by its key. */
export function pieceName({ item, refine }: Piece): string {
  const known = itemOf(item);
  const name = known ? t(known.name) : item;
  return refine > 0 ? `${name} +${refine}` : name;
}

export function mobName(key: string): string {
  const mob = MOBS.find((mob) => mob.key === key);
  return mob ? t(mob.name) : key;
}

export function entityName(entity: Entity): string {
  return nameOf(entity, language.value);
}
