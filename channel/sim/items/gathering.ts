/** Trees and ore: shared reserves that run out and grow back. */

import { ticksOf } from "../../../shared/constants.ts";
import { ZONES } from "../../../shared/content/mod.ts";
import { Action } from "../../../shared/entity.ts";
import {
  type ClientMessageOf,
  notice,
  type NoticeCode,
  type ServerMessage,
} from "../../../shared/protocol/mod.ts";
import { gatherArea, type Stack } from "../../../shared/rules/mod.ts";
import { type Plant, type Resource, SPECIES } from "../../../shared/terrain/mod.ts";
import { beginActivity, dropIntent } from "../entities/actions.ts";
import { isFootprintClear } from "../motion/mod.ts";
import { Intent, type Player } from "../players/player.ts";
import { gainExperience } from "../players/progress.ts";
import { countDeed } from "../quests/journal.ts";
import type { World } from "../world.ts";
import { emitOperation, operationRefusal } from "./operations.ts";

const RESERVES: Readonly<Record<Resource, number>> = { wood: 4, ore: 4, gem: 2 };
const SWING_TICKS = ticksOf(1.6);
/** From the last swing at a node until it is whole again. */
const REGROW_TICKS = ticksOf(60);

export function startGathering(
  world: World,
  player: Player,
  { plant: plantId }: ClientMessageOf<"gather">,
): ServerMessage | void {
  if (player.node?.id === plantId) return;
  if (player.unseen) return notice("whileUnseen");
  const plant = world.land.node(plantId);
  if (!plant) return notice("invalidTarget");
  const refusal = swingRefusal(world, player, plant);
  if (refusal) return notice(refusal);
  dropIntent(world, player);
  player.intent = Intent.Gather;
  player.approaching = true;
  player.node = { ...plant, ...gatherArea(plant) };
}

export function beginSwing(world: World, player: Player, node: Plant): void {
  if (stopsAt(world, player, node)) return;
  const action = resourceOf(node) === "wood" ? Action.Chop : Action.Mine;
  beginActivity(world, player, action, {
    kind: "gather",
    key: yieldOf(world, node).item,
    ticks: SWING_TICKS,
  });
}

export function landSwing(world: World, player: Player, node: Plant): void {
  // Somebody else may have taken the last of it meanwhile.
  if (stopsAt(world, player, node)) return;
  const resource = resourceOf(node);
  emitOperation(world, player, { reason: "gather", changes: [yieldOf(world, node)] });
  countDeed(world, player, { kind: "gather", resource });
  gainExperience(player, 1 + ZONES[world.terrain.zone].levels[0]);

  const reserve = (world.nodes.get(node.id)?.reserve ?? RESERVES[resource]) - 1;
  queueRegrowth(world, node.id, reserve);
  if (reserve > 0) return;
  setStanding(world, node, false);
  dropIntent(world, player);
}

export function regrowNodes(world: World): void {
  if (world.tick % ticksOf(1) !== 0) return;
  for (const [id, { reserve, regrowsAt }] of world.nodes) {
    if (regrowsAt > world.tick) return;
    world.nodes.delete(id);
    if (reserve > 0) continue;
    const plant = world.land.node(id)!;
    if (isFootprintClear(world, plant)) setStanding(world, plant, true);
    else queueRegrowth(world, id, 0);
  }
}

/** Moves the node to the end of the map, which so stays in order of time. */
function queueRegrowth(world: World, id: number, reserve: number): void {
  world.nodes.delete(id);
  world.nodes.set(id, { reserve, regrowsAt: world.tick + REGROW_TICKS });
}

function setStanding(world: World, plant: Plant, standing: boolean): void {
  world.land.setStanding(plant, standing);
  world.outbox.changedNodes.push(plant.id);
}

/** Ends the gathering, with the reason, if there can be no other swing. */
function stopsAt(world: World, player: Player, node: Plant): boolean {
  const refusal = swingRefusal(world, player, node);
  if (!refusal) return false;
  dropIntent(world, player);
  world.outbox.tell(player.id, notice(refusal));
  return true;
}

function swingRefusal(world: World, player: Player, node: Plant): NoticeCode | undefined {
  if (world.nodes.get(node.id)?.reserve === 0) return "depleted";
  return operationRefusal(world, player, [yieldOf(world, node)]);
}

function resourceOf(node: Plant): Resource {
  return SPECIES[node.species].resource!;
}

function yieldOf(world: World, node: Plant): Stack {
  return { item: ZONES[world.terrain.zone].yields[resourceOf(node)], refine: 0, count: 1 };
}
