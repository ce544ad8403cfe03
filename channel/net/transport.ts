/** All that the channel knows of sockets. */

/** One open WebSocket. */
export interface Link {
  /** The bytes may be overwritten as soon as this returns. */
  send(bytes: Uint8Array<ArrayBuffer>): void;
  close(): void;
  /** What was sent and the operating system has not taken. */
  unsentBytes(): number;
}

export interface LinkHandler {
  /** A text message arrives as no bytes. */
  receive(bytes: Uint8Array): void;
  /** The other end closed it, or it broke. */
  closed(): void;
}

export type Accept = (link: Link) => LinkHandler;

/** Answered over HTTP, in place of the upgrade. */
export interface Refusal {
  readonly status: number;
  readonly reason: string;
}

/** Decides on a request before its upgrade. `peer` is the socket's address. It never rejects. */
export type Gate = (request: Request, peer: string) => Promise<Accept | Refusal>;

export interface Listener {
  close(): Promise<void>;
}

/** Rejects with `Deno.errors.AddrInUse` if the port is taken. */
export type Transport = (address: { host: string; port: number }, gate: Gate) => Promise<Listener>;
