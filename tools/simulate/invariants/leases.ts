/** A character is in the world under the lease that the store holds, and nothing is left behind. */

import type { Channel } from "../../../channel/channel.ts";
import {} from "../fault_random.ts";
import type { FaultyStore } from "../faulty_store.ts";
import { Violation } from "../violation.ts";

export function checkLeases({ world, sessions }: Channel, { queue }: FaultyStore): void {
  for (const player of world.players) {
    const { name, characterId, epoch } = player;
    const held = queue.get(characterId);
    if (held?.lease.epoch !== epoch || held.releasing) {
      throw new Violation("leases", `${name} is in the world without a lease`);
    }
    if (world.playerByCharacter.get(characterId) !== player) {
      throw new Violation("leases", `${name} is in the world twice`);
    }
  }
  const played = new Set();
  for (const { player } of sessions) {
    if (!player) continue;
    if (played.has(player) || world.playerById[player.id] !== player) {
      throw new Violation("leases", `a connection plays ${player.name}, who is gone or taken`);
    }
    played.add(player);
  }
}

/** For when every connection has been gone for a while. */
export function checkEmpty({ world, roster, sessions }: Channel, { queue }: FaultyStore): void {
  const { players, parties, mobs, drops, terrain } = world;
  const left = {
    players: players.length,
    parties: parties.size,
    seats: roster.seats.size,
    connections: sessions.size,
    leases: queue.heldCount,
    entities: world.ids.inUse - mobs.size - drops.size - terrain.layout.villagers.length,
  };
  if (Object.values(left).every((count) => count === 0)) return;
  throw new Violation("leases", `after everybody left, there remain ${JSON.stringify(left)}`);
}
