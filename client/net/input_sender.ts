import { NO_HEADING } from "../../shared/heading.ts";
import { type ClientMessage, JUMP_BUTTON } from "../../shared/protocol/mod.ts";

/** The least time between frames: a tick, less a little for timers that fire early. */
const CHANGE_INTERVAL_MS = 30;
const REPEAT_INTERVAL_MS = 200;

/** What the player holds down. Both directions are headings. */
export interface Input {
  readonly move: number;
  readonly aim: number;
  readonly jump: boolean;
}

/**
 * Decides when an input frame is due: on change at up to 30 Hz, and otherwise 5 times a second.
 * A change of aim has no effect on play, so it waits for the next frame.
 */
export class InputSender {
  #input: Input = { move: NO_HEADING, aim: NO_HEADING, jump: false };
  /** Keeps a tap that is shorter than a tick. */
  #jumped = false;
  #changed = false;
  #seq = 0;
  #sentMs = -Infinity;

  set(input: Input): void {
    const last = this.#input;
    this.#changed ||= input.move !== last.move || input.jump !== last.jump;
    this.#jumped ||= input.jump;
    this.#input = { ...input };
  }

  /** The frame to send now, if one is due. */
  poll(nowMs: number, ack: number): ClientMessage | undefined {
    const intervalMs = this.#changed ? CHANGE_INTERVAL_MS : REPEAT_INTERVAL_MS;
    if (nowMs - this.#sentMs < intervalMs) return undefined;
    const { move, aim, jump } = this.#input;
    const buttons = this.#jumped || jump ? JUMP_BUTTON : 0;
    // After a tap, its release is still to be sent.
    this.#changed = this.#jumped && !jump;
    this.#jumped = false;
    this.#sentMs = nowMs;
    this.#seq = this.#seq + 1 & 0xffff;
    return { type: "input", seq: this.#seq, move, aim, buttons, ack };
  }
}
