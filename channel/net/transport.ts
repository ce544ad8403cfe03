/** All that the channel knows of sockets. */

/** One open WebSocket. */
export interface Link {
  /** The bytes may be overwritten as soon as this returns. */
  send(bytes: Uint8Array<ArrayBuffer>): void;
  close(): void;
  /** What was sent and the operating system has not taken. */
  readonly unsentBytes: number;
}

export interface LinkHandler {
  /** A text message arrives as no bytes. */
  receive(bytes: Uint8Array): void;
  /** The other end closed it, or it broke. */
  closed(): void;
}

/** Redeems a ticket before the upgrade. A good one gives the function that takes the open link. */
export type Gate = (ticket: string) => Promise<((link: Link) => LinkHandler) | undefined>;

export interface Listener {
  close(): Promise<void>;
}

/** Rejects with `Deno.errors.AddrInUse` if the port is taken. */
export type Transport = (address: { host: string; port: number }, gate: Gate) => Promise<Listener>;
