/** Applies the inbox to the world. */

import { Flag } from "../../shared/entity.ts";
import { NO_HEADING } from "../../shared/heading.ts";
import { notice } from "../../shared/protocol/mod.ts";
import { answerTo } from "../answers.ts";
import { type EntryFor, REQUESTS } from "../requests.ts";
import { hasFlag } from "./entities/entities.ts";
import { leaveIslet } from "./expeditions/voyages.ts";
import type { Arrival, Inbox, Request } from "./inbox.ts";
import { moveParcel } from "./items/parcels.ts";
import { settleOperations } from "./items/settlement.ts";
import { setGroups } from "./players/groups.ts";
import { executeOrder } from "./players/orders.ts";
import type { Player } from "./players/player.ts";
import { addPlayer, beginLeaving, dismiss, removePlayer } from "./players/presence.ts";
import { beginDay } from "./quests/journal.ts";
import { goToPlayer, setUnseen } from "./staff/powers.ts";
import type { World } from "./world.ts";

export function applyInbox(home: World, inbox: Inbox): void {
  for (const arrival of inbox) {
    if ("ticket" in arrival) {
      const world = "characterId" in arrival && home.worldOf(arrival.characterId) || home;
      home.outbox.answers.push({ ticket: arrival.ticket, refusal: executeOrder(world, arrival) });
    } else if (arrival.kind === "join") addPlayer(home, arrival.character);
    else if (!("characterId" in arrival)) home.worlds.forEach((world) => inform(world, arrival));
    else {
      const world = home.worldOf(arrival.characterId);
      if (world) apply(world, world.playerByCharacter.get(arrival.characterId)!, arrival);
    }
  }
}

/** What every world must know. */
function inform(world: World, arrival: Arrival): void {
  if (arrival.kind === "day") beginDay(world, arrival.day);
  if (arrival.kind === "congestion") world.congested = arrival.congested;
  if (arrival.kind === "realm") [world.rates, world.gifts] = [arrival.rates, arrival.gifts];
}

function apply(world: World, player: Player, arrival: Arrival): void {
  switch (arrival.kind) {
    case "request":
      return handle(world, player, arrival.request);
    case "committed":
      return settleOperations(world, player, arrival.sequence);
    case "groups":
      return setGroups(world, player, arrival);
    case "parcel":
      return moveParcel(world, player, arrival);
    case "unseen":
      return setUnseen(world, player, arrival.on);
    case "goTo": {
      const { targetId, zone, position } = arrival;
      leaveIslet(world, player);
      if (!goToPlayer(world, player, targetId)) dismiss(world, player, { zone, position });
      return;
    }
    case "leave":
      return beginLeaving(world, player, arrival.atOnce);
    case "evict":
      return removePlayer(world, player);
  }
}

function handle(world: World, player: Player, request: Request): void {
  const { type, requestId } = request;
  if (type !== "input" || request.move !== NO_HEADING) player.unnoticedUntil = 0;
  const { simulation, whileDead } = REQUESTS[type] as EntryFor<"simulation">;
  const { id, pending } = player;
  const pendingBefore = pending.length;
  const isAllowed = whileDead || !hasFlag(world, id, Flag.Dead);
  const result = isAllowed ? simulation(world, player, request) : notice("dead");
  if (requestId !== undefined && pending.length > pendingBefore) {
    // It made an operation, and is done when that commits.
    pending.push({ ...pending.pop()!, requestId });
  } else if (result || requestId !== undefined) {
    for (const message of answerTo(request, result)) world.outbox.tell(id, message);
  }
}
