/** Loot on the ground. It belongs to nobody, and is in no ledger, until it is picked up. */

import { ticksOf } from "../../../shared/constants.ts";
import { itemNumber, ITEMS } from "../../../shared/content/mod.ts";
import { EntityKind, NOBODY } from "../../../shared/entity.ts";
import { notice, type NoticeCode } from "../../../shared/protocol/mod.ts";
import type { Stack } from "../../../shared/rules/mod.ts";
import { addEntity, isAlive, removeEntity } from "../entities/entities.ts";
import { openSpotNear } from "../land/places.ts";
import type { Player } from "../players/player.ts";
import type { World } from "../world.ts";
import { emitOperation, operationRefusal } from "./operations.ts";

export const PICK_UP_RANGE_TILES = 2.5;
/** Leaves ids for players and mobs. Beyond it, loot goes straight into the bag. */
const MAX_DROPS = 3000;
/** What the wire can say of a drop. More goes into the bag too. */
const MAX_COUNT = 0xffff;
const SCATTER_TILES = 1;
/** Long enough to be seen falling before its owner picks it up. */
const FALL_TICKS = ticksOf(0.6);
const RESERVED_TICKS = ticksOf(60);
const LIFE_TICKS = ticksOf(120);
const PERIOD_TICKS = ticksOf(0.2);
/** How often one who stands on a drop is told why it stays there. */
const REMINDER_TICKS = PERIOD_TICKS * 25;

export function dropLoot(
  world: World,
  from: number,
  owner: Player,
  item: string,
  count: number,
): void {
  const { bodies, fighters } = world;
  const at = openSpotNear(world, { x: bodies.x[from], z: bodies.z[from] }, SCATTER_TILES);
  const fits = world.drops.size < MAX_DROPS && count <= MAX_COUNT;
  const id = fits ? addEntity(world, EntityKind.Drop, at, 0) : NOBODY;
  if (id === NOBODY) {
    const refusal = collect(world, owner, [{ item, refine: 0, count }]);
    if (refusal) world.outbox.tell(owner.id, notice(refusal));
    return;
  }
  fighters.species[id] = itemNumber(item);
  fighters.hp[id] = count;
  world.drops.set(id, { owner: owner.characterId, droppedAt: world.tick });
  world.reservedFor[id] = owner.characterId;
}

/** Puts loot straight into the bag, or at its owner's feet if it can't go there now. */
export function deliverLoot(world: World, owner: Player, stack: Stack): void {
  if (collect(world, owner, [stack])) dropLoot(world, owner.id, owner, stack.item, stack.count);
}

/** Only its owner sees a reserved drop or can take it. Nobody else sees an unseen player. */
export function isHiddenFrom(world: World, id: number, player: Player): boolean {
  return world.reservedFor[id] !== 0 && world.reservedFor[id] !== player.characterId;
}

/** What can't be taken stays where it lies. */
export function pickUp(world: World, player: Player, id: number): NoticeCode | undefined {
  const { species, hp } = world.fighters;
  const stack = { item: ITEMS[species[id]].key, refine: 0, count: hp[id] };
  const refusal = collect(world, player, [stack]);
  if (!refusal) removeDrop(world, id);
  return refusal;
}

/** Drops expire, and go to an owner who comes near. */
export function updateDrops(world: World): void {
  if (world.tick % PERIOD_TICKS !== 0) return;
  for (const [id, { owner, droppedAt }] of world.drops) {
    const age = world.tick - droppedAt;
    const player = world.playerByCharacter.get(owner);
    if (age >= RESERVED_TICKS) world.reservedFor[id] = 0;
    if (age >= LIFE_TICKS) {
      removeDrop(world, id);
    } else if (player && age >= FALL_TICKS && isAlive(world, player.id)) {
      if (world.bodies.distance(player.id, id) > PICK_UP_RANGE_TILES) continue;
      const refusal = pickUp(world, player, id);
      const remind = (age - FALL_TICKS) % REMINDER_TICKS < PERIOD_TICKS;
      if (refusal && remind) world.outbox.tell(player.id, notice(refusal));
    }
  }
}

function collect(world: World, player: Player, changes: Stack[]): NoticeCode | undefined {
  const refusal = operationRefusal(world, player, changes);
  if (!refusal) emitOperation(world, player, { reason: "loot", changes });
  return refusal;
}

function removeDrop(world: World, id: number): void {
  world.drops.delete(id);
  removeEntity(world, id);
}
