/** Finding an island's named places, and opening their chests. */

import { ticksOf } from "../../../shared/constants.ts";
import { COIN, ZONES } from "../../../shared/content/mod.ts";
import { notice, type ServerMessage } from "../../../shared/protocol/mod.ts";
import {
  areaOf,
  chestPlaces,
  isInside,
  levelSpan,
  namedPlaces,
  placeRecord,
  stacksOf,
} from "../../../shared/rules/mod.ts";
import { isAlive } from "../entities/entities.ts";
import { emitOperation, operationRefusal } from "../items/operations.ts";
import type { Player } from "../players/player.ts";
import { gainExperience } from "../players/progress.ts";
import { latestRecord } from "../players/records.ts";
import { countDeed } from "../quests/journal.ts";
import type { World } from "../world.ts";

const PERIOD_TICKS = ticksOf(0.5);

export function findPlaces(world: World): void {
  const { terrain, bodies } = world;
  if (world.tick % PERIOD_TICKS !== 0 || world.players.length === 0) return;
  for (const place of namedPlaces(terrain)) {
    const area = areaOf(terrain, place);
    const key = placeRecord("place", terrain.zone, place);
    for (const player of world.players) {
      const { id } = player;
      if (!isInside(area, bodies.x[id], bodies.z[id]) || player.unseen) continue;
      if (latestRecord(player, key).done > 0 || !isAlive(world, id)) continue;
      const level = world.fighters.level[id];
      const changes = stacksOf({ [COIN]: 10 + 3 * level });
      if (operationRefusal(world, player, changes)) continue;
      const earned = Math.ceil(levelSpan(level) / 10 * world.rates.xpRate);
      gainExperience(player, earned);
      emitOperation(world, player, {
        reason: "discovery",
        changes,
        quest: { key, record: { done: 1, day: world.day }, experience: player.experience },
      }, { outcome: { type: "feat", kind: "place", key: place, number: earned } });
    }
  }
}

/** Each player may open each chest once a day. */
export function openChest(world: World, player: Player, chest: number): ServerMessage | void {
  const { terrain, bodies, day } = world;
  const place = chestPlaces(terrain)
    .find((place) => isInside(areaOf(terrain, place), bodies.x[chest], bodies.z[chest]));
  if (!place) return notice("cannotUse");
  if (player.unseen) return notice("whileUnseen");
  const key = placeRecord("chest", terrain.zone, place);
  const before = latestRecord(player, key);
  if (before.day !== undefined && before.day >= day) return notice("openedToday");
  const changes = stacksOf(ZONES[terrain.zone].chests![place]!);
  const refusal = operationRefusal(world, player, changes);
  if (refusal) return notice(refusal);
  countDeed(world, player, { kind: "chest" });
  emitOperation(
    world,
    player,
    { reason: "chest", changes, quest: { key, record: { done: before.done + 1, day } } },
    { outcome: { type: "feat", kind: "chest", key: place, number: 0 } },
  );
}
