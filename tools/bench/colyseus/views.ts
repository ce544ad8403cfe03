/** Keeps each client's `StateView` to the entities that an Ilha channel would choose for it. */

import type { StateView } from "@colyseus/schema";
import { CHOICE_PERIOD_TICKS, Interest } from "../../../channel/net/interest.ts";
import { MAX_ENTITIES, type Player, type World } from "../../../channel/sim/mod.ts";
import type { Report } from "../load/reporter.ts";
import { describe, type Entity, type IslandState, mirror } from "./state.ts";

/** Only what somebody sees is in the state, so Colyseus tracks no change that it won't send. */
export class Views {
  readonly #interest: Interest;
  readonly #entities = new Map<number, Entity>();
  readonly #watchers = new Uint16Array(MAX_ENTITIES);
  readonly #isNew = new Uint8Array(MAX_ENTITIES);

  constructor(private readonly world: World, private readonly state: IslandState) {
    this.#interest = new Interest(world);
  }

  of(viewer: number): Uint16Array {
    return this.#interest.views.of(viewer);
  }

  mirrorAll(report: Report): void {
    for (const [id, entity] of this.#entities) {
      report.inView += this.#watchers[id];
      if (mirror(this.world, id, entity)) report.changed += this.#watchers[id];
    }
  }

  refresh(player: Player, stateView: StateView): void {
    if (!this.world.isTurnOf(player.id, CHOICE_PERIOD_TICKS)) return;
    const { chosen, views } = this.#interest;
    const isNew = this.#isNew;
    this.#interest.choose(player);
    for (let place = 0; place < chosen.count; place++) isNew[chosen.idAt(place)] = 1;
    for (const id of views.of(player.id)) {
      if (!isNew[id]) this.#hide(id, stateView);
      isNew[id] = 0;
    }
    views.counts[player.id] = chosen.count;
    const ids = views.of(player.id);
    for (let place = 0; place < chosen.count; place++) {
      const id = ids[place] = chosen.idAt(place);
      if (isNew[id]) this.#show(id, stateView);
      isNew[id] = 0;
    }
  }

  #show(id: number, stateView: StateView): void {
    if (this.#watchers[id]++ === 0) {
      const entity = describe(this.world, id);
      this.#entities.set(id, entity);
      this.state.entities.set(String(id), entity);
    }
    stateView.add(this.#entities.get(id)!);
  }

  #hide(id: number, stateView: StateView): void {
    stateView.remove(this.#entities.get(id)!);
    if (--this.#watchers[id] > 0) return;
    this.#entities.delete(id);
    this.state.entities.delete(String(id));
  }
}
