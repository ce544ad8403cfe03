/** Which connection plays which character, from its hello to the release of its lease. */

import type { CharacterSave } from "../platform/characters/records.ts";
import type { ByeCode } from "../shared/protocol/mod.ts";
import type { Session } from "./net/session.ts";
import type { AcquireRefusal, Store } from "./persist/mod.ts";
import type { Arrival, World } from "./sim/mod.ts";
import type { Peer, Social } from "./social/mod.ts";

const REFUSALS: Readonly<Record<AcquireRefusal, ByeCode>> = {
  held: "unavailable",
  unavailable: "unavailable",
  banned: "banned",
  // The site knows more about these two, and the client asks it next.
  wrong_zone: "moved",
  no_character: "moved",
};

/** A session whose character is in the world, or enters it with the next step. */
export interface Seat {
  readonly session: Session;
  readonly epoch: number;
  /** Set at the welcome. */
  peer?: Peer;
  /** What it is told once its character has been saved and let go. */
  farewell: ByeCode;
}

export interface RosterParts {
  readonly world: World;
  readonly inbox: Arrival[];
  readonly store: Pick<Store, "id" | "acquire" | "release">;
  readonly social: Pick<Social, "join" | "leave">;
  readonly capacity: number;
}

export class Roster {
  /** By character id. */
  readonly seats: Map<number, Seat> = new Map();
  /** While set, nobody is let in, and this is why. */
  closedFor?: ByeCode;

  readonly #parts: RosterParts;
  readonly #arriving: Seat[] = [];
  /** Sessions that wait for their character's lease. */
  readonly #acquiring = new Map<Session, AbortController>();

  constructor(parts: RosterParts) {
    this.#parts = parts;
  }

  /** The seat of the player with this entity id. */
  seatOf(id: number): Seat | undefined {
    const player = this.#parts.world.playerById[id];
    return player && this.seats.get(player.characterId);
  }

  async admit(session: Session): Promise<void> {
    const { store, inbox } = this.#parts;
    const { characterId } = session;
    const early = this.#refusalOf(characterId);
    if (early) return session.bye(early);
    const acquiring = new AbortController();
    this.#acquiring.set(session, acquiring);
    const character = await store.acquire(characterId, acquiring.signal);
    this.#acquiring.delete(session);
    if (typeof character === "string") return session.bye(REFUSALS[character]);

    // Anything may have happened while the database answered.
    const late = this.#refusalOf(characterId);
    if (late) session.bye(late);
    if (session.isEnded) {
      return store.release({ characterId, epoch: character.epoch, state: character.state });
    }
    this.evict(characterId, "replaced");
    const seat: Seat = { session, epoch: character.epoch, farewell: "moved" };
    this.seats.set(characterId, seat);
    this.#arriving.push(seat);
    inbox.push({ kind: "join", character });
  }

  /** Call after each step. */
  welcomeArrivals(): void {
    const { world, store, social } = this.#parts;
    for (const seat of this.#arriving.splice(0)) {
      const { session } = seat;
      const player = world.playerByCharacter.get(session.characterId);
      if (session.isEnded || player?.epoch !== seat.epoch) continue;
      const { characterId, name, id: entityId } = player;
      session.welcome(player, store.id);
      seat.peer = { characterId, name, entityId, send: (message) => session.send(message) };
      social.join(seat.peer);
    }
  }

  /** The connection is gone. The character leaves, though not at once if it is in a fight. */
  abandon(session: Session): void {
    const { characterId } = session;
    this.#acquiring.get(session)?.abort();
    if (this.seats.get(characterId)?.session !== session) return;
    this.#vacate(characterId);
    this.#parts.inbox.push({ kind: "leave", characterId, atOnce: false });
  }

  /** Saves a character, lets go of it, and only then ends its connection. */
  dismiss(characterId: number, farewell: ByeCode): void {
    const seat = this.seats.get(characterId);
    if (seat) seat.farewell = farewell;
    this.#parts.inbox.push({ kind: "leave", characterId, atOnce: true });
  }

  dismissAll(farewell: ByeCode): void {
    const present = [...this.seats.keys(), ...this.#parts.world.playerByCharacter.keys()];
    for (const characterId of new Set(present)) this.dismiss(characterId, farewell);
  }

  /** The lease is lost, so there is nothing to save. */
  evict(characterId: number, code: ByeCode): void {
    this.#vacate(characterId)?.session.bye(code);
    this.#parts.inbox.push({ kind: "evict", characterId });
  }

  /** A character has left the world. Its client may join elsewhere only once that is stored. */
  async release(save: CharacterSave): Promise<void> {
    const current = this.seats.get(save.characterId)?.epoch === save.epoch;
    const seat = current ? this.#vacate(save.characterId) : undefined;
    await this.#parts.store.release(save);
    seat?.session.bye(seat.farewell);
  }

  #refusalOf(characterId: number): ByeCode | undefined {
    const full = this.seats.size >= this.#parts.capacity && !this.seats.has(characterId);
    return this.closedFor ?? (full ? "full" : undefined);
  }

  #vacate(characterId: number): Seat | undefined {
    const seat = this.seats.get(characterId);
    if (!seat) return undefined;
    this.seats.delete(characterId);
    seat.session.player = undefined;
    if (seat.peer) this.#parts.social.leave(seat.peer);
    return seat;
  }
}
