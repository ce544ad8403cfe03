/** What is worn points into what is held, so wearing it changes no holding and needs no commit. */

import { WALK_TILES_PER_SECOND } from "../../../shared/constants.ts";
import { gearOf, itemNumber, type Slot, SLOTS } from "../../../shared/content/mod.ts";
import { type ClientMessageOf, notice, type ServerMessage } from "../../../shared/protocol/mod.ts";
import {
  effectsOf,
  type Equipment,
  type Piece,
  pieceKey,
  playerStats,
  samePiece,
  type Stack,
} from "../../../shared/rules/mod.ts";
import { cancelAction } from "../entities/actions.ts";
import type { Player } from "../players/player.ts";
import type { World } from "../world.ts";
import { availableCount } from "./operations.ts";

export function equip(world: World, player: Player, { item, refine }: Piece): ServerMessage | void {
  const gear = gearOf(item);
  if (availableCount(player, { item, refine }) < 1) return notice("notHeld");
  if (!gear) return notice("cannotUse");
  if (gear.level > world.fighters.level[player.id]) {
    return notice("levelTooLow", { number: gear.level });
  }
  change(world, player, gear.slot, { item, refine });
}

export function unequip(
  world: World,
  player: Player,
  { slot }: ClientMessageOf<"unequip">,
): ServerMessage | void {
  if (!player.equipment[slot]) return notice("notHeld");
  change(world, player, slot, undefined);
}

export function setLook(world: World, player: Player, { look }: ClientMessageOf<"setLook">): void {
  player.look = look;
  world.fighters.metaVersion[player.id]++;
}

export function isWorn(player: Player, piece: Piece): boolean {
  return SLOTS.some((slot) => samePiece(player.equipment[slot], piece));
}

/**
 * Wears what is still held and allowed of `saved`. Equipment is saved late, so after a crash it
 * may point at a piece since refined or sold.
 */
export function restoreEquipment(world: World, player: Player, saved: Equipment): void {
  for (const slot of SLOTS) {
    const piece = saved[slot];
    delete player.equipment[slot];
    // An empty weapon slot is filled from the bag.
    if (!piece && slot !== "weapon") continue;
    const fitting = [...player.held.values()].filter(({ item }) => {
      const gear = gearOf(item);
      return gear?.slot === slot && gear.level <= world.fighters.level[player.id];
    });
    const sameItem = fitting.filter(({ item }) => item === piece?.item);
    const found = sameItem.find((stack) => samePiece(piece, stack)) ??
      sameItem.sort((a, b) => b.refine - a.refine).at(0) ??
      (slot === "weapon" ? fitting.at(0) : undefined);
    if (found) player.equipment[slot] = { item: found.item, refine: found.refine };
  }
  applyEquipment(world, player);
}

/** A worn piece that was refined stays on. One that was destroyed comes off. */
export function followRefinement(world: World, player: Player, changes: readonly Stack[]): void {
  for (const slot of SLOTS) {
    const worn = player.equipment[slot];
    if (!worn || !changes.some((stack) => stack.count < 0 && samePiece(worn, stack))) continue;
    const refined = changes.find((stack) => stack.count > 0);
    if (refined) change(world, player, slot, { item: refined.item, refine: refined.refine });
    else if (!player.held.has(pieceKey(worn))) change(world, player, slot, undefined);
  }
}

/** Computes the player's stats from its level and equipment, and sends the change. */
export function applyEquipment(world: World, player: Player): void {
  const { fighters } = world;
  const { id, equipment } = player;
  const { hp, attack, defence } = playerStats(fighters.level[id], equipment);
  player.effects = effectsOf(equipment);
  fighters.pace[id] = WALK_TILES_PER_SECOND * (1 + (player.effects.swiftness ?? 0));
  fighters.maxHp[id] = hp;
  fighters.hp[id] = Math.min(fighters.hp[id], hp);
  fighters.attack[id] = attack;
  fighters.defence[id] = defence;
  fighters.species[id] = itemNumber(equipment.armor?.item);
  fighters.metaVersion[id]++;
  const worn = SLOTS.flatMap((slot) => equipment[slot] ? [{ slot, ...equipment[slot] }] : []);
  world.outbox.tell(id, { type: "equipment", worn });
}

function change(world: World, player: Player, slot: Slot, piece: Piece | undefined): void {
  // A blow begun with one weapon must not land with another's range and power.
  if (slot === "weapon") cancelAction(world, player);
  if (piece) player.equipment[slot] = piece;
  else delete player.equipment[slot];
  applyEquipment(world, player);
}
