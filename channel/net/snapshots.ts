/** Writes what one player must hear of entities this tick: who left, who came, and what changed. */

import {
  Section,
  STATE_BYTES,
  STEP_BYTES,
  Writer,
  writeSection,
} from "../../shared/protocol/mod.ts";
import { MAX_ENTITIES, type Player, type World } from "../sim/mod.ts";
import { EntityEncoder, News } from "./entity_encoder.ts";
import { Interest, type View } from "./interest.ts";

/** Views are chosen again five times a second, a sixth of them on each tick. */
const CHOICE_PERIOD_TICKS = 6;

export class Snapshots {
  readonly #world: World;
  readonly #encoder: EntityEncoder;
  readonly #interest: Interest;
  readonly #leaves = new Writer();
  readonly #metas = new Writer();
  readonly #states = new Writer();
  readonly #steps = new Writer();
  readonly #events = new Writer();
  /** 1 for the chosen who are not known to be in the view already. All zero between calls. */
  readonly #isNew = new Uint8Array(MAX_ENTITIES);

  constructor(world: World) {
    this.#world = world;
    this.#encoder = new EntityEncoder(world);
    this.#interest = new Interest(world);
  }

  /** Call after each step, and then `write` for every player. */
  beginTick(): void {
    this.#encoder.collectEvents();
  }

  write(frame: Writer, player: Player, view: View): void {
    this.#leaves.length = this.#metas.length = this.#states.length = 0;
    this.#steps.length = this.#events.length = 0;
    const due = view.count === 0 || this.#world.isTurnOf(player.id, CHOICE_PERIOD_TICKS);
    if (due) this.#rechoose(player, view);
    else this.#update(view);
    writeSection(frame, Section.Leaves, this.#leaves);
    writeSection(frame, Section.Metas, this.#metas);
    writeSection(frame, Section.States, this.#states);
    writeSection(frame, Section.Steps, this.#steps);
    frame.copy(this.#events.bytes, 0, this.#events.length);
  }

  #update(view: View): void {
    const { ids } = view;
    let kept = 0;
    for (let place = 0; place < view.count; place++) {
      const id = ids[place];
      const news = this.#encoder.newsOf(id);
      if (news !== News.None) this.#tell(id, news);
      if (news !== News.Gone) ids[kept++] = id;
    }
    view.count = kept;
  }

  #rechoose(player: Player, view: View): void {
    const { chosen } = this.#interest;
    const isNew = this.#isNew;
    this.#interest.choose(player, view);
    for (let place = 0; place < chosen.count; place++) isNew[chosen.idAt(place)] = 1;
    for (let place = 0; place < view.count; place++) {
      const id = view.ids[place];
      this.#tell(id, isNew[id] ? this.#encoder.newsOf(id) : News.Gone);
      isNew[id] = 0;
    }
    for (let place = 0; place < chosen.count; place++) {
      const id = view.ids[place] = chosen.idAt(place);
      if (isNew[id]) {
        this.#tell(id, this.#encoder.newsOf(id) & News.Events | News.Meta | News.State);
      }
      isNew[id] = 0;
    }
    view.count = chosen.count;
  }

  #tell(id: number, news: News): void {
    const { steps, states, metas, events } = this.#encoder;
    if (news & News.Step) this.#steps.copy(steps.bytes, id * STEP_BYTES, STEP_BYTES);
    if (news === News.Step) return;
    if (news & News.State) this.#states.copy(states.bytes, id * STATE_BYTES, STATE_BYTES);
    if (news & News.Meta) this.#metas.copy(metas[id].bytes, 0, metas[id].length);
    if (news & News.Events) this.#events.copy(events[id].bytes, 0, events[id].length);
    if (news & News.Gone) this.#leaves.u16(id);
  }
}
