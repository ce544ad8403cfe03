import { nameKey } from "../../platform/accounts/names.ts";
import { answerTo, type Result } from "../../channel/answers.ts";
import type { Peer, Social, SocialMessage } from "../../channel/social/mod.ts";
import { notice } from "../../shared/protocol/mod.ts";
import { PARTY_SIZE } from "../../shared/rules/mod.ts";

/**
 * Stands in for the services where there is no database. Parties change fights, so it forms them,
 * by `invite`, `answerInvite` and `leaveParty`. It refuses everything else.
 */
export class MemorySocial implements Social {
  readonly #peers = new Set<Peer>();
  readonly #hostOf = new Map<Peer, Peer>();
  /** By character id. */
  readonly #partyOf = new Map<number, number>();
  #lastPartyId = 0;

  join(peer: Peer): void {
    this.#peers.add(peer);
    const partyId = this.#partyOf.get(peer.characterId);
    if (partyId) this.#assign(peer.characterId, partyId);
  }

  leave(peer: Peer): void {
    this.#peers.delete(peer);
    this.#hostOf.delete(peer);
  }

  handle(peer: Peer, message: SocialMessage): void {
    for (const answer of answerTo(message, this.#serve(peer, message))) peer.send(answer);
  }

  callParty(caller: Peer, call: { zone: string; tier: number; daily: boolean }): void {
    const members = this.#membersWith(caller);
    for (const peer of this.#peers) {
      if (peer === caller || !members.includes(peer.characterId)) continue;
      peer.send({ type: "called", name: caller.name, channel: 1, ...call });
    }
  }

  announce(): void {}

  ignores(): boolean {
    return false;
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  #serve(peer: Peer, message: SocialMessage): Result {
    if (message.type === "invite") return this.#invite(peer, message.name);
    if (message.type === "answerInvite") return this.#answer(peer, message.accept);
    if (message.type !== "leaveParty") return notice("realmUnavailable");
    const members = this.#membersWith(peer);
    if (members.length === 0) return notice("notInParty");
    for (const id of members.length > 2 ? [peer.characterId] : members) this.#assign(id, 0);
  }

  #invite(host: Peer, name: string): Result {
    const guest = this.#peers.values().find((peer) => nameKey(peer.name) === nameKey(name));
    if (!guest || guest === host) return notice("noSuchPlayer", { name });
    const refusal = this.#refusal(host, guest);
    if (refusal) return refusal;
    this.#hostOf.set(guest, host);
    host.send(notice("inviteSent", { name: guest.name }));
    guest.send({ type: "invited", name: host.name });
  }

  #answer(guest: Peer, accept: boolean): Result {
    const host = this.#hostOf.get(guest);
    this.#hostOf.delete(guest);
    if (!host) return notice("noInvite");
    const refusal = accept ? this.#refusal(host, guest) : undefined;
    if (refusal || !accept) return refusal;
    const partyId = this.#partyOf.get(host.characterId) || ++this.#lastPartyId;
    for (const { characterId } of [host, guest]) this.#assign(characterId, partyId);
  }

  #refusal(host: Peer, guest: Peer): Result {
    if (this.#partyOf.get(guest.characterId)) return notice("alreadyInParty", { name: guest.name });
    if (this.#membersWith(host).length >= PARTY_SIZE) return notice("partyFull");
  }

  #membersWith({ characterId }: Peer): number[] {
    const partyId = this.#partyOf.get(characterId);
    return partyId ? [...this.#partyOf].flatMap(([id, other]) => other === partyId ? id : []) : [];
  }

  #assign(characterId: number, partyId: number): void {
    this.#partyOf.set(characterId, partyId);
    this.#peers.values().find((peer) => peer.characterId === characterId)
      ?.simulate?.({ kind: "groups", characterId, partyId, guildTag: "", role: "player" });
  }
}
