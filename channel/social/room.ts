import { nameKey } from "../../platform/accounts/names.ts";
import { findPerson, type Person } from "../../platform/social/mod.ts";
import { Allowances, Member } from "./member.ts";
import type { Peer, SocialOptions } from "./types.ts";

/** How many who have left still have their allowances remembered. */
const REMEMBERED_LEAVERS = 1000;

/** Everybody on this channel. */
export class Room {
  readonly options: SocialOptions;
  readonly members = new Map<number, Member>();
  readonly #byName = new Map<string, Member>();
  readonly #leavers = new Map<number, Allowances>();

  constructor(options: SocialOptions) {
    this.options = options;
  }

  add(peer: Peer): Member {
    const { characterId } = peer;
    const allowances = this.members.get(characterId)?.allowances ?? this.#leavers.get(characterId);
    const member = new Member(peer, allowances ?? new Allowances());
    this.#leavers.delete(characterId);
    this.members.set(characterId, member);
    this.#byName.set(nameKey(peer.name), member);
    return member;
  }

  remove({ peer, allowances }: Member): void {
    this.members.delete(peer.characterId);
    this.#byName.delete(nameKey(peer.name));
    this.#leavers.set(peer.characterId, allowances);
    if (this.#leavers.size > REMEMBERED_LEAVERS) {
      this.#leavers.delete(this.#leavers.keys().next().value!);
    }
  }

  /** Anybody in the realm. The database is asked only about those who are not here. */
  async find(name: string): Promise<Person | undefined> {
    const peer = this.#byName.get(nameKey(name))?.peer;
    if (peer === undefined) return await findPerson(this.options.database, name);
    return { id: peer.characterId, name: peer.name, channelId: this.options.channelId };
  }
}
