/** A player on this channel, as the services know one. */

import { nameKey } from "../../platform/accounts/names.ts";
import type { Database } from "../../platform/database/mod.ts";
import type { Profile } from "../../platform/social/mod.ts";
import type { ServerMessage } from "../../shared/protocol/mod.ts";
import type { Inventory } from "../goods/inventory.ts";
import { Parcels } from "../goods/parcels.ts";
import type { RateLimiter } from "../rate_limit.ts";
import type { Groups } from "../sim/players/player.ts";
import type { ServiceArrival } from "../sim/services.ts";
import { listsOf, newsOf } from "./lists.ts";
import { Queue } from "./queue.ts";

/** How many messages from this channel's players wait for a member's ignore list. */
const MAX_HELD = 50;

/** A player in the world. Peers are told apart by their character. */
export interface Peer {
  readonly characterId: number;
  readonly name: string;
  readonly entityId: number;
  send(message: ServerMessage): void;
  /** Calls back once the client has acknowledged all that was sent, if it ever does. */
  whenReceived?(callback: () => void): void;
  /** Tells the simulation. */
  simulate?(arrival: ServiceArrival): void;
  readonly inventory?: Inventory;
}

/** A member with a bag, as every player of a real channel is. */
export type Trader = Member & { readonly parcels: Parcels };

export function isTrader(member: Member): member is Trader {
  return member.parcels !== undefined;
}

function groupsOf({ party, guild, role, title }: Profile): Groups {
  return { partyId: party?.id ?? 0, guildTag: guild?.tag ?? "", role, ...title && { title } };
}

export class Member {
  /** Undefined until it has been read. Until then the member hears no player, and can't speak. */
  profile?: Profile;
  readonly joinedMs: number = performance.now();
  readonly nameKey: string;
  /** Goods have a queue of their own, so that chat doesn't wait for their commits. */
  readonly queues = { service: new Queue(), goods: new Queue() };
  readonly parcels?: Parcels;
  readonly #presence = new AbortController();
  #mutedUntilMs = 0;
  #ignored = new Set<number>();
  readonly #held: [senderId: number, message: ServerMessage][] = [];
  /** The last of each list that was sent, as JSON. */
  readonly #sent = new Map<ServerMessage["type"], string>();

  constructor(readonly peer: Peer, readonly limiter: RateLimiter, database: Database) {
    this.nameKey = nameKey(peer.name);
    this.parcels = peer.inventory &&
      new Parcels(database, this.id, peer.inventory, (message) => peer.send(message), this.left);
  }

  /** Aborts when the member leaves the channel. */
  get left(): AbortSignal {
    return this.#presence.signal;
  }

  leave(): void {
    this.#presence.abort();
    this.peer.inventory?.close();
  }

  get id(): number {
    return this.peer.characterId;
  }

  get name(): string {
    return this.peer.name;
  }

  get isMuted(): boolean {
    return performance.now() < this.#mutedUntilMs;
  }

  ignores(characterId: number): boolean {
    return this.#ignored.has(characterId);
  }

  /** Every way in which one player reaches another goes through here. */
  hear(senderId: number, message: ServerMessage): void {
    if (this.profile === undefined) {
      if (this.#held.push([senderId, message]) > MAX_HELD) this.#held.shift();
    } else if (!this.ignores(senderId)) this.peer.send(message);
  }

  /** Takes a fresh profile, and tells the client and the simulation what has changed. */
  update(profile: Profile): void {
    const { peer, profile: before } = this;
    const { mute } = this.profile = profile;
    this.#mutedUntilMs = mute ? performance.now() + (mute.secondsLeft ?? Infinity) * 1000 : 0;
    this.#ignored = new Set(profile.ignored.map(({ id }) => id));
    const groups = groupsOf(profile);
    if (!before || JSON.stringify(groups) !== JSON.stringify(groupsOf(before))) {
      peer.simulate?.({ kind: "groups", characterId: this.id, ...groups });
    }
    for (const { message, json } of listsOf(profile)) {
      if (this.#sent.get(message.type) !== json) peer.send(message);
      this.#sent.set(message.type, json);
    }
    for (const message of newsOf(before, profile)) peer.send(message);
    for (const [senderId, message] of this.#held.splice(0)) this.hear(senderId, message);
  }
}
