import { landActions, startAttacks } from "./combat/attacks.ts";
import { expireHeldCredits } from "./combat/rewards.ts";
import { updateConditions } from "./combat/timers.ts";
import { chooseHeadings } from "./entities/headings.ts";
import { moveCrews } from "./expeditions/crossing.ts";
import { growIslets } from "./expeditions/growth.ts";
import { advanceExpedition } from "./expeditions/stages.ts";
import { findPlaces } from "./exploring/places.ts";
import { contestBeacon } from "./factions/beacon.ts";
import type { Inbox } from "./inbox.ts";
import { applyInbox } from "./intake.ts";
import { updateDrops } from "./items/drops.ts";
import { regrowNodes } from "./items/gathering.ts";
import { giveGifts } from "./items/gifts.ts";
import { landHazards } from "./mobs/abilities.ts";
import { respawnMobs } from "./mobs/camps.ts";
import { updateNight } from "./mobs/night.ts";
import { listAwake, updateMobs } from "./mobs/update.ts";
import { followRoutes, moveBodies, planRoutes, separateBodies } from "./motion/mod.ts";
import { NODE_BUDGET } from "./motion/planner.ts";
import { steerPlayers } from "./players/controls.ts";
import { reportParties } from "./players/groups.ts";
import { followIntents } from "./players/intents.ts";
import { saveAndDismiss } from "./players/presence.ts";
import { claimLevels, reportChanges } from "./players/progress.ts";
import { advanceQuests } from "./quests/steps.ts";
import type { World } from "./world.ts";

/**
 * Advances an island and its islets by a thirtieth of a second. Each world's messages are in its own
 * `outbox`, and the writes of all are in the island's.
 */
export function step(home: World, inbox: Inbox): void {
  const { islets } = home;
  for (const world of home.worlds) {
    world.tick++;
    world.outbox.clear();
  }
  growIslets(home);
  moveCrews(home);
  applyInbox(home, inbox);

  respawnMobs(home);
  updateNight(home);
  contestBeacon(home);
  findPlaces(home);
  runSystems(home, true);

  // The islets share one budget for routes, and take turns to be first.
  let nodes = 0;
  for (let turn = 0; turn < islets.length; turn++) {
    const islet = islets[(home.tick + turn) % islets.length];
    const mayPlan = nodes < NODE_BUDGET;
    advanceExpedition(islet, islet.expedition!);
    runSystems(islet, mayPlan);
    if (mayPlan) nodes += islet.routes.planner.spent;
    home.outbox.takeWrites(islet.outbox);
  }
}

function runSystems(world: World, mayPlan: boolean): void {
  regrowNodes(world);
  listAwake(world);

  steerPlayers(world);
  followIntents(world);
  startAttacks(world);
  updateMobs(world);
  updateConditions(world);

  if (mayPlan) planRoutes(world);
  followRoutes(world);
  moveBodies(world);
  separateBodies(world);

  landActions(world);
  landHazards(world);
  updateDrops(world);
  expireHeldCredits(world);
  claimLevels(world);
  advanceQuests(world);
  giveGifts(world);
  chooseHeadings(world);

  saveAndDismiss(world);
  reportParties(world);
  reportChanges(world);
}
