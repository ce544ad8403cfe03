/** Walking by keys and by click. */

import { ticksOf } from "../../../shared/constants.ts";
import { Flag } from "../../../shared/entity.ts";
import { NO_HEADING } from "../../../shared/heading.ts";
import { type ClientMessageOf, JUMP_BUTTON } from "../../../shared/protocol/mod.ts";
import type { Spot } from "../../../shared/terrain/types.ts";
import { cancelActivity, dropIntent } from "../entities/actions.ts";
import { hasFlag } from "../entities/entities.ts";
import { startJump } from "../motion/mod.ts";
import type { World } from "../world.ts";
import { Intent, type Player } from "./player.ts";

/** A client repeats its input five times a second. One that has gone quiet stops walking. */
const INPUT_LIFE_TICKS = ticksOf(1);

/** Only records what is held: the tick moves the player, so more frames don't make it faster. */
export function applyInput(world: World, player: Player, input: ClientMessageOf<"input">): void {
  const { id } = player;
  if (hasFlag(world, id, Flag.Dead)) return;
  player.inputAt = world.tick;
  setMove(world, player, input.move);
  if (hasFlag(world, id, Flag.Stunned)) return;
  if (input.aim !== player.aim && input.aim !== NO_HEADING) world.bodies.heading[id] = input.aim;
  player.aim = input.aim;
  if (input.buttons & JUMP_BUTTON) {
    cancelActivity(world, player);
    startJump(world.bodies, id);
  }
}

export function moveTo(world: World, player: Player, { x, z }: Spot): void {
  takeManualControl(world, player);
  world.routes.request(player.id, x, z, 0);
}

export function steerPlayers(world: World): void {
  for (const player of world.players) {
    if (player.move === NO_HEADING) continue;
    if (world.tick - player.inputAt > INPUT_LIFE_TICKS) {
      setMove(world, player, NO_HEADING);
    } else {
      takeManualControl(world, player);
      world.routes.cancel(player.id);
      world.bodies.walk[player.id] = player.move;
    }
  }
}

function setMove(world: World, player: Player, move: number): void {
  const released = player.move !== NO_HEADING && move === NO_HEADING;
  if (released) world.bodies.walk[player.id] = NO_HEADING;
  player.move = move;
}

/** Stops automatic walking. An attack continues whenever the player stands within range. */
function takeManualControl(world: World, player: Player): void {
  if (player.intent === Intent.Attack || player.intent === Intent.None) {
    cancelActivity(world, player);
  } else dropIntent(world, player);
  player.approaching = false;
}
