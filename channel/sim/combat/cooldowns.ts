import { ticksOf } from "../../../shared/constants.ts";
import type { Player } from "../player.ts";
import type { World } from "../world.ts";

export function isReady(world: World, player: Player, key: string): boolean {
  return (player.readyAt.get(key) ?? 0) <= world.tick;
}

export function startCooldown(world: World, player: Player, key: string, seconds: number): void {
  const ticks = ticksOf(seconds);
  player.readyAt.set(key, world.tick + ticks);
  world.outbox.tell(player.id, { type: "cooldown", key, ticks });
}
