import { frameBytes, FrameReader, Opcode, writeFrame } from "../frames.ts";
import type { Handshake } from "../handshake.ts";
import { type Link, type LinkHandler, NO_MESSAGE } from "../transport.ts";
import { output } from "./libc.ts";
import type { Reader, Socket } from "./sockets.ts";

/** The status code 1000, for a normal closure. The protocol's `bye` gives the reason. */
const NORMAL_CLOSURE = Uint8Array.of(1000 >> 8, 1000 & 0xff);

/** WebSocket on a socket whose handshake is done. */
export class DirectLink extends FrameReader implements Link, Reader {
  readonly #socket: Socket;
  readonly #handler: LinkHandler;
  readonly closed: () => void;

  constructor(socket: Socket, open: Handshake["open"]) {
    super();
    this.#socket = socket;
    socket.reader = this;
    ({ handler: this.#handler, closed: this.closed } = open(this));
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

  protected frame(opcode: Opcode, payload: Uint8Array): void {
    if (opcode === Opcode.Binary) return this.#handler.receive(payload);
    if (opcode === Opcode.Close) return this.close();
    if (opcode === Opcode.Ping) this.#sendFrame(Opcode.Pong, payload);
    this.#handler.pinged();
  }

  protected violation(): void {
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
