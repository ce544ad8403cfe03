/** Writes what one player must hear of entities this tick: who left, who came, and what changed. */

import { AOI_MAX_ENTITIES } from "../../shared/constants.ts";
import {
  Section,
  STATE_BYTES,
  STEP_BYTES,
  Writer,
  writeSection,
} from "../../shared/protocol/mod.ts";
import { MAX_ENTITIES, type Player, type World } from "../sim/mod.ts";
import { EntityEncoder, News } from "./entity_encoder.ts";
import { CHOICE_PERIOD_TICKS, Interest, type View } from "./interest.ts";

export class Snapshots {
  readonly #world: World;
  readonly #encoder: EntityEncoder;
  readonly #interest: Interest;
  readonly #leaves = new Writer();
  readonly #metas = new Writer();
  readonly #states = new Writer();
  /** Has room for a whole view, so its buffer never changes. */
  readonly #steps = new Writer(AOI_MAX_ENTITIES * STEP_BYTES);
  readonly #stepWords = new DataView(this.#steps.bytes.buffer);
  readonly #events = new Writer();
  /** Those in a view of whom there is more to tell than a step. */
  readonly #notable = new Uint16Array(AOI_MAX_ENTITIES);
  /** 1 for the chosen who are not known to be in the view already. All zero between calls. */
  readonly #isNew = new Uint8Array(MAX_ENTITIES);

  constructor(world: World) {
    this.#world = world;
    this.#encoder = new EntityEncoder(world);
    this.#interest = new Interest(world);
  }

  /** Call after each step, and then `write` for every player. */
  beginTick(): void {
    this.#encoder.encodeAll();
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
    frame.append(this.#events);
  }

  /**
   * The hottest loop of the channel. Whether an entity stepped is a coin toss to the processor, so
   * nothing here branches on it: each is written down, and kept only if the count then moves on.
   */
  #update(view: View): void {
    const { ids, count } = view;
    const { news, steps } = this.#encoder;
    const stepWords = this.#stepWords;
    const notable = this.#notable;
    let stepBytes = 0;
    let notableCount = 0;
    for (let place = 0; place < count; place++) {
      const id = ids[place];
      const its = news[id];
      stepWords.setInt32(stepBytes, steps[id], true);
      stepBytes += (its & News.Step) * STEP_BYTES;
      notable[notableCount] = id;
      notableCount += (News.Step - its) >>> 31;
    }
    this.#steps.length = stepBytes;
    for (let place = 0; place < notableCount; place++) {
      this.#tellMore(notable[place], news[notable[place]]);
    }
    if (this.#leaves.length > 0) this.#forgetTheGone(view);
  }

  #forgetTheGone(view: View): void {
    const { ids, count } = view;
    view.count = 0;
    for (let place = 0; place < count; place++) {
      if (this.#encoder.news[ids[place]] !== News.Gone) ids[view.count++] = ids[place];
    }
  }

  #rechoose(player: Player, view: View): void {
    const { chosen } = this.#interest;
    const { news } = this.#encoder;
    const isNew = this.#isNew;
    this.#interest.choose(player, view);
    for (let place = 0; place < chosen.count; place++) isNew[chosen.idAt(place)] = 1;
    for (let place = 0; place < view.count; place++) {
      const id = view.ids[place];
      this.#tell(id, isNew[id] ? news[id] : News.Gone);
      isNew[id] = 0;
    }
    for (let place = 0; place < chosen.count; place++) {
      const id = view.ids[place] = chosen.idAt(place);
      if (isNew[id]) {
        this.#tell(id, news[id] & News.Events | News.Meta | News.State);
      }
      isNew[id] = 0;
    }
    view.count = chosen.count;
  }

  #tell(id: number, news: News): void {
    if (news & News.Step) this.#steps.u32(this.#encoder.steps[id]);
    if (news > News.Step) this.#tellMore(id, news);
  }

  #tellMore(id: number, news: News): void {
    const { states, metas, events } = this.#encoder;
    if (news & News.State) this.#states.append(states, id * STATE_BYTES, STATE_BYTES);
    if (news & News.Meta) this.#metas.append(metas[id]);
    if (news & News.Events) this.#events.append(events[id]);
    if (news & News.Gone) this.#leaves.u16(id);
  }
}
