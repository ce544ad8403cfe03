import { ticksOf } from "../../../shared/constants.ts";
import { NOBODY } from "../../../shared/entity.ts";
import { MAX_ENTITIES } from "./components.ts";

/** So that a late click on a removed entity can't select a new one with its id. */
const REUSE_DELAY_TICKS = ticksOf(5);

/** Hands out entity ids. Freed ones wait in a ring, oldest first, and are used before new ones. */
export class Ids {
  private readonly freed: Uint16Array;
  private readonly restsUntil: Float64Array;
  private oldest = 0;
  private freedCount = 0;
  private fresh = 1;

  constructor(capacity: number = MAX_ENTITIES) {
    this.freed = new Uint16Array(capacity);
    this.restsUntil = new Float64Array(capacity);
  }

  get inUse(): number {
    return this.fresh - 1 - this.freedCount;
  }

  /** Every id that was ever handed out is below this. */
  get limit(): number {
    return this.fresh;
  }

  /** `NOBODY` when all are in use or were freed too recently. */
  take(tick: number): number {
    if (!this.hasRested(tick)) return this.hasFree(tick) ? this.fresh++ : NOBODY;
    const id = this.freed[this.oldest];
    this.oldest = (this.oldest + 1) % this.freed.length;
    this.freedCount--;
    return id;
  }

  hasFree(tick: number): boolean {
    return this.fresh < this.freed.length || this.hasRested(tick);
  }

  free(id: number, tick: number): void {
    this.restsUntil[id] = tick + REUSE_DELAY_TICKS;
    this.freed[(this.oldest + this.freedCount++) % this.freed.length] = id;
  }

  private hasRested(tick: number): boolean {
    return this.freedCount > 0 && this.restsUntil[this.freed[this.oldest]] <= tick;
  }
}
