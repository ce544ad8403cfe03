import { ticksOf } from "../../../shared/constants.ts";
import { NOBODY } from "../../../shared/entity.ts";
import { MAX_ENTITIES } from "./components.ts";

/** So that a late click on a removed entity can't select a new one with its id. */
const REUSE_DELAY_TICKS = ticksOf(5);

/** Hands out entity ids. Freed ones wait in a ring, oldest first, and are used before new ones. */
export class Ids {
  private readonly freed = new Uint16Array(MAX_ENTITIES);
  private readonly restsUntil = new Float64Array(MAX_ENTITIES);
  private oldest = 0;
  private freedCount = 0;
  private fresh = 1;

  get inUse(): number {
    return this.fresh - 1 - this.freedCount;
  }

  /** Every id that was ever handed out is below this. */
  get limit(): number {
    return this.fresh;
  }

  /** `NOBODY` when all are in use or were freed too recently. */
  take(tick: number): number {
    const id = this.freed[this.oldest];
    if (this.freedCount > 0 && this.restsUntil[id] <= tick) {
      this.oldest = (this.oldest + 1) % MAX_ENTITIES;
      this.freedCount--;
      return id;
    }
    return this.fresh < MAX_ENTITIES ? this.fresh++ : NOBODY;
  }

  free(id: number, tick: number): void {
    this.restsUntil[id] = tick + REUSE_DELAY_TICKS;
    this.freed[(this.oldest + this.freedCount++) % MAX_ENTITIES] = id;
  }
}
