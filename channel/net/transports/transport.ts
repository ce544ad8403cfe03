/** The interface that every transport implements. */

/** One open WebSocket. */
export interface Link {
  /** The bytes may be overwritten as soon as this returns. */
  send(bytes: Uint8Array<ArrayBuffer>): void;
  close(): void;
  /** What was sent and the operating system has not taken. */
  unsentBytes(): number;
}

export interface LinkHandler {
  /**
   * The bytes may be overwritten as soon as this returns. A text message arrives as `NO_MESSAGE`,
   * and so does a breach of the WebSocket protocol or of its limits.
   */
  receive(bytes: Uint8Array): void;
  /** A WebSocket ping or pong came. The transport answers it; this is for counting. */
  pinged(): void;
  /** The connection is over, whoever ended it. Called once. */
  closed(): void;
}

export const NO_MESSAGE: Uint8Array = new Uint8Array();

/** How many frames one message may come in. */
export const MAX_FRAGMENTS = 1024;

/** How long a closed socket may take over its closing handshake before it is cut. */
export const CLOSE_LIMIT_MS = 2000;

export type Accept = (link: Link) => LinkHandler;

/** Answered over HTTP, in place of the upgrade. */
export interface Refusal {
  readonly status: number;
  readonly reason: string;
}

/** Decides on a request before its upgrade. `peer` is the socket's address. It never rejects. */
export type Authorizer = (request: Request, peer: string) => Promise<Accept | Refusal>;

export interface Endpoint {
  readonly host: string;
  readonly port: number;
  /** Upgraded or not. */
  readonly maxConnections: number;
}

export interface Listener {
  /**
   * Set by a transport that reads only when it is asked to. Call it before each tick. It tells
   * whether there is any connection, and so whether it should be asked again soon.
   */
  poll?(): boolean;
  /** Set by one that sends in batches. It sends now, and not when the running code has finished. */
  flush?(): void;
  close(): Promise<void>;
}

/** Rejects with `Deno.errors.AddrInUse` if the port is taken. */
export type Transport = (endpoint: Endpoint, authorize: Authorizer) => Promise<Listener>;
