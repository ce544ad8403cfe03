import { Buffer } from "node:buffer";
import { Duplex } from "node:stream";
import type { Socket } from "./sockets.ts";

/** More than any handshake: `node:http` takes 16 KiB of headers. */
const MAX_BYTES = 32 * 1024;

/** A socket as a Node stream, so that libraries can do its handshake. */
export class SocketStream extends Duplex {
  readonly remoteAddress: string;
  #socket?: Socket;
  #bytesRead = 0;

  constructor(socket: Socket, remoteAddress: string) {
    super();
    this.remoteAddress = remoteAddress;
    this.#socket = socket;
    socket.reader = {
      read: (bytes, start, end) => {
        if ((this.#bytesRead += end - start) > MAX_BYTES) this.destroy();
        else this.push(Buffer.from(bytes.subarray(start, end)));
      },
      closed: () => this.destroy(),
    };
  }

  /** Ends the stream, and gives the socket back open, with what came that nobody has read. */
  detach(): { socket: Socket; unread: Uint8Array } {
    const socket = this.#socket!;
    const unread = this.removeAllListeners("data").read() ?? new Uint8Array();
    this.#socket = undefined;
    this.destroy();
    return { socket, unread };
  }

  override _read(): void {}

  override _write(bytes: Buffer, _encoding: string, done: () => void): void {
    this.#socket?.write(bytes);
    done();
  }

  override _final(done: () => void): void {
    this.#socket?.end();
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#socket?.close();
    done(error);
  }
}
