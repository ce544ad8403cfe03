import type { Channel } from "../../channel/channel.ts";
import type { Session } from "../../channel/net/session.ts";
import { InputSender } from "../../client/net/input_sender.ts";
import { Game, type Input } from "../../client/net/mod.ts";
import { TICK_SECONDS } from "../../shared/constants.ts";
import { type ClientMessage, encodeClientMessage } from "../../shared/protocol/mod.ts";

/** A client whose socket is a function call, and whose clock by default is the world's tick. */
export class Visitor {
  readonly game: Game;
  readonly session: Session;
  /** The last frame that it was sent, and all the bytes so far. */
  frame: Uint8Array = new Uint8Array();
  bytes = 0;
  /** While set, it sends no input frame and so acknowledges nothing. */
  mute = false;
  readonly #input = new InputSender();

  constructor(
    channel: Channel,
    readonly characterId: number,
    nowMs = (): number => channel.world.tick * TICK_SECONDS * 1000,
  ) {
    this.game = new Game(nowMs);
    this.session = channel.connect({
      send: (frame) => this.receive(frame.slice()),
      close(): void {},
      unsentBytes: () => this.unreadBytes(),
    }, characterId);
  }

  get id(): number {
    return this.game.selfId;
  }

  readonly send = (message: ClientMessage): void => this.sendBytes(encodeClientMessage(message));

  sendBytes(bytes: Uint8Array): void {
    this.session.receive(bytes);
  }

  hold(input: Partial<Input>): void {
    this.#input.set({ move: 0, aim: 0, jump: false, ...input });
  }

  sendDueInput(): void {
    const frame = this.mute ? undefined : this.#input.poll(this.game.nowMs(), this.game.tick);
    if (frame) this.send(frame);
  }

  protected receive(frame: Uint8Array): void {
    this.frame = frame;
    this.bytes += frame.length;
    this.game.receive(frame);
  }

  protected unreadBytes(): number {
    return 0;
  }
}
