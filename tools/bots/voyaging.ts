/** How a bot plays an expedition. */

import { MOBS } from "../../shared/content/mod.ts";
import { EntityKind, Flag } from "../../shared/entity.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import type { Controls } from "./controls.ts";
import type { Fighting } from "./fighting.ts";

/** It begins an encounter only when the whole crew has this share of its health, and is this near. */
const READY_SHARE = 0.85;
const TOGETHER_TILES = 14;
/** From the edge of an arena, where it waits. */
const WAITING_TILES = 7;
const FIGHT_TILES = 24;

/** `leads`: whether it begins encounters, or leaves that to a person. */
export function voyage(controls: Controls, fighting: Fighting, leads: boolean): void {
  const { game, self, surroundings: { terrain: { layout } } } = controls;
  const { state, stage = 0, wave = 0 } = game.expedition ?? {};
  if (state === "won" || state === "lost") return controls.click({ type: "leaveIslet" });
  const arena = [...layout.camps, layout.lair][stage];
  const mobs = controls.around(EntityKind.Mob, FIGHT_TILES);
  const hasBegun = wave > 0 || mobs.some(({ hp, maxHp }) => hp < maxHp) ||
    game.selfHas(Flag.Fighting);
  const isReady = [self, ...game.party].every((member) =>
    member.hp >= READY_SHARE * member.maxHp && distanceBetween(self, member) < TOGETHER_TILES
  );
  if (!hasBegun && !(isReady && leads)) {
    return void controls.walkTo(arena, arena.radiusTiles + WAITING_TILES, true);
  }
  // The whole crew picks the same one: the weakest, and a boss last.
  const [enemy] = mobs.sort((a, b) =>
    Number(MOBS[a.species].style === "boss") - Number(MOBS[b.species].style === "boss") ||
    a.hp - b.hp || a.id - b.id
  );
  if (enemy) fighting.turnTo(enemy);
  if (!fighting.act()) controls.walkTo(arena, 3);
}
