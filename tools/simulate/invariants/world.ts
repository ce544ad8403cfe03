/** Nobody is inside a wall, no figure is out of its range, and every player has a lease. */

import type { Channel } from "../../../channel/channel.ts";
import { partsOf } from "../../../channel/sim/checkpoint/parts.ts";
import type { World } from "../../../channel/sim/mod.ts";
import { EntityKind } from "../../../shared/entity.ts";
import { maxMana } from "../../../shared/rules/mod.ts";
import type { FaultyStore } from "../faulty_store.ts";
import { Violation } from "../violation.ts";

/** Sums of fractions, such as mana given back, may pass their limit by this. */
const ROUNDING = 1e-6;

export function checkWalls({ bodies, land, ids }: World): void {
  for (let id = 1; id < ids.limit; id++) {
    if (bodies.kind[id] === EntityKind.None || land.isOpen(bodies.x[id], bodies.z[id])) continue;
    const who = `${EntityKind[bodies.kind[id]]} ${id}`;
    throw new Violation("walls", `${who} is in a wall at ${bodies.x[id]}, ${bodies.z[id]}`);
  }
}

export function checkNumbers(world: World): void {
  const { bodies, fighters, routes, outbox } = world;
  for (let id = 1; id < world.ids.limit; id++) {
    const sum = bodies.x[id] + bodies.z[id] + bodies.speed[id] + bodies.radiusTiles[id] +
      fighters.hp[id] + fighters.pace[id] + routes.goalX[id] + routes.goalZ[id];
    if (!Number.isFinite(sum)) {
      throw new Violation("numbers", `entity ${id} has a figure of ${sum}`);
    }
    const isFighter = bodies.kind[id] === EntityKind.Player || bodies.kind[id] === EntityKind.Mob;
    if (isFighter && !isWithin(fighters.hp[id], fighters.maxHp[id])) {
      throw new Violation("numbers", `entity ${id} has ${fighters.hp[id]} hp`);
    }
  }
  for (const { id, name, mana, experience } of world.players) {
    if (isWithin(mana, maxMana(fighters.level[id])) && isWithin(experience, 2 ** 31)) continue;
    throw new Violation("numbers", `${name} has ${mana} mana and ${experience} experience`);
  }
  for (const { path, owner, key } of partsOf(world).fields) {
    if (Number.isNaN(owner[key])) throw new Violation("numbers", `${path} is NaN`);
  }
  for (
    const sent of [outbox.operations, outbox.saves, outbox.departures, outbox.told, outbox.shown]
  ) {
    const bad = sent.find((value) => !isFiniteThroughout(value));
    if (bad) throw new Violation("numbers", `the outbox holds ${Deno.inspect(bad)}`);
  }
}

function isWithin(value: number, most: number): boolean {
  return value >= 0 && value <= most + ROUNDING;
}

function isFiniteThroughout(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  return typeof value !== "object" || Object.values(value ?? {}).every(isFiniteThroughout);
}

export function checkLeases({ world, sessions }: Channel, { queue }: FaultyStore): void {
  for (const player of world.worlds.flatMap(({ players }) => players)) {
    const { name, characterId, epoch } = player;
    const held = queue.get(characterId);
    if (held?.lease.epoch !== epoch || held.releasing) {
      throw new Violation("leases", `${name} is in the world without a lease`);
    }
    if (world.worldOf(characterId)?.playerByCharacter.get(characterId) !== player) {
      throw new Violation("leases", `${name} is in the world twice`);
    }
  }
  const played = new Set();
  for (const { player, snapshots } of sessions) {
    if (!player) continue;
    if (played.has(player) || snapshots.world.playerById[player.id] !== player) {
      throw new Violation("leases", `a connection plays ${player.name}, who is gone or taken`);
    }
    played.add(player);
  }
}

/** For when every connection has been gone for a while. */
export function checkEmpty({ world, roster, sessions }: Channel, { queue }: FaultyStore): void {
  const { players, parties, mobs, drops } = world;
  const left = {
    players: players.length,
    islets: world.islets.length + world.voyages.length,
    parties: parties.size,
    seats: roster.seats.size,
    connections: sessions.size,
    leases: queue.heldCount,
    entities: world.ids.inUse - mobs.size - drops.size - world.villagers.length,
  };
  if (Object.values(left).every((count) => count === 0)) return;
  throw new Violation("leases", `after everybody left, there remain ${JSON.stringify(left)}`);
}
