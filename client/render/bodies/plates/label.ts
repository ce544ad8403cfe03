/** What a name plate says, and how much it matters. */

import { ITEMS, MOBS, VILLAGER_ROLES, VILLAGERS } from "../../../../shared/content/mod.ts";
import { EntityKind, Faction, Flag } from "../../../../shared/entity.ts";
import type { Language } from "../../../../ui/language.ts";
import { titleText } from "../../../../ui/titles.ts";
import { isEnemy } from "../../../input/targeting.ts";
import type { Entity, Game } from "../../../net/mod.ts";
import { markOf, type QuestMark } from "../../../quest_marks.ts";
import { BADGE_WORDS } from "../../../staff_badges.ts";

export type Tone =
  | "tide"
  | "ember"
  | "party"
  | "foe"
  | "calm"
  | "elite"
  | "boss"
  | "villager"
  | "loot";

export interface Label {
  /** Empty for a bar alone. */
  readonly name: string;
  /** A guild's, or empty. */
  readonly tag: string;
  /** A member of staff's, or empty. */
  readonly badge: string;
  /** A past winner's, or empty. */
  readonly title: string;
  /** An elite's name has a star. */
  readonly starred: boolean;
  /** 0 for none. */
  readonly level: number;
  /** So far above the player that a fight would end badly. */
  readonly dangerous: boolean;
  readonly tone: Tone;
  /** The share of its health that is left, if it is to be shown. */
  readonly health: number | undefined;
  readonly targeted: boolean;
  readonly mark: QuestMark;
}

const DANGEROUS_LEVELS = 3;
const ELITE_NAMED_WITHIN_TILES = 30;
/** How far away each kind's name shows, when nothing else calls for it. */
const NAMED_WITHIN_TILES: Readonly<Record<EntityKind, number>> = {
  [EntityKind.None]: 0,
  [EntityKind.Player]: 30,
  [EntityKind.Mob]: 11,
  [EntityKind.Villager]: 20,
  [EntityKind.Drop]: 0,
};

/** Lower goes first, where plates would overlap. Undefined for an entity that needs no plate. */
export function rankOf(game: Game, entity: Entity, awayTiles: number): number | undefined {
  const dead = (entity.flags & Flag.Dead) !== 0;
  if (entity.id === game.selfId || dead && entity.kind === EntityKind.Mob) return undefined;
  if (entity.id === game.targetId) return 0;
  if (markOver(game, entity) || isBoss(entity)) return 1;
  if (isElite(entity) && awayTiles < ELITE_NAMED_WITHIN_TILES) return 50 + awayTiles;
  if (isInParty(game, entity)) return 100 + awayTiles;
  if (isHurt(entity) && awayTiles < 24) return 200 + awayTiles;
  if (awayTiles > NAMED_WITHIN_TILES[entity.kind] || isInTheWay(game, entity)) return undefined;
  return (entity.kind === EntityKind.Mob ? 400 : 300) + awayTiles;
}

export function labelOf(game: Game, entity: Entity, language: Language): Label {
  const fights = entity.kind === EntityKind.Player || entity.kind === EntityKind.Mob;
  const targeted = entity.id === game.targetId;
  const named = !isInTheWay(game, entity);
  return {
    name: named ? nameOf(entity, language) : "",
    tag: entity.guildTag,
    badge: BADGE_WORDS[language][entity.role],
    title: entity.title ? titleText(entity.title, language) : "",
    starred: isElite(entity),
    level: fights && named ? entity.level : 0,
    dangerous: isEnemy(game.self, entity) && entity.level >= game.progress.level + DANGEROUS_LEVELS,
    tone: toneOf(game, entity),
    health: fights && (targeted || isHurt(entity)) ? entity.hp / entity.maxHp : undefined,
    targeted,
    mark: markOver(game, entity),
  };
}

export function nameOf({ kind, species, name }: Entity, language: Language): string {
  if (kind === EntityKind.Player) return name;
  const content = kind === EntityKind.Mob
    ? MOBS[species]
    : kind === EntityKind.Villager
    ? VILLAGERS[VILLAGER_ROLES[species]]
    : ITEMS[species];
  return content?.name[language] ?? "?";
}

function toneOf(game: Game, entity: Entity): Tone {
  if (entity.kind === EntityKind.Villager) return "villager";
  if (entity.kind === EntityKind.Drop) return "loot";
  if (isBoss(entity)) return "boss";
  if (isElite(entity)) return "elite";
  const calm = entity.kind === EntityKind.Mob && MOBS[entity.species]?.calm;
  if (calm && !(entity.flags & Flag.Fighting)) return "calm";
  if (isEnemy(game.self, entity)) return "foe";
  if (isInParty(game, entity)) return "party";
  return entity.faction === Faction.Ember ? "ember" : "tide";
}

/** In a fight, the names of the rest of the pack would bury the numbers. */
function isInTheWay(game: Game, entity: Entity): boolean {
  const fighting = game.selfHas(Flag.Fighting);
  return fighting && entity.kind === EntityKind.Mob && entity.id !== game.targetId &&
    !isBoss(entity) && !isElite(entity);
}

function isHurt({ kind, hp, maxHp }: Entity): boolean {
  return (kind === EntityKind.Player || kind === EntityKind.Mob) && hp < maxHp;
}

function isBoss({ kind, species }: Entity): boolean {
  return kind === EntityKind.Mob && MOBS[species]?.style === "boss";
}

function isElite({ kind, species }: Entity): boolean {
  return kind === EntityKind.Mob && MOBS[species]?.appears === "elite";
}

function isInParty(game: Game, entity: Entity): boolean {
  return entity.kind === EntityKind.Player && game.party.some(({ id }) => id === entity.id);
}

function markOver(game: Game, { kind, species }: Entity): QuestMark {
  return kind === EntityKind.Villager ? markOf(game, VILLAGER_ROLES[species]) : "";
}
