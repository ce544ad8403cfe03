/**
 * Encodes each entity once a tick, for all its viewers to copy.
 *
 * Every viewer is written to every tick, so whoever had an entity in view last tick knows it as it
 * was then. One delta therefore serves them all, and anybody else is sent the whole entity.
 */

import { itemNumber } from "../../shared/content/mod.ts";
import { Faction } from "../../shared/entity.ts";
import { HEADING_X, HEADING_Z } from "../../shared/heading.ts";
import {
  type EntityState,
  fitsStep,
  packStep,
  POSITION_SCALE,
  quantise,
  type ServerMessage,
  standIn,
  STATE_BYTES,
  writeMessage,
  writeMeta,
  Writer,
  writeState,
} from "../../shared/protocol/mod.ts";
import type { Player, World } from "../sim/mod.ts";

/** What has changed in an entity since the last tick, as bits. */
export enum Change {
  None = 0,
  Step = 1,
  State = 2,
  Meta = 4,
  Events = 8,
  Gone = 16,
}

export class EntityEncoder {
  /** By entity id, as is all the rest. */
  readonly changes: Uint8Array;
  /** Each entity's record is at `id * STATE_BYTES`. */
  readonly states: Writer;
  readonly steps: Int32Array;
  readonly metas: Writer[] = [];
  /** The sections that go with a meta record: its kinds, and what a player has of a tag, a badge, attire and a title. */
  readonly labels: Writer[] = [];
  /** This tick's messages for those who see each entity, as whole sections. */
  readonly events: Writer[] = [];

  readonly #metaVersion: Uint32Array;
  readonly #last: EntityState[] = [];

  constructor(private readonly world: World) {
    const { capacity } = world.bodies;
    this.changes = new Uint8Array(capacity);
    this.states = new Writer(capacity * STATE_BYTES);
    this.steps = new Int32Array(capacity);
    this.#metaVersion = new Uint32Array(capacity);
  }

  /** Call after each step. */
  encodeAll(): void {
    const { bodies, ids, outbox, players } = this.world;
    if (players.length === 0) return;
    for (let id = this.#last.length; id < ids.limit; id++) {
      this.metas.push(new Writer(0));
      this.labels.push(new Writer(0));
      this.events.push(new Writer(0));
      this.#last.push({ id, x: 0, z: 0, vx: 0, vz: 0, hp: 0, flags: 0, heading: 0, action: 0 });
    }
    for (let id = 1; id < ids.limit; id++) {
      this.changes[id] = bodies.exists(id)
        ? this.#encodeMeta(id) | this.#encodeState(id)
        : Change.Gone;
    }
    for (const { id, message } of outbox.shown) this.#encodeEvent(id, message);
  }

  #encodeEvent(id: number, message: ServerMessage): void {
    if (this.changes[id] === Change.Gone) return;
    if (!(this.changes[id] & Change.Events)) this.events[id].length = 0;
    this.changes[id] |= Change.Events;
    writeMessage(this.events[id], message);
  }

  #encodeMeta(id: number): Change {
    const { bodies, fighters, playerById } = this.world;
    if (this.#metaVersion[id] === fighters.metaVersion[id]) return Change.None;
    this.#metaVersion[id] = fighters.metaVersion[id];
    const player = playerById[id];
    const species = fighters.species[id];
    const weapon = itemNumber(player?.equipment.weapon?.item);
    this.metas[id].length = 0;
    writeMeta(this.metas[id], {
      id,
      kind: bodies.kind[id],
      species,
      faction: player?.faction ?? Faction.None,
      level: fighters.level[id],
      weapon,
      refine: player?.equipment.weapon?.refine ?? 0,
      maxHp: fighters.maxHp[id],
      name: player?.name ?? "",
    });
    this.labels[id].length = 0;
    if (species !== standIn(species) || weapon !== standIn(weapon)) {
      writeMessage(this.labels[id], { type: "kinds", id, species, weapon });
    }
    for (const label of player ? labelsOf(player) : []) writeMessage(this.labels[id], label);
    // The id may be a newcomer's, whose state happens to equal the last that it had.
    this.#last[id].hp = -1;
    return Change.Meta;
  }

  #encodeState(id: number): Change {
    const { bodies, fighters } = this.world;
    const state = this.#last[id];
    const dx = quantise(bodies.x[id]) - state.x;
    const dz = quantise(bodies.z[id]) - state.z;
    const speed = bodies.speed[id] * POSITION_SCALE;
    const vx = Math.round(HEADING_X[bodies.walk[id]] * speed) | 0;
    const vz = Math.round(HEADING_Z[bodies.walk[id]] * speed) | 0;
    const hp = Math.ceil(fighters.hp[id]) | 0;
    const restIsSame = vx === state.vx && vz === state.vz && hp === state.hp &&
      bodies.flags[id] === state.flags && bodies.heading[id] === state.heading &&
      bodies.action[id] === state.action;
    if (restIsSame && dx === 0 && dz === 0) return Change.None;

    state.x += dx;
    state.z += dz;
    state.vx = vx;
    state.vz = vz;
    state.hp = hp;
    state.flags = bodies.flags[id];
    state.heading = bodies.heading[id];
    state.action = bodies.action[id];
    this.states.length = id * STATE_BYTES;
    writeState(this.states, state);
    if (!restIsSame || !fitsStep(dx, dz)) return Change.State;
    this.steps[id] = packStep(id, dx, dz);
    return Change.Step;
  }
}

function* labelsOf(
  { id, guildTag, role, look, equipment, title }: Player,
): Generator<ServerMessage> {
  const [helm, charm] = [itemNumber(equipment.helm?.item), itemNumber(equipment.charm?.item)];
  if (guildTag) yield { type: "guildTag", id, tag: guildTag };
  if (role !== "player") yield { type: "badge", id, role };
  if (look || helm || charm) yield { type: "attire", id, look, helm, charm };
  if (title) yield { type: "title", id, ...title };
}
