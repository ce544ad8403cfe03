/** The one door into the simulation. */

import { Flag } from "../../shared/entity.ts";
import { NO_HEADING } from "../../shared/heading.ts";
import { notice, type ServerMessage } from "../../shared/protocol/mod.ts";
import { useSkill } from "./combat/skills.ts";
import { hasFlag } from "./entities/entities.ts";
import type { Arrival, Inbox, Request } from "./inbox.ts";
import { equip, unequip } from "./items/equipment.ts";
import { craft, refine } from "./items/forge.ts";
import { startGathering } from "./items/gathering.ts";
import { buy, discard, sell } from "./items/merchant.ts";
import { drink } from "./items/potions.ts";
import { settleOperations } from "./items/settlement.ts";
import { applyInput, moveTo } from "./players/controls.ts";
import { executeOrder } from "./players/orders.ts";
import { answerInvite, invite, leaveParty } from "./players/parties.ts";
import type { Player } from "./players/player.ts";
import { addPlayer, beginLeaving, removePlayer } from "./players/presence.ts";
import { select, setPvp } from "./players/selection.ts";
import { depart, ferry, revive, startRecall } from "./players/travel.ts";
import type { World } from "./world.ts";

const OPEN_TO_THE_DEAD: readonly Request["type"][] = [
  "input",
  "revive",
  "invite",
  "answerInvite",
  "leaveParty",
];

export function applyInbox(world: World, inbox: Inbox): void {
  for (const arrival of inbox) apply(world, arrival);
}

function apply(world: World, arrival: Arrival): void {
  if ("ticket" in arrival) {
    world.outbox.answers.push({ ticket: arrival.ticket, refusal: executeOrder(world, arrival) });
    return;
  }
  if (arrival.kind === "join") return addPlayer(world, arrival.character);
  if (arrival.kind === "congestion") {
    world.congested = arrival.congested;
    return;
  }
  const player = world.playerByCharacter.get(arrival.characterId);
  if (!player) return;
  switch (arrival.kind) {
    case "request": {
      const { request } = arrival;
      if (request.type !== "input" || request.move !== NO_HEADING) player.unnoticedUntil = 0;
      const refusal = serve(world, player, request);
      if (refusal) world.outbox.tell(player.id, refusal);
      return;
    }
    case "committed":
      return settleOperations(world, player, arrival.sequence);
    case "leave":
      return beginLeaving(world, player, arrival.atOnce);
    case "evict":
      return removePlayer(world, player);
  }
}

/** A request that is refused changes nothing, and gives the notice that says why. */
function serve(world: World, player: Player, request: Request): ServerMessage | void {
  if (hasFlag(world, player.id, Flag.Dead) && !OPEN_TO_THE_DEAD.includes(request.type)) {
    return notice("dead");
  }
  switch (request.type) {
    case "input":
      return applyInput(world, player, request);
    case "moveTo":
      return moveTo(world, player, request);
    case "target":
      return select(world, player, request.id);
    case "useSkill":
      return useSkill(world, player, request.index);
    case "gather":
      return startGathering(world, player, request.plant);
    case "equip":
      return equip(world, player, request);
    case "unequip":
      return unequip(world, player, request.slot);
    case "useItem":
      return drink(world, player, request.item);
    case "discard":
      return discard(world, player, request);
    case "buy":
      return buy(world, player, request.item, request.count);
    case "sell":
      return sell(world, player, request);
    case "craft":
      return craft(world, player, request.item);
    case "refine":
      return refine(world, player, request, request.acceptRisk);
    case "revive":
      return revive(world, player);
    case "recall":
      return startRecall(world, player);
    case "setPvp":
      return setPvp(world, player, request.on);
    case "ferry":
      return ferry(world, player, request.zone);
    case "depart":
      return depart(world, player);
    case "invite":
      return invite(world, player, request.name);
    case "answerInvite":
      return answerInvite(world, player, request.accept);
    case "leaveParty":
      return player.party ? leaveParty(world, player) : notice("notInParty");
  }
}
