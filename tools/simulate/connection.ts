import { Visitor } from "../rig/visitor.ts";

/** A client's connection. Like TCP, it can hold bytes up either way, but loses none in between. */
export class SimulatedConnection extends Visitor {
  /** The ticks until which nothing gets to the channel, and to the client. */
  upStalledUntil = 0;
  downStalledUntil = 0;

  readonly #up: Uint8Array[] = [];
  readonly #down: Uint8Array[] = [];

  /** Whether the client has read all that it was sent. */
  get isCurrent(): boolean {
    return this.#down.length === 0;
  }

  override sendBytes(bytes: Uint8Array): void {
    this.#up.push(bytes);
  }

  /** Call before each tick. */
  deliverToChannel(tick: number): void {
    if (this.game.place) this.sendDueInput();
    if (tick >= this.upStalledUntil) {
      for (const bytes of this.#up.splice(0)) super.sendBytes(bytes);
    }
  }

  /** Call after each tick. */
  deliverToClient(tick: number): void {
    if (tick >= this.downStalledUntil) {
      for (const frame of this.#down.splice(0)) super.receive(frame);
    }
  }

  protected override receive(frame: Uint8Array): void {
    this.#down.push(frame);
  }

  protected override unreadBytes(): number {
    return this.#down.reduce((sum, { length }) => sum + length, 0);
  }
}
