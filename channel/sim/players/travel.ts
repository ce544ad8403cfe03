/** Instant travel: revival, recall, the ferry and another channel. */

import { ticksOf } from "../../../shared/constants.ts";
import { ZONES } from "../../../shared/content/mod.ts";
import { Action, Flag } from "../../../shared/entity.ts";
import { NO_HEADING } from "../../../shared/heading.ts";
import { type ClientMessageOf, notice, type ServerMessage } from "../../../shared/protocol/mod.ts";
import { maxMana } from "../../../shared/rules/mod.ts";
import type { ZoneKey } from "../../../shared/terrain/types.ts";
import { beginActivity, dropIntent } from "../entities/actions.ts";
import { hasFlag, setFlag } from "../entities/entities.ts";
import { isServedBy, spawnSpot } from "../land/places.ts";
import { placeBody } from "../motion/mod.ts";
import type { World } from "../world.ts";
import type { Player } from "./player.ts";
import { dismiss } from "./presence.ts";

const RECALL_TICKS = ticksOf(8);

export function returnToVillage(world: World, player: Player): void {
  const { x, z } = spawnSpot(world);
  dropIntent(world, player);
  placeBody(world, player.id, x, z);
  world.awakeIsStale = true;
  world.outbox.show(player.id, { type: "flourish", source: player.id, kind: "arrive" });
}

/** On an expedition it costs one of the crew's lives. */
export function revive(world: World, player: Player): ServerMessage | void {
  const { expedition } = world;
  if (!hasFlag(world, player.id, Flag.Dead)) return notice("cannotUse");
  if (expedition && expedition.endedAt === undefined) {
    if (expedition.lives === 0) return notice("noLives");
    expedition.lives--;
  }
  raise(world, player);
}

export function raise(world: World, player: Player): void {
  const { id } = player;
  world.expedition?.fallen.delete(player.characterId);
  setFlag(world, id, Flag.Dead, false);
  world.fighters.hp[id] = world.fighters.maxHp[id];
  player.mana = maxMana(world.fighters.level[id]);
  returnToVillage(world, player);
}

/** It can be tried anywhere, but a step or a blow taken breaks it. */
export function startRecall(world: World, player: Player): ServerMessage | void {
  const action = world.bodies.action[player.id];
  if (action === Action.Recall || action === Action.Strike) return notice("busy");
  if (player.move !== NO_HEADING) return notice("interrupted");
  dropIntent(world, player);
  beginActivity(world, player, Action.Recall, { kind: "recall", key: "", ticks: RECALL_TICKS });
}

export function ferry(
  world: World,
  player: Player,
  { zone }: ClientMessageOf<"ferry">,
): ServerMessage | void {
  if (!isServedBy(world, player.id, "ferryman")) return notice("tooFar");
  return zone === world.terrain.zone ? notice("cannotUse") : sail(world, player, zone);
}

/** Gathers a party on one channel, from wherever its members are. */
export function rally(
  world: World,
  player: Player,
  { zone }: ClientMessageOf<"rally">,
): ServerMessage | void {
  if (!player.party) return notice("notInParty");
  return zone === world.terrain.zone ? depart(world, player) : sail(world, player, zone);
}

export function depart(world: World, player: Player): ServerMessage | void {
  return departureRefusal(world, player) ?? dismiss(world, player);
}

function sail(world: World, player: Player, zone: ZoneKey): ServerMessage | void {
  const { ferryLevel } = ZONES[zone];
  if (world.fighters.level[player.id] < ferryLevel) {
    return notice("levelTooLow", { number: ferryLevel });
  }
  return departureRefusal(world, player) ?? dismiss(world, player, { zone, position: null });
}

function departureRefusal(world: World, player: Player): ServerMessage | undefined {
  if (world.expedition) return notice("onExpedition");
  if (hasFlag(world, player.id, Flag.Fighting)) return notice("inFight");
  if (world.congested) return notice("savingDelayed");
}
