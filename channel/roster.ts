/** Which connection plays which character, and under which lease, from its hello to its release. */

import type { CharacterSave, Lease } from "../platform/characters/records.ts";
import type { ByeCode, ServerMessage } from "../shared/protocol/mod.ts";
import { Inventory } from "./goods/inventory.ts";
import type { Session } from "./net/session.ts";
import type { Snapshots } from "./net/snapshots.ts";
import type { AcquireRefusal, Store } from "./persist/mod.ts";
import type { Arrival, Player, World } from "./sim/mod.ts";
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
  /** Sent once its character has been saved and released. */
  byeCode: ByeCode;
}

/** What the store gave, kept apart from the simulation's copy so that each write can be checked. */
interface Grant extends Lease {
  readonly joinTick: number;
  lastSequence: number;
}

export interface RosterParts {
  readonly world: World;
  readonly inbox: Arrival[];
  readonly store: Pick<Store, "id" | "acquire" | "commit" | "save" | "release" | "releaseUnsaved">;
  readonly social: Pick<Social, "join" | "leave">;
  readonly capacity: number;
  readonly snapshotsOf: (world: World) => Snapshots;
}

export class Roster {
  /** By character id. */
  readonly seats: Map<number, Seat> = new Map();
  /** While set, every join is refused with this code. */
  closedFor?: ByeCode;

  readonly #parts: RosterParts;
  /** By world and entity id, until the connection ends, so that a request to leave gets its answer. */
  readonly #byEntity = new WeakMap<World, Map<number, Seat>>();
  readonly #arriving: Seat[] = [];
  /** By character id. A body that stays in a fight has a grant and no seat. */
  readonly #grants = new Map<number, Grant>();
  readonly #broken: number[] = [];
  /** Sessions that wait for their character's lease. */
  readonly #acquiring = new Map<Session, AbortController>();

  constructor(parts: RosterParts) {
    this.#parts = parts;
  }

  /** The seat of the player with this entity id. */
  seatOf(id: number, world: World = this.#parts.world): Seat | undefined {
    return this.#byEntity.get(world)?.get(id);
  }

  async admit(session: Session): Promise<void> {
    const { world, store, inbox } = this.#parts;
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
    const { epoch, state, lastOperation: lastSequence } = character;
    if (session.isEnded) return store.release({ characterId, epoch, state });
    this.evict(characterId, "replaced");
    const seat: Seat = { session, epoch, byeCode: "moved" };
    this.seats.set(characterId, seat);
    this.#grants.set(characterId, { characterId, epoch, lastSequence, joinTick: world.tick + 1 });
    this.#arriving.push(seat);
    inbox.push({ kind: "join", character });
  }

  /** Call after each step. `greeting` is sent to each who is welcomed. */
  welcomeArrivals(greeting?: ServerMessage): void {
    const { world, social, inbox } = this.#parts;
    for (const characterId of world.outbox.crossings) {
      const seat = this.seats.get(characterId);
      if (seat?.peer) this.#welcome(seat);
    }
    for (const seat of this.#arriving.splice(0)) {
      const { session } = seat;
      const player = this.#welcome(seat);
      if (!player) continue;
      const { characterId, name } = player;
      if (greeting) session.send(greeting);
      const simulate = (arrival: Arrival): void => void inbox.push(arrival);
      seat.peer = {
        ...{ characterId, name, simulate },
        get entityId(): number {
          return player.id;
        },
        send: (message) => session.send(message),
        whenReceived: (callback) => session.whenReceived(callback),
        inventory: new Inventory(world, player, simulate),
      };
      social.join(seat.peer);
    }
  }

  /** The connection is gone. The character leaves, though not at once if it is in a fight. */
  abandon(session: Session): void {
    const { characterId } = session;
    this.#acquiring.get(session)?.abort();
    this.#forgetEntity(session);
    if (this.seats.get(characterId)?.session !== session) return;
    this.#vacate(characterId);
    this.#parts.inbox.push({ kind: "leave", characterId, atOnce: false });
  }

  /** Saves a character, releases it, and only then ends its connection. */
  dismiss(characterId: number, byeCode: ByeCode): void {
    const seat = this.seats.get(characterId);
    if (seat) seat.byeCode = byeCode;
    this.#parts.inbox.push({ kind: "leave", characterId, atOnce: true });
  }

  dismissAll(byeCode: ByeCode): void {
    const bodies = this.#parts.world.worlds.flatMap(({ players }) => players);
    const present = [...this.seats.keys(), ...bodies.map(({ characterId }) => characterId)];
    for (const characterId of new Set(present)) this.dismiss(characterId, byeCode);
  }

  /** The lease is lost, so there is nothing to save. */
  evict(characterId: number, code: ByeCode): void {
    this.#grants.delete(characterId);
    this.#vacate(characterId)?.session.bye(code);
    this.#parts.inbox.push({ kind: "evict", characterId });
  }

  /** Passes a step's writes to the store. Returns the characters evicted for a broken invariant. */
  persist(): number[] {
    const { world: { outbox }, store } = this.#parts;
    for (const operation of outbox.operations) {
      if (this.#allows(operation, operation.sequence)) store.commit(operation);
    }
    for (const save of outbox.saves) if (this.#allows(save)) store.save(save);
    for (const save of outbox.departures) if (this.#allows(save)) this.#release(save);
    for (const { characterId, cause } of outbox.faults) this.#evictBroken(characterId, cause);
    return this.#broken.splice(0);
  }

  /** Welcomes a seat to the world that its player is in, if it is in one. */
  #welcome(seat: Seat): Player | undefined {
    const { session, epoch } = seat;
    const { world: home, store, snapshotsOf } = this.#parts;
    const world = home.worldOf(session.characterId);
    const player = world?.playerByCharacter.get(session.characterId);
    this.#forgetEntity(session);
    if (!world || session.isEnded || player?.epoch !== epoch) return undefined;
    session.welcome(player, store.id, snapshotsOf(world));
    this.#byEntity.set(world, (this.#byEntity.get(world) ?? new Map()).set(player.id, seat));
    return player;
  }

  #forgetEntity(session: Session): void {
    const seats = this.#byEntity.get(session.snapshots.world);
    if (seats?.get(session.entityId)?.session === session) seats.delete(session.entityId);
  }

  /**
   * The store drops a write under another epoch, and takes a repeated sequence number for a retry,
   * which it confirms without applying it. Either would lose an item silently.
   */
  #allows({ characterId, epoch }: Lease, sequence?: number): boolean {
    const grant = this.#grants.get(characterId);
    if (!grant) return false;
    if (epoch !== grant.epoch) {
      // The body that a new lease replaces may still write in that tick.
      if (this.#parts.world.tick === grant.joinTick) return false;
      this.#evictBroken(characterId, `a write has epoch ${epoch}, and its lease ${grant.epoch}`);
    } else if (sequence !== undefined && sequence !== ++grant.lastSequence) {
      this.#evictBroken(
        characterId,
        `operation ${sequence} came in place of ${grant.lastSequence}`,
      );
    }
    return this.#grants.has(characterId);
  }

  #evictBroken(characterId: number, cause: string): void {
    const grant = this.#grants.get(characterId);
    if (!grant) return;
    this.#broken.push(characterId);
    this.#parts.store.releaseUnsaved(grant, cause);
    this.evict(characterId, "unavailable");
  }

  /** A character has left the world. Its client may join elsewhere only once that is stored. */
  async #release(save: CharacterSave): Promise<void> {
    this.#grants.delete(save.characterId);
    const seat = this.#vacate(save.characterId);
    await this.#parts.store.release(save);
    seat?.session.bye(seat.byeCode);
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
