/** One island and its islets: fills the inbox, steps the simulation, and delivers its outbox. */

import type { LiveRealm } from "../platform/realm/mod.ts";
import type { ServerMessage } from "../shared/protocol/mod.ts";
import { terrainFingerprint } from "../shared/terrain/mod.ts";
import { Session, type SessionHost } from "./net/session.ts";
import { Snapshots } from "./net/snapshots.ts";
import type { Link } from "./net/transports/transport.ts";
import { Operator } from "./operator.ts";
import type { Store, StoreListener } from "./persist/mod.ts";
import { isNews, realmMessage } from "./realm.ts";
import type { Recorder } from "./record/mod.ts";
import { Roster } from "./roster.ts";
import { type Arrival, type Request, step, type World } from "./sim/mod.ts";
import type { Peer, Social, SocialMessage, SocialOptions } from "./social/mod.ts";

/** Nearby chat carries this far. */
const EARSHOT_TILES = 30;

export interface ChannelParts {
  readonly world: World;
  readonly store: Omit<Store, "redeem" | "refresh" | "close">;
  readonly capacity: number;
  readonly createSocial: (audience: SocialOptions["audience"]) => Social;
  /** Is given each message that the simulation sends to every player. */
  readonly onAnnounced?: (message: ServerMessage) => void;
}

export class Channel implements SessionHost {
  readonly world: World;
  readonly snapshots: Snapshots;
  readonly fingerprint: number = terrainFingerprint();
  readonly roster: Roster;
  readonly social: Social;
  readonly sessions: Set<Session> = new Set();
  /** A running total. */
  sentBytes = 0;
  recorder?: Recorder;
  /** As last read. Until then, the defaults hold. */
  realm?: LiveRealm;

  readonly #store: ChannelParts["store"];
  readonly #onAnnounced: ChannelParts["onAnnounced"];
  readonly #inbox: Arrival[] = [];
  readonly #operator: Operator;
  readonly #snapshots = new WeakMap<World, Snapshots>();
  #realmMessage?: ServerMessage;

  constructor({ world, store, capacity, createSocial, onAnnounced }: ChannelParts) {
    this.world = world;
    this.snapshots = this.#snapshotsOf(world);
    this.social = createSocial({ nearby: (peer) => this.#nearby(peer) });
    this.#store = store;
    this.#onAnnounced = onAnnounced;
    const parts = { world, store, capacity, inbox: this.#inbox, social: this.social };
    this.roster = new Roster({ ...parts, snapshotsOf: (world) => this.#snapshotsOf(world) });
    this.#operator = new Operator({ ...parts, roster: this.roster });
  }

  /** What the store tells the channel. */
  readonly listener: StoreListener = {
    committed: (characterId, sequence) =>
      this.#inbox.push({ kind: "committed", characterId, sequence }),
    evicted: (characterId) => this.roster.evict(characterId, "unavailable"),
    wanted: (characterId) => this.roster.seats.get(characterId)?.session.bye("replaced"),
    command: (command) => this.#operator.run(command),
  };

  /** Resolves when an operator has ordered the channel to drain. */
  get drainOrdered(): Promise<void> {
    return this.#operator.drainOrdered;
  }

  /** Whether nobody is connected, and no body is left in the world. */
  get isIdle(): boolean {
    return this.sessions.size === 0 && this.bodies === 0;
  }

  /** How many players have a body, on the island or an islet. */
  get bodies(): number {
    return this.world.worlds.reduce((sum, { players }) => sum + players.length, 0);
  }

  /** Takes a connection whose ticket was for this character. */
  connect(link: Link, characterId: number, onEnded?: () => void): Session {
    const session = new Session(this, link, characterId, onEnded);
    this.sessions.add(session);
    return session;
  }

  setRealm(realm: LiveRealm): void {
    const { rates, gifts, day } = realm;
    if (day !== this.world.day) this.#inbox.push({ kind: "day", day });
    if (JSON.stringify([rates, gifts]) !== JSON.stringify([this.world.rates, this.world.gifts])) {
      this.#inbox.push({ kind: "realm", rates, gifts });
    }
    const message = this.#realmMessage = realmMessage(realm);
    if (isNews(this.realm, realm)) this.roster.seats.forEach(({ peer }) => peer?.send(message));
    this.realm = realm;
  }

  tick(): void {
    const { world } = this;
    const { congested } = this.#store;
    if (congested !== world.congested) this.#inbox.unshift({ kind: "congestion", congested });
    this.recorder?.beforeStep(this.#inbox);
    step(world, this.#inbox);
    this.recorder?.afterStep();
    this.#inbox.length = 0;

    this.roster.welcomeArrivals(this.#realmMessage);
    const evicted = this.roster.persist();
    this.#operator.resolveOrders(evicted);
    this.#informServices();
    for (const each of world.worlds) {
      this.#deliver(each);
      this.#snapshotsOf(each).beginTick();
    }
    for (const session of this.sessions) this.sentBytes += session.flush();
  }

  greeted(session: Session): void {
    this.roster.admit(session);
  }

  simulate(characterId: number, request: Request): void {
    this.#inbox.push({ kind: "request", characterId, request });
  }

  serve(characterId: number, request: SocialMessage): void {
    this.recorder?.heard(characterId, request);
    this.social.handle(this.roster.seats.get(characterId)!.peer!, request);
  }

  ended(session: Session): void {
    this.sessions.delete(session);
    this.roster.abandon(session);
  }

  #snapshotsOf(world: World): Snapshots {
    if (!this.#snapshots.has(world)) this.#snapshots.set(world, new Snapshots(world));
    return this.#snapshots.get(world)!;
  }

  #informServices(): void {
    const { outbox: { parcelMoves, calls, announced }, terrain: { zone } } = this.world;
    const { seats } = this.roster;
    for (const result of parcelMoves) {
      seats.get(result.characterId)?.peer?.inventory?.settle(result);
    }
    for (const { characterId, ...call } of calls) {
      const peer = seats.get(characterId)?.peer;
      if (peer) this.social.callParty?.(peer, { zone, ...call });
    }
    for (const message of announced) this.#onAnnounced?.(message);
  }

  #deliver(world: World): void {
    const { told, announced } = world.outbox;
    for (const { id, message } of told) this.roster.seatOf(id, world)?.session.send(message);
    for (const message of announced) {
      for (const { id } of world.players) this.roster.seatOf(id, world)?.session.send(message);
    }
  }

  /** Only those who have the speaker in view, so that chat in a crowd is bounded as movement is. */
  *#nearby({ characterId, entityId }: Peer): Iterable<Peer> {
    const world = this.world.worldOf(characterId);
    for (const { id } of world?.players ?? []) {
      if (world!.bodies.distance(entityId, id) > EARSHOT_TILES) continue;
      const { peer, session } = this.roster.seatOf(id, world) ?? {};
      if (peer && session!.view.includes(entityId)) yield peer;
    }
  }
}
