/**
 * TCP sockets that never block, through Linux's libc. This is the only code in Ilha with FFI.
 *
 * It needs the permission only while it loads. libc reads and writes nothing but the buffers of
 * this module, and is never given a range beyond them.
 */

import { isIPv6 } from "node:net";
import util from "node:util";

const libc = Deno.dlopen("libc.so.6", {
  socket: { parameters: ["i32", "i32", "i32"], result: "i32" },
  setsockopt: { parameters: ["i32", "i32", "i32", "buffer", "u32"], result: "i32" },
  bind: { parameters: ["i32", "buffer", "u32"], result: "i32" },
  connect: { parameters: ["i32", "buffer", "u32"], result: "i32" },
  listen: { parameters: ["i32", "i32"], result: "i32" },
  accept4: { parameters: ["i32", "buffer", "buffer", "i32"], result: "i32" },
  // These two take an address as a number, so that it can be inside a buffer. They return a
  // `ssize_t`, whose low half holds any count here.
  recv: { parameters: ["i32", "usize", "usize", "i32"], result: "i32" },
  send: { parameters: ["i32", "usize", "usize", "i32"], result: "i32" },
  shutdown: { parameters: ["i32", "i32"], result: "i32" },
  close: { parameters: ["i32"], result: "i32" },
  epoll_create1: { parameters: ["i32"], result: "i32" },
  epoll_ctl: { parameters: ["i32", "i32", "i32", "buffer"], result: "i32" },
  epoll_wait: { parameters: ["i32", "buffer", "i32", "i32"], result: "i32" },
  inet_pton: { parameters: ["i32", "buffer", "buffer"], result: "i32" },
  inet_ntop: { parameters: ["i32", "buffer", "buffer", "u32"], result: "pointer" },
  if_nametoindex: { parameters: ["buffer"], result: "u32" },
  __errno_location: { parameters: [], result: "pointer" },
}).symbols;

// The same on x86-64 and on 64-bit Arm, both little-endian.
const AF_INET = 2;
const AF_INET6 = 10;
const SOCK_STREAM = 1;
const NONBLOCK = 0x800;
const CLOEXEC = 0x80000;
const SOL_SOCKET = 1;
const SO_REUSEADDR = 2;
const IPPROTO_TCP = 6;
const TCP_NODELAY = 1;
const MSG_NOSIGNAL = 0x4000;
const SHUT_WR = 1;
const EPOLL_CTL_ADD = 1;
const EPOLLIN = 0x1;
const EPOLLERR = 0x8;
const EPOLLHUP = 0x10;
const EADDRINUSE = 98;

/** `struct epoll_event` is a u32 of events and a u64 of ours. Only x86-64 packs them. */
const EVENT_WORDS = { x86_64: 3, aarch64: 4 }[Deno.build.arch];
const EVENT_DATA_WORD = EVENT_WORDS - 2;

/** `struct sockaddr_in6` is the longer. Both begin with the family, and the port in big-endian. */
const ADDRESS_BYTES = 28;
const ADDRESS_OFFSETS: Readonly<Record<number, number>> = { [AF_INET]: 4, [AF_INET6]: 8 };
const SCOPE_OFFSET = 24;
const ADDRESS_TEXT_BYTES = 46;

/** What `receive` fills, and what `send` takes from. */
export const input: Uint8Array<ArrayBuffer> = new Uint8Array(64 * 1024);
export const output: Uint8Array<ArrayBuffer> = new Uint8Array(1024 * 1024);
const INPUT_ADDRESS = Deno.UnsafePointer.value(Deno.UnsafePointer.of(input));
const OUTPUT_ADDRESS = Deno.UnsafePointer.value(Deno.UnsafePointer.of(output));

/** Read only to explain a failure to start. V8 may change it between a call and our reading. */
const errno = new Int32Array(Deno.UnsafePointerView.getArrayBuffer(libc.__errno_location()!, 4));

const ON = Int32Array.of(1);

function check(call: string, result: number): number {
  if (result >= 0) return result;
  const [code] = errno;
  const message = `${call}: ${util.getSystemErrorMessage(-code)}`;
  throw code === EADDRINUSE ? new Deno.errors.AddrInUse(message) : new Error(message);
}

function cString(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(`${text}\0`);
}

