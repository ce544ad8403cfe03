import { frameBytes, FrameReader, type FrameSink, Opcode, writeFrame } from "../frames.ts";
import { type Accept, type Link, type LinkHandler, NO_MESSAGE } from "../transport.ts";
import { output } from "./libc.ts";
import type { Reader, Socket } from "./socket.ts";

/** The status code 1000, for a normal closure. The protocol's `bye` gives the reason. */
const NORMAL_CLOSURE = Uint8Array.of(1000 >> 8, 1000 & 0xff);

/** WebSocket on a socket whose handshake is done. */
export class DirectLink implements Link, Reader, FrameSink {
  readonly #socket: Socket;
  readonly #frames = new FrameReader(this);
  readonly #handler: LinkHandler;

  constructor(socket: Socket, accept: Accept) {
    this.#socket = socket;
    socket.reader = this;
    this.#handler = accept(this);
  }

  send(bytes: Uint8Array): void {
    this.#sendFrame(Opcode.Binary, bytes);
  }

  close(): void {
    this.#sendFrame(Opcode.Close, NORMAL_CLOSURE);
    this.#socket.end();
  }

  unsentBytes(): number {
    return this.#socket.unsentBytes;
  }

  read(bytes: Uint8Array, start: number, end: number): void {
    this.#frames.read(bytes, start, end);
  }

  closed(): void {
    this.#handler.closed();
  }

  frame(opcode: Opcode, payload: Uint8Array): void {
    if (opcode === Opcode.Binary) return this.#handler.receive(payload);
    if (opcode === Opcode.Close) return this.close();
    if (opcode === Opcode.Ping) this.#sendFrame(Opcode.Pong, payload);
    this.#handler.pinged();
  }

  violation(): void {
    this.#handler.receive(NO_MESSAGE);
    this.close();
  }

  #sendFrame(opcode: Opcode, payload: Uint8Array): void {
    const length = frameBytes(payload.length);
    if (length <= output.length) {
      const start = this.#socket.reserve(length);
      if (start >= 0) writeFrame(output, start, opcode, payload);
    } else {
      const frame = new Uint8Array(length);
      writeFrame(frame, 0, opcode, payload);
      this.#socket.write(frame);
    }
  }
}
