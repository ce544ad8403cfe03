/** The course of an expedition: its encounters in order, its boss, its lives and its end. */

import { ticksOf } from "../../../shared/constants.ts";
import { EXPEDITION_LIMIT_SECONDS, isInside } from "../../../shared/rules/mod.ts";
import { markDead } from "../entities/actions.ts";
import { isAlive } from "../entities/entities.ts";
import { leaveCorpse } from "../mobs/camps.ts";
import { raise } from "../players/travel.ts";
import type { World } from "../world.ts";
import { reportOf, secondsOf, WAVES } from "./report.ts";
import { payCrew } from "./rewards.ts";
import type { Expedition } from "./state.ts";
import { spawnIsletBoss, spawnWave, stirHazards } from "./waves.ts";

const PERIOD_TICKS = ticksOf(0.2);
/** From the end of a wave to the next. */
const LULL_TICKS = ticksOf(8);

export function advanceExpedition(world: World, expedition: Expedition): void {
  if (world.tick % PERIOD_TICKS !== 0) return;
  if (expedition.endedAt === undefined) advance(world, expedition);
  if (expedition.state === "won") payCrew(world, expedition);
  const { state, stage, wave, lives } = expedition;
  const summary = [state, stage, wave, lives, ...world.players.map(({ id }) => id)].join();
  if (summary === expedition.reported) return;
  expedition.reported = summary;
  world.outbox.announced.push(reportOf(world, expedition));
}

function advance(world: World, expedition: Expedition): void {
  const { tick, bodies, terrain: { layout: { camps } } } = world;
  const { crew, fallen, stage } = expedition;
  const isOver = expedition.lives === 0 && crew.every((id) => fallen.has(id));
  if (isOver || secondsOf(world, expedition) >= EXPEDITION_LIMIT_SECONDS) {
    return end(world, expedition, "lost");
  }
  if (world.mobs.values().some((id) => isAlive(world, id))) {
    expedition.foughtAt = tick;
    return stirHazards(world, expedition);
  }
  if (stage === camps.length) return end(world, expedition, "won");
  if (expedition.wave === WAVES) return clearStage(world, expedition);

  const arena = camps[stage];
  const reach = { ...arena, radiusTiles: arena.radiusTiles + (expedition.wave > 0 ? 12 : 2) };
  const isMet = world.players.some(({ id, unseen }) =>
    !unseen && isAlive(world, id) && isInside(reach, bodies.x[id], bodies.z[id])
  );
  if (!isMet || expedition.wave > 0 && tick < expedition.foughtAt + LULL_TICKS) return;
  expedition.state = "underway";
  expedition.beganAt ??= tick;
  spawnWave(world, expedition, arena);
  expedition.wave++;
}

/** The fallen get up at no cost. */
function clearStage(world: World, expedition: Expedition): void {
  expedition.stage++;
  expedition.wave = 0;
  raiseFallen(world, expedition);
  if (expedition.stage === world.terrain.layout.camps.length) spawnIsletBoss(world, expedition);
}

function end(world: World, expedition: Expedition, state: "won" | "lost"): void {
  expedition.state = state;
  expedition.endedAt = world.tick;
  if (state === "won") expedition.stage++;
  for (const id of world.mobs) {
    if (!isAlive(world, id)) continue;
    markDead(world, id);
    leaveCorpse(world, id);
  }
  raiseFallen(world, expedition);
}

function raiseFallen(world: World, { fallen }: Expedition): void {
  for (const player of world.players) if (!isAlive(world, player.id)) raise(world, player);
  fallen.clear();
}
