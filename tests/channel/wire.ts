/** A WebSocket client by hand, for bytes that no ordinary client would write. */

import { Buffer } from "node:buffer";
import { once } from "node:events";
import { connect } from "node:net";
import { until } from "../support/wait.ts";

export class Wire {
  /** The HTTP answer's head, once it has come. */
  head;
  /** Each as `[first byte, payload]`. */
  frames = [];
  isClosed = false;
  #unread = Buffer.alloc(0);

  static async open(port, options = {}) {
    const wire = new Wire();
    wire.socket = connect({ port, host: "127.0.0.1", noDelay: true, ...options });
    wire.socket.on("data", (bytes) => wire.#read(bytes)).on("error", () => {});
    wire.socket.on("close", () => wire.isClosed = true);
    await once(wire.socket, "connect");
    return wire;
  }

  /** Resolves when the system has taken the bytes, or with the error if the connection is over. */
  write(bytes) {
    return new Promise((resolve) => this.socket.write(bytes, resolve));
  }

  /** Gives the answer's status, or nothing if the connection ends without one. */
  async ask(request) {
    this.head = undefined;
    await this.write(request);
    await until(() => this.head || this.isClosed, { everyMs: 2 });
    return this.head && Number(this.head.split(" ")[1]);
  }

  [Symbol.dispose]() {
    this.socket.destroy();
  }

  #read(bytes) {
    let unread = Buffer.concat([this.#unread, bytes]);
    const headEnd = unread.indexOf("\r\n\r\n");
    if (!this.head && headEnd >= 0) {
      this.head = unread.toString("latin1", 0, headEnd);
      unread = unread.subarray(headEnd + 4);
    }
    while (this.head?.startsWith("HTTP/1.1 101") && unread.length >= 2) {
      const start = { 126: 4, 127: 10 }[unread[1]] ?? 2;
      if (unread.length < start) break;
      const length = start === 2
        ? unread[1]
        : start === 4
        ? unread.readUInt16BE(2)
        : Number(unread.readBigUInt64BE(2));
      if (unread.length < start + length) break;
      this.frames.push([unread[0], unread.subarray(start, start + length)]);
      unread = unread.subarray(start + length);
    }
    this.#unread = this.head && !this.head.startsWith("HTTP/1.1 101") ? Buffer.alloc(0) : unread;
  }
}
