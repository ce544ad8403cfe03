import type { Database } from "../../platform/database/mod.ts";
import type { Log } from "../../platform/log.ts";
import type { ClientMessageOf, ServerMessage } from "../../shared/protocol/mod.ts";

/** A player in the world. Peers are told apart by their character. */
export interface Peer {
  readonly characterId: number;
  readonly name: string;
  readonly entityId: number;
  send(message: ServerMessage): void;
}

export type SocialMessage = ClientMessageOf<"say" | "ignore" | "report" | "askWho">;

export interface SocialOptions {
  readonly database: Database;
  readonly channelId: number;
  readonly log: Log;
  /** Who hears a peer, with or without the peer itself. A party of nobody else is no party. */
  readonly audience: {
    nearby(peer: Peer): Iterable<Peer>;
    party(peer: Peer): Iterable<Peer>;
  };
}

/** Talk between players. It changes nothing in the world, so it stays outside the simulation. */
export interface Social {
  join(peer: Peer): void;
  leave(peer: Peer): void;
  /** Never blocks and never throws: a refusal goes to the peer as a notice. */
  handle(peer: Peer, message: SocialMessage): void;
  /** An operator's words, to everybody here. */
  announce(text: string): void;
  /** Whether one character ignores another, for the invitations that the simulation sends. */
  ignores(characterId: number, otherId: number): boolean;
  /** Resolves when what was being stored has been. */
  close(): Promise<void>;
}
