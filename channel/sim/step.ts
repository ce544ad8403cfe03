import { landActions, startAttacks } from "./combat/attacks.ts";
import { expireHeldCredits } from "./combat/rewards.ts";
import { updateConditions } from "./combat/timers.ts";
import { chooseHeadings } from "./entities/headings.ts";
import type { Inbox } from "./inbox.ts";
import { applyInbox } from "./intake.ts";
import { updateDrops } from "./items/drops.ts";
import { regrowNodes } from "./items/gathering.ts";
import { giveGifts } from "./items/gifts.ts";
import { landHazards } from "./mobs/abilities.ts";
import { respawnMobs } from "./mobs/camps.ts";
import { listAwake, updateMobs } from "./mobs/update.ts";
import { followRoutes, moveBodies, planRoutes, separateBodies } from "./motion/mod.ts";
import { steerPlayers } from "./players/controls.ts";
import { reportParties } from "./players/groups.ts";
import { followIntents } from "./players/intents.ts";
import { saveAndDismiss } from "./players/presence.ts";
import { claimLevels, reportChanges } from "./players/progress.ts";
import { advanceQuests } from "./quests/steps.ts";
import type { World } from "./world.ts";

/** Advances the world by a thirtieth of a second. Its messages and writes are in `world.outbox`. */
export function step(world: World, inbox: Inbox): void {
  world.tick++;
  world.outbox.clear();
  applyInbox(world, inbox);
  respawnMobs(world);
  regrowNodes(world);
  listAwake(world);

  steerPlayers(world);
  followIntents(world);
  startAttacks(world);
  updateMobs(world);
  updateConditions(world);

  planRoutes(world);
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