function socketAddress(address: string, port: number): Uint8Array<ArrayBuffer> {
  const family = isIPv6(address) ? AF_INET6 : AF_INET;
  const [host, scope] = address.split("%");
  const bytes = new Uint8Array(ADDRESS_BYTES);
  const fields = new DataView(bytes.buffer);
  fields.setUint16(0, family, true);
  fields.setUint16(2, port);
  if (libc.inet_pton(family, cString(host), bytes.subarray(ADDRESS_OFFSETS[family])) !== 1) {
    throw new Error(`${address} is not an IP address`);
  }
  if (scope) fields.setUint32(SCOPE_OFFSET, +scope || libc.if_nametoindex(cString(scope)), true);
  return bytes;
}

function openSocket([family]: Uint8Array): number {
  const fd = check("socket", libc.socket(family, SOCK_STREAM | NONBLOCK | CLOEXEC, 0));
  // A listener's sockets inherit this.
  libc.setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, ON, ON.byteLength);
  return fd;
}

/** Begins to connect to a numeric address. The load generator uses it, and no channel does. */
export function connect(address: string, port: number): number {
  const bytes = socketAddress(address, port);
  const fd = openSocket(bytes);
  libc.connect(fd, bytes, bytes.length);
  return fd;
}

/** Listens on a numeric address, and gives the descriptor. */
export function listen(address: string, port: number, backlog: number): number {
  const bytes = socketAddress(address, port);
  const fd = openSocket(bytes);
  try {
    check("setsockopt", libc.setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, ON, ON.byteLength));
    check("bind", libc.bind(fd, bytes, bytes.length));
    check("listen", libc.listen(fd, backlog));
    return fd;
  } catch (error) {
    close(fd);
    throw error;
  }
}

const peer = new Uint8Array(ADDRESS_BYTES);

/** The next connection that waits, if there is one and a descriptor for it. */
export function accept(listener: number): { fd: number; address: string } | undefined {
  const fd = libc.accept4(listener, peer, Uint32Array.of(peer.length), NONBLOCK | CLOEXEC);
  if (fd < 0) return undefined;
  const [family] = peer;
  const text = new Uint8Array(ADDRESS_TEXT_BYTES);
  libc.inet_ntop(family, peer.subarray(ADDRESS_OFFSETS[family]), text, text.length);
  return { fd, address: new TextDecoder().decode(text.subarray(0, text.indexOf(0))) };
}

function checkRange(buffer: Uint8Array, start: number, length: number): void {
  if (start >= 0 && length > 0 && start + length <= buffer.length) return;
  throw new RangeError(`${length} bytes at ${start} are outside a socket buffer`);
}

/** Reads into `input`. Gives the count, 0 at the end of the stream, or -1 if it read nothing. */
export function receive(fd: number, start: number, length: number): number {
  checkRange(input, start, length);
  return libc.recv(fd, INPUT_ADDRESS + BigInt(start), BigInt(length), 0);
}

/** Writes from `output`, and gives how much was taken. A `Poller` reports a broken socket. */
export function send(fd: number, start: number, length: number): number {
  checkRange(output, start, length);
  return Math.max(0, libc.send(fd, OUTPUT_ADDRESS + BigInt(start), BigInt(length), MSG_NOSIGNAL));
}

/** Ends our half of the stream, after what was sent. */
export function shutDown(fd: number): void {
  libc.shutdown(fd, SHUT_WR);
}

export function close(fd: number): void {
  libc.close(fd);
}

/** Tells which sockets have something to read, without waiting. A closed one is forgotten. */
export class Poller {
  readonly #fd = check("epoll_create1", libc.epoll_create1(CLOEXEC));
  readonly #events: Int32Array<ArrayBuffer>;

  constructor(maxSockets: number) {
    this.#events = new Int32Array(maxSockets * EVENT_WORDS);
  }

  /** False if the system has no room to watch another. */
  add(fd: number): boolean {
    const event = new Int32Array(EVENT_WORDS);
    event[0] = EPOLLIN;
    event[EVENT_DATA_WORD] = fd;
    return libc.epoll_ctl(this.#fd, EPOLL_CTL_ADD, fd, event) === 0;
  }

  poll(onReady: (fd: number, isBroken: boolean) => void): void {
    const events = this.#events;
    const count = libc.epoll_wait(this.#fd, events, events.length / EVENT_WORDS, 0);
    for (let at = 0; at < count * EVENT_WORDS; at += EVENT_WORDS) {
      onReady(events[at + EVENT_DATA_WORD], (events[at] & (EPOLLERR | EPOLLHUP)) !== 0);
    }
  }

  close(): void {
    close(this.#fd);
  }
}
