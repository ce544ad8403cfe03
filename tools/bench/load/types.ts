/** What the load generator needs of a server, so that all of them get the very same players. */

import type { TransportChoice } from "../../../channel/net/transports/choice.ts";
import type { Game } from "../../../client/net/mod.ts";
import type { ClientMessage } from "../../../shared/protocol/mod.ts";
import type { Seat } from "./seats.ts";
import type { LoadSocket } from "./socket.ts";

export interface LoadOptions {
  readonly players: number;
  readonly seconds: number;
  readonly warmUp: number;
  readonly input: "on-change" | "steady";
  /** How many times to run. Each figure is then its median. */
  readonly runs: number;
  readonly mobs?: number;
  /** How many parties of five are on expeditions, besides the players. */
  readonly expeditions?: number;
  readonly crowd?: boolean;
  readonly village?: boolean;
  /** Whether the channel is a default realm's, and is joined through its site. */
  readonly realm?: boolean;
  /** The channel is a public one, so `auto` prefers `direct`. */
  readonly transport: TransportChoice;
  /** The folder of a pack to install. */
  readonly pack?: string;
  /** A folder for the channel's CPU profile. */
  readonly profile?: string;
}

export interface CurveOptions extends LoadOptions {
  readonly at: readonly number[];
  readonly colyseusUpTo: number;
  readonly plot?: string;
}

/** A player's connection, in the server's own protocol. */
export interface Link {
  readonly socket: LoadSocket;
  /** What the player knows. */
  readonly game: Game;
  /** Set when what the server sends is not decoded, so that `game` stays empty. */
  readonly isBlind?: boolean;
  /** Takes a message, and tells whether it was a tick's update. */
  receive(message: Uint8Array): boolean;
  send(message: ClientMessage): void;
}

/** What only the server's side of the benchmark can tell, for the time since `beginMeasuring`. */
export interface ServerFigures {
  mobs: number;
  tickP99Ms: number;
  meanInView: number;
  meanChanged: number;
  hitsPerSecond?: number;
  deaths?: number;
}

export interface Server extends AsyncDisposable {
  readonly pid: number;
  join(seat: Seat): Promise<Link>;
  /** Called once a second from when everybody has joined. */
  everySecond?(): Promise<void>;
  beginMeasuring(): Promise<void> | void;
  endMeasuring(seconds: number): Promise<ServerFigures> | ServerFigures;
}

export interface LoadFigures extends ServerFigures {
  players: number;
  hz: number;
  /** Of one core: the whole process, all its threads. */
  cpuPercent: number;
  gapP99Ms: number;
  bytesPerPlayerSecond: number;
  rssMb: number;
  generatorCpuPercent: number;
  /** With expeditions: the fewest of their players that were on islets, and what each was sent. */
  onIslets?: number;
  crewBytesPerSecond?: number;
}
