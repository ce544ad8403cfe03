/** Writes what one player is sent about entities this tick: who left, who came, and what changed. */

import { AOI_MAX_ENTITIES } from "../../shared/constants.ts";
import {
  Section,
  STATE_BYTES,
  STEP_BYTES,
  writeMessage,
  Writer,
  writeSection,
} from "../../shared/protocol/mod.ts";
import type { World } from "../sim/mod.ts";
import { Change, EntityEncoder } from "./entity_encoder.ts";
import { CHOICE_PERIOD_TICKS, Interest, type Views } from "./interest.ts";
import { NodeWindows } from "./node_window.ts";

export class Snapshots {
  readonly #encoder: EntityEncoder;
  readonly #interest: Interest;
  readonly #nodes: NodeWindows;
  readonly #leaves = new Writer();
  readonly #metas = new Writer();
  readonly #states = new Writer();
  /** Has room for a whole view, so its buffer never changes. */
  readonly #steps = new Writer(AOI_MAX_ENTITIES * STEP_BYTES);
  readonly #stepWords = new DataView(this.#steps.bytes.buffer);
  readonly #events = new Writer();
  /** The entities in a view that have a change other than a step. */
  readonly #notable = new Uint16Array(AOI_MAX_ENTITIES);
  /** 1 for the chosen who are not known to be in the view already. All zero between calls. */
  readonly #isNew: Uint8Array;

  constructor(readonly world: World) {
    this.#nodes = new NodeWindows(world.bodies.capacity);
    this.#isNew = new Uint8Array(world.bodies.capacity);
    this.#encoder = new EntityEncoder(world);
    this.#interest = new Interest(world);
  }

  get views(): Views {
    return this.#interest.views;
  }

  /** The player with this entity id has been told nothing yet. */
  welcome(viewer: number): void {
    this.views.clear(viewer);
    this.#nodes.clear(viewer);
  }

  /** Call after each step, and then `write` for every player. */
  beginTick(): void {
    this.#encoder.encodeAll();
  }

  write(frame: Writer, viewer: number): void {
    this.#leaves.length = this.#metas.length = this.#states.length = 0;
    this.#steps.length = this.#events.length = 0;
    const due = this.views.counts[viewer] === 0 ||
      this.world.isTurnOf(viewer, CHOICE_PERIOD_TICKS);
    if (due) this.#rechoose(viewer);
    else this.#update(viewer);
    writeSection(frame, Section.Leaves, this.#leaves);
    writeSection(frame, Section.Metas, this.#metas);
    writeSection(frame, Section.States, this.#states);
    writeSection(frame, Section.Steps, this.#steps);
    frame.append(this.#events);
    const nodes = this.#nodes.update(this.world, viewer);
    if (nodes) writeMessage(frame, nodes);
  }

  /**
   * The hottest loop of the channel. Whether an entity stepped is unpredictable, so
   * nothing here branches on it: each is written down, and kept only if the count then moves on.
   */
  #update(viewer: number): void {
    const { ids, counts } = this.views;
    const { changes, steps } = this.#encoder;
    const stepWords = this.#stepWords;
    const notable = this.#notable;
    const start = viewer * AOI_MAX_ENTITIES;
    let stepBytes = 0;
    let notableCount = 0;
    for (let place = start, end = start + counts[viewer]; place < end; place++) {
      const id = ids[place];
      const its = changes[id];
      stepWords.setInt32(stepBytes, steps[id], true);
      stepBytes += (its & Change.Step) * STEP_BYTES;
      notable[notableCount] = id;
      notableCount += (Change.Step - its) >>> 31;
    }
    this.#steps.length = stepBytes;
    const leftBefore = this.#leaves.length;
    for (let place = 0; place < notableCount; place++) {
      this.#writeChanges(notable[place], changes[notable[place]]);
    }
    if (this.#leaves.length > leftBefore) this.#removeGone(viewer);
  }

  /** Those who stay in view are updated as on any tick, and newcomers are sent whole. */
  #rechoose(viewer: number): void {
    const { chosen, views: { ids, counts } } = this.#interest;
    const { changes } = this.#encoder;
    const isNew = this.#isNew;
    const start = viewer * AOI_MAX_ENTITIES;
    this.#interest.choose(this.world.playerById[viewer]!);
    for (let place = 0; place < chosen.count; place++) isNew[chosen.idAt(place)] = 1;
    let end = start;
    for (let place = start; place < start + counts[viewer]; place++) {
      const id = ids[place];
      if (isNew[id]) ids[end++] = id;
      else this.#leaves.u16(id);
      isNew[id] = 0;
    }
    counts[viewer] = end - start;
    this.#update(viewer);
    for (let place = 0; place < chosen.count; place++) {
      const id = chosen.idAt(place);
      if (!isNew[id]) continue;
      isNew[id] = 0;
      ids[start + counts[viewer]++] = id;
      this.#writeChanges(id, changes[id] & Change.Events | Change.Meta | Change.State);
    }
  }

  #removeGone(viewer: number): void {
    const { ids, counts } = this.views;
    const start = viewer * AOI_MAX_ENTITIES;
    let end = start;
    for (let place = start; place < start + counts[viewer]; place++) {
      if (this.#encoder.changes[ids[place]] !== Change.Gone) ids[end++] = ids[place];
    }
    counts[viewer] = end - start;
  }

  #writeChanges(id: number, changes: Change): void {
    const { states, metas, labels, events } = this.#encoder;
    if (changes & Change.State) this.#states.append(states, id * STATE_BYTES, STATE_BYTES);
    if (changes & Change.Meta) {
      this.#metas.append(metas[id]);
      this.#events.append(labels[id]);
    }
    if (changes & Change.Events) this.#events.append(events[id]);
    if (changes & Change.Gone) this.#leaves.u16(id);
  }
}
