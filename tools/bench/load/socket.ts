/**
 * Just enough of a WebSocket client to load a server cheaply. An ordinary client costs as much as
 * the server does, mostly in waking up for every message. This one can be left to read in batches.
 */

import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { Opcode } from "../../../channel/net/transports/frames.ts";
import { connect, type Connection } from "./connection.ts";

const FINAL = 0x80;
const MASKED = 0x80;

/** Longer messages have a longer header, and no player's message needs one. */
const MAX_SENT_BYTES = 125;
const FIRST_BUFFER_BYTES = 16 * 1024;
const MAX_BUFFER_BYTES = 1024 * 1024;

export class LoadSocket {
  /** All that the server has written, WebSocket headers included. */
  bytesRead = 0;
  /** Why the connection is over, once it is. */
  ending?: string;
  #buffer = new Uint8Array(FIRST_BUFFER_BYTES);
  #length = 0;
  #wake?: () => void;

  private constructor(private readonly connection: Connection) {}

  /** One that `isLazy` may be slow to notice a message. */
  static async open(
    url: URL,
    protocols: readonly string[] = [],
    { isLazy = false } = {},
  ): Promise<LoadSocket> {
    const socket = new LoadSocket(await connect(url, isLazy));
    await socket.#shakeHands(url, protocols);
    return socket;
  }

  /** Hands over each message until `isDone`, for a handshake. Rejects if the connection ends. */
  async readUntil(receive: (message: Uint8Array) => void, isDone: () => boolean): Promise<void> {
    for (this.#deliver(receive); !isDone(); this.#deliver(receive)) {
      if (this.ending !== undefined) throw new Error(`a player was turned away (${this.ending})`);
      await this.#read();
    }
  }

  /** Hands over each message until the end. While `isLazy`, it reads only when woken. */
  async listen(receive: (message: Uint8Array) => void, isLazy: () => boolean): Promise<void> {
    try {
      while (this.ending === undefined) {
        const mayHaveMore = this.#length === this.#buffer.length;
        this.#deliver(receive);
        if (isLazy() && !mayHaveMore) await new Promise<void>((resolve) => this.#wake = resolve);
        await this.#read();
      }
    } catch (error) {
      this.close(error instanceof Error ? error.message : String(error));
    }
  }

  wake(): void {
    this.#wake?.();
    this.#wake = undefined;
  }

  send(message: Uint8Array, opcode: Opcode = Opcode.Binary): void {
    if (this.ending !== undefined) return;
    if (message.length > MAX_SENT_BYTES) throw new RangeError("The message is too long to send.");
    // From a pool: memory of its own for each frame would be most of the generator's work.
    const frame = Buffer.allocUnsafe(6 + message.length);
    frame[0] = FINAL | opcode;
    frame[1] = MASKED | message.length;
    // A mask of zeros would let the server skip work that browsers make it do.
    for (let place = 2; place < 6; place++) frame[place] = 1 + Math.random() * 255;
    for (let place = 0; place < message.length; place++) {
      frame[6 + place] = message[place] ^ frame[2 + (place & 3)];
    }
    this.connection.write(frame).then(
      (written) => written < frame.length && this.close("the server stopped reading"),
      (error) => this.close(error.message),
    );
  }

  close(reason: string): void {
    if (this.ending !== undefined) return;
    this.ending = reason;
    this.connection.close();
    this.wake();
  }

  async #shakeHands(url: URL, protocols: readonly string[]): Promise<void> {
    const request = [
      `GET ${url.pathname}${url.search} HTTP/1.1`,
      `Host: ${url.host}`,
      "Upgrade: websocket",
      "Connection: Upgrade",
      "Sec-WebSocket-Version: 13",
      `Sec-WebSocket-Key: ${randomBytes(16).toString("base64")}`,
      ...protocols.length > 0 ? [`Sec-WebSocket-Protocol: ${protocols.join(", ")}`] : [],
    ];
    await this.connection.write(new TextEncoder().encode(request.join("\r\n") + "\r\n\r\n"));
    let answer = "";
    while (!answer.includes("\r\n\r\n")) {
      await this.#read();
      answer = new TextDecoder("latin1").decode(this.#buffer.subarray(0, this.#length));
    }
    if (!answer.startsWith("HTTP/1.1 101")) {
      this.close("refused");
      throw new Error(`the server refused a connection: ${answer.split("\r\n")[0]}`);
    }
    this.#consume(answer.indexOf("\r\n\r\n") + 4);
  }

  async #read(): Promise<void> {
    if (this.#length === this.#buffer.length) {
      if (this.#length >= MAX_BUFFER_BYTES) throw new Error("the server sent too long a message");
      const larger = new Uint8Array(2 * this.#length);
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    const count = await this.connection.read(this.#buffer.subarray(this.#length));
    if (count === null) throw new Error("the server closed the connection");
    this.#length += count;
    this.bytesRead += count;
  }

  #deliver(receive: (message: Uint8Array) => void): void {
    const bytes = this.#buffer;
    let start = 0;
    while (start + 2 <= this.#length) {
      const short = bytes[start + 1];
      const body = start + (short < 126 ? 2 : short === 126 ? 4 : 10);
      if (body > this.#length) break;
      let length = short < 126 ? short : 0;
      for (let place = start + 2; place < body; place++) length = length * 256 + bytes[place];
      if (body + length > this.#length) break;

      const message = bytes.subarray(body, body + length);
      if (bytes[start] === (FINAL | Opcode.Binary)) receive(message);
      else if (bytes[start] === (FINAL | Opcode.Ping)) this.send(message, Opcode.Pong);
      else if (bytes[start] === (FINAL | Opcode.Close)) throw new Error("the server said goodbye");
      start = body + length;
    }
    this.#consume(start);
  }

  #consume(count: number): void {
    this.#buffer.copyWithin(0, count, this.#length);
    this.#length -= count;
  }
}
