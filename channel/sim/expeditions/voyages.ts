/** Setting out on an expedition, joining one, and leaving it. */

import { ticksOf } from "../../../shared/constants.ts";
import { Flag } from "../../../shared/entity.ts";
import { type ClientMessageOf, notice, type ServerMessage } from "../../../shared/protocol/mod.ts";
import {
  DAILY_TIER,
  dailySeed,
  EXPEDITION_LEVEL,
  MAX_TIER,
  PARTY_SIZE,
  SHARED_LIVES,
  TIER_RECORD,
} from "../../../shared/rules/mod.ts";
import { isReady, startCooldown } from "../combat/timers.ts";
import { hasFlag } from "../entities/entities.ts";
import { isServedBy } from "../land/places.ts";
import type { Player } from "../players/player.ts";
import { latestRecord } from "../players/records.ts";
import type { World } from "../world.ts";
import { GROWING_TICKS } from "./growth.ts";
import { reportOf } from "./report.ts";
import type { Expedition } from "./state.ts";

/** In one channel. */
const MAX_EXPEDITIONS = 200;
/** Islets are grown one after another, so this bounds the wait. */
const MAX_WAIT_TICKS = ticksOf(30);
const COOLDOWN = { key: "set.out", seconds: 10 };

export function setOut(
  world: World,
  player: Player,
  { tier: asked, daily }: ClientMessageOf<"setOut">,
): ServerMessage | void {
  const { tick, day, voyages } = world;
  const refusal = boardingRefusal(world, player);
  if (refusal) return refusal;
  if (!isServedBy(world, player.id, "ferryman")) return notice("tooFar");
  const open = Math.min(MAX_TIER, (latestRecord(player, TIER_RECORD).best ?? 0) + 1);
  if (!daily && (asked < 1 || asked > open)) return notice("tierLocked", { number: open });
  if (!isReady(world, player, COOLDOWN.key)) return notice("coolingDown");
  const readyAt = Math.max(tick, voyages.at(-1)?.readyAt ?? 0) + GROWING_TICKS;
  if (readyAt > tick + MAX_WAIT_TICKS || expeditionsOf(world).length >= MAX_EXPEDITIONS) {
    return notice("noIsletFree");
  }
  const tier = daily ? DAILY_TIER : asked;
  const expedition: Expedition = {
    seed: daily ? dailySeed(day) : world.random.between(0, 0xffff_ffff),
    ...{ tier, daily, day, readyAt, partyId: player.party?.id ?? 0, crew: [player.characterId] },
    ...{ fallen: new Set(), gone: new Set(), paid: new Set() },
    ...{ state: "sailing", stage: 0, wave: 0, lives: SHARED_LIVES },
    ...{ beganAt: undefined, endedAt: undefined, foughtAt: 0, visitedAt: readyAt, reported: "" },
  };
  voyages.push(expedition);
  startCooldown(world, player, COOLDOWN.key, COOLDOWN.seconds);
  world.outbox.tell(player.id, reportOf(world, expedition));
  if (player.party) world.outbox.calls.push({ characterId: player.characterId, tier, daily });
}

/** Joins the latest expedition of one's party, until its first encounter is cleared. */
export function embark(world: World, player: Player): ServerMessage | void {
  const { characterId, party } = player;
  const refusal = boardingRefusal(world, player);
  if (refusal) return refusal;
  const expedition = expeditionsOf(world)
    .findLast(({ partyId, endedAt }) => partyId === party?.id && endedAt === undefined);
  if (!expedition) return notice("noExpedition");
  const { stage, gone, crew } = expedition;
  if (stage > 0 || gone.has(characterId)) return notice("expeditionBegun");
  if (crew.length >= PARTY_SIZE) return notice("partyFull");
  crew.push(characterId);
  world.outbox.tell(player.id, reportOf(world, expedition));
}

export function leaveIslet(world: World, { characterId }: Player): ServerMessage | void {
  const expedition = expeditionOf(world.home, characterId);
  if (!expedition) return notice("noExpedition");
  expedition.crew.splice(expedition.crew.indexOf(characterId), 1);
  expedition.gone.add(characterId);
}

function expeditionsOf(home: World): Expedition[] {
  return [...home.islets.map(({ expedition }) => expedition!), ...home.voyages];
}

function expeditionOf(home: World, characterId: number): Expedition | undefined {
  return expeditionsOf(home).find(({ crew }) => crew.includes(characterId));
}

function boardingRefusal(world: World, player: Player): ServerMessage | undefined {
  if (expeditionOf(world.home, player.characterId) || world.expedition) {
    return notice("onExpedition");
  }
  if (world.fighters.level[player.id] < EXPEDITION_LEVEL) {
    return notice("levelTooLow", { number: EXPEDITION_LEVEL });
  }
  if (player.unseen) return notice("whileUnseen");
  if (hasFlag(world, player.id, Flag.Fighting)) return notice("inFight");
}
