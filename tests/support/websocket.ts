/** The bytes that a WebSocket client writes. */

import { Buffer } from "node:buffer";
import { subprotocolsFor } from "../../shared/protocol/mod.ts";

/** A header that is given as undefined is left out. */
export function upgradeRequest(
  ticket: string,
  headers: Record<string, string | undefined> = {},
): string {
  const lines = Object.entries({
    "Host": "channel",
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
    "Sec-WebSocket-Protocol": subprotocolsFor(ticket).join(", "),
    ...headers,
  }).filter(([, value]) => value !== undefined).map(([name, value]) => `${name}: ${value}\r\n`);
  return `GET / HTTP/1.1\r\n${lines.join("")}\r\n`;
}

/** `first` is the frame's first byte: 0x82 is a whole binary message. */
export function clientFrame(first: number, payload: ArrayLike<number> = []): Buffer {
  const { length } = payload;
  const mask = [0x37, 0xfa, 0x21, 0x3d];
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 255];
  const masked = Array.from(payload, (byte, at) => byte ^ mask[at % 4]);
  return Buffer.from([first, ...size, ...mask, ...masked]);
}
