import type { ChatLine } from "../../platform/social/mod.ts";
import type { ServerMessageOf } from "../../shared/protocol/mod.ts";
import { TokenBucket } from "../token_bucket.ts";
import type { Peer } from "./types.ts";

/** How many lines a report looks back over. */
const REMEMBERED_LINES = 40;

/** Something said, made once and shared by all who hear it. */
export interface Utterance {
  readonly speakerId: number;
  readonly message: ServerMessageOf<"chat">;
  readonly line: ChatLine;
}

export function utter(speakerId: number, fields: Omit<Utterance["message"], "type">): Utterance {
  const { scope, from, to, text } = fields;
  const line = { at: new Date().toISOString(), scope, from, to, text };
  return { speakerId, message: { type: "chat", ...fields }, line };
}

/** What one character may still do. It outlasts a connection, so that rejoining resets nothing. */
export class Allowances {
  readonly talk = new TokenBucket(6, 1000);
  /** To the whole channel, on top of `talk`. */
  readonly shout = new TokenBucket(3, 10_000);
  /** Asking who is online, and changing the ignore list. */
  readonly lookUp = new TokenBucket(8, 1000);
  readonly report = new TokenBucket(3, 60_000);
}

/** A peer, with what chat knows about it. */
export class Member {
  readonly peer: Peer;
  readonly allowances: Allowances;
  /** Names by character id. */
  readonly ignored = new Map<number, string>();
  muted = false;
  /** Oldest first. */
  readonly heard: ChatLine[] = [];
  /** Each is given every line that the member hears from now on. */
  readonly witnesses = new Set<(line: ChatLine) => void>();

  constructor(peer: Peer, allowances: Allowances) {
    this.peer = peer;
    this.allowances = allowances;
  }

  hear({ speakerId, message, line }: Utterance): void {
    if (this.ignored.has(speakerId)) return;
    this.peer.send(message);
    if (this.heard.push(line) > REMEMBERED_LINES) this.heard.shift();
    for (const witness of this.witnesses) witness(line);
  }
}
