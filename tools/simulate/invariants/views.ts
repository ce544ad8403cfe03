/** Checks each client's state against the world, without using the encoder. */

import { isHiddenFrom, type Player, type World } from "../../../channel/sim/mod.ts";
import type { Entity, Game } from "../../../client/net/mod.ts";
import { AOI_MAX_ENTITIES, BLOCKS_PER_TILE, ISLAND_COLUMNS } from "../../../shared/constants.ts";
import { ITEMS, SLOTS } from "../../../shared/content/mod.ts";
import { Faction } from "../../../shared/entity.ts";
import { HEADING_X, HEADING_Z } from "../../../shared/heading.ts";
import { POSITION_SCALE, quantise } from "../../../shared/protocol/mod.ts";
import { samePiece } from "../../../shared/rules/mod.ts";
import type { SimulatedConnection } from "../connection.ts";
import { Violation } from "../violation.ts";
import { isSameBag } from "./items.ts";

/** Well inside the distance to which depleted nodes are sent. */
const NODE_SIGHT_TILES = 200;

export function checkView({ game, session, isCurrent }: SimulatedConnection): void {
  const { player, view, snapshots: { world } } = session;
  if (!player || !isCurrent) return;
  const fail = (what: string): never => {
    throw new Violation("views", `${player.name}'s client is wrong about ${what}`);
  };
  if (game.selfId !== player.id || !game.self) fail("who it is");
  if (game.entities.size !== view.length || view.length > AOI_MAX_ENTITIES) fail("who is in view");
  for (const id of view) {
    const entity = game.entities.get(id) ?? fail("who is in view");
    if (!world.bodies.exists(id) || isHiddenFrom(world, id, player)) {
      fail(`entity ${id} being there`);
    }
    const field = wrongMeta(world, entity) ?? wrongState(world, entity);
    if (field) fail(`the ${field} of entity ${id}`);
  }
  const own = wrongAboutItself(world, player, game) ?? wrongNode(world, game);
  if (own) fail(own);
}

function wrongMeta({ bodies, fighters, playerById }: World, entity: Entity): string | undefined {
  const { id } = entity;
  const player = playerById[id];
  const weapon = player?.equipment.weapon;
  if (entity.kind !== bodies.kind[id] || entity.species !== fighters.species[id]) return "kind";
  if (entity.name !== (player?.name ?? "")) return "name";
  if (entity.faction !== (player?.faction ?? Faction.None)) return "faction";
  if (entity.level !== fighters.level[id] || entity.maxHp !== fighters.maxHp[id]) return "level";
  const seen = { item: ITEMS[entity.weapon].key, refine: entity.refine };
  if (weapon ? !samePiece(weapon, seen) : entity.weapon !== 0) return "weapon";
}

function wrongState({ bodies, fighters }: World, entity: Entity): string | undefined {
  const { id } = entity;
  if (entity.x * POSITION_SCALE !== quantise(bodies.x[id])) return "x";
  if (entity.z * POSITION_SCALE !== quantise(bodies.z[id])) return "z";
  const offX = Math.abs(entity.vx - HEADING_X[bodies.walk[id]] * bodies.speed[id]);
  const offZ = Math.abs(entity.vz - HEADING_Z[bodies.walk[id]] * bodies.speed[id]);
  if (Math.max(offX, offZ) > 1 / POSITION_SCALE) return "velocity";
  if (entity.hp !== Math.ceil(fighters.hp[id])) return "hp";
  if (entity.flags !== bodies.flags[id]) return "flags";
  if (entity.heading !== bodies.heading[id]) return "heading";
  if (entity.action !== bodies.action[id]) return "action";
}

function wrongAboutItself({ fighters }: World, player: Player, game: Game): string | undefined {
  if (!isSameBag(game.bag, player.held)) return "its bag";
  for (const slot of SLOTS) {
    const worn = player.equipment[slot];
    if (worn ? !samePiece(game.equipment[slot], worn) : game.equipment[slot]) return `its ${slot}`;
  }
  if (game.mana !== Math.floor(player.mana)) return "its mana";
  if (game.targetId !== fighters.target[player.id]) return "its target";
  if (!player.party && game.party.length > 0) return "its party";
  // Progress is held back while a goal waits for its commit.
  if (player.pending.length > 0) return undefined;
  const { level, experience, goal } = game.progress;
  if (level !== fighters.level[player.id]) return "its level";
  if (experience !== player.experience || goal !== player.goal) return "its progress";
}

function wrongNode({ nodes }: World, { depleted, self }: Game): string | undefined {
  for (const id of depleted) if (nodes.get(id)?.reserve !== 0) return `node ${id}`;
  for (const [id, { reserve }] of nodes) {
    if (reserve > 0 || depleted.has(id)) continue;
    const across = Math.abs(id % ISLAND_COLUMNS / BLOCKS_PER_TILE - self!.x);
    const along = Math.abs(id / ISLAND_COLUMNS / BLOCKS_PER_TILE - self!.z);
    if (Math.max(across, along) < NODE_SIGHT_TILES) return `node ${id}`;
  }
}
