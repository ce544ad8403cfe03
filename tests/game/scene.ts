/** Sets small scenes on a real island, for tests of the game's rules. */

import { removeCorpse } from "../../channel/sim/mobs/camps.ts";
import { placeBody } from "../../channel/sim/motion/mod.ts";
import { MOBS } from "../../shared/content/mod.ts";
import { pieceKey, stacksOf, villagersOf } from "../../shared/rules/mod.ts";
import { surroundingsOf } from "../../tools/bots/surroundings.ts";
import { Rig } from "../../tools/rig/mod.ts";

/** Past the last goal, so that no reward comes between a test and its counts. */
const NO_GOAL = 200;

/** An island with no mobs but those that a test calls, to the flat ground of the boss's lair. */
export class Scene extends Rig {
  #reserve;

  constructor(seed = 1, createSocial) {
    super(seed, "forest", createSocial);
    const { world } = this;
    this.centre = world.terrain.layout.lair;
    this.#reserve = [...world.mobs];
    world.mobs.clear();
    for (const id of this.#reserve) placeBody(world, id, 1, 1);
  }

  /** A point this many tiles from the middle of the flat ground. */
  at(east, south = 0) {
    return { x: this.centre.x + east, z: this.centre.z + south };
  }

  post(role) {
    return villagersOf(this.world.terrain).find((post) => post.role === role);
  }

  node(resource) {
    const { zone, seed, layout } = this.world.terrain;
    const isWanted = (node) => node.resource === resource;
    return surroundingsOf(zone, seed).findNode(layout.spawn, 1, isWanted);
  }

  /** Brings a mob of a kind to a spot, which becomes its home. It stands still until provoked. */
  mob(key, spot, { hp, home = { ...spot, radiusTiles: 2 } } = {}) {
    const { world } = this;
    const { fighters, ai } = world;
    const place = this.#reserve.findIndex((id) => MOBS[fighters.species[id]].key === key);
    const [id] = this.#reserve.splice(place, 1);
    world.mobs.add(id);
    world.awakeIsStale = true;
    placeBody(world, id, spot.x, spot.z);
    ai.home[id] = home;
    ai.deadline[id] = 1e9;
    if (hp) fighters.hp[id] = fighters.maxHp[id] = hp;
    return id;
  }

  remove(mob) {
    removeCorpse(this.world, mob);
  }

  /** A player who holds `has`, by counts or as stacks. `heard` collects what it is told. */
  async player(position, { has = {}, weapon = "training_blade", state, ...sketch } = {}) {
    const holdings = [...stacksOf({ [weapon]: 1 }), ...Array.isArray(has) ? has : stacksOf(has)];
    const visitor = await this.join({
      goal: NO_GOAL,
      holdings,
      state: { position: { x: position.x, z: position.z }, ...state },
      ...sketch,
      quests: { "place.forest.lair": { done: 1 }, ...sketch.quests },
    });
    visitor.heard = [];
    visitor.game.subscribe((event) => event.type !== "frame" && visitor.heard.push(event));
    return visitor;
  }

  /** Sends messages within one tick, and gives the codes of the notices that come back. */
  ask(visitor, ...messages) {
    const before = visitor.heard.length;
    messages.forEach(visitor.send);
    this.tick();
    return visitor.heard.slice(before).filter(({ type }) => type === "notice").map(codeOf);
  }

  /** What the store has for a player, as counts by piece. */
  stored({ characterId }) {
    return countsOf(this.store.characters.get(characterId).holdings);
  }
}

export const codeOf = ({ code }) => code;
export const heard = (visitor, type) => visitor.heard.filter((event) => event.type === type);
export const shown = (visitor) => countsOf([...visitor.game.bag.values()]);

function countsOf(stacks) {
  return Object.fromEntries(stacks.map((stack) => [pieceKey(stack), stack.count]));
}
