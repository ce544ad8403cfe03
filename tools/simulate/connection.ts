import type { Channel } from "../../channel/channel.ts";
import type { Session } from "../../channel/net/session.ts";
import { InputSender } from "../../client/net/input_sender.ts";
import { Game, type Input } from "../../client/net/mod.ts";
import { TICK_SECONDS } from "../../shared/constants.ts";
import { type ClientMessage, encodeClientMessage } from "../../shared/protocol/mod.ts";

/** A client's connection. Like TCP, it can hold bytes up either way, but loses none in between. */
export class SimulatedConnection {
  readonly game: Game;
  readonly session: Session;
  /** The ticks until which nothing gets to the channel, and to the client. */
  upStalledUntil = 0;
  downStalledUntil = 0;
  readonly #input = new InputSender();
  readonly #up: Uint8Array[] = [];
  readonly #down: Uint8Array[] = [];

  constructor(private readonly channel: Channel, characterId: number) {
    this.game = new Game(() => channel.world.tick * TICK_SECONDS * 1000);
    this.session = channel.connect({
      send: (frame) => this.#down.push(frame.slice()),
      close(): void {},
      unsentBytes: () => this.#down.reduce((sum, { length }) => sum + length, 0),
    }, characterId);
  }

  /** Whether the client has read all that it was sent. */
  get isCurrent(): boolean {
    return this.#down.length === 0;
  }

  readonly send = (message: ClientMessage): void => this.sendBytes(encodeClientMessage(message));

  sendBytes(bytes: Uint8Array): void {
    this.#up.push(bytes);
  }

  hold(input: Input): void {
    this.#input.set(input);
  }

  /** Call before each tick. */
  deliverToChannel(): void {
    const input = this.game.place && this.#input.poll(this.game.nowMs(), this.game.tick);
    if (input) this.send(input);
    if (this.channel.world.tick < this.upStalledUntil) return;
    for (const bytes of this.#up.splice(0)) this.session.receive(bytes);
  }

  /** Call after each tick. */
  deliverToClient(): void {
    if (this.channel.world.tick < this.downStalledUntil) return;
    for (const frame of this.#down.splice(0)) this.game.receive(frame);
  }
}
