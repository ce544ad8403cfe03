import { TICK_SECONDS } from "../../shared/constants.ts";
import { type Flag, NOBODY } from "../../shared/entity.ts";
import {
  type EntityMeta,
  type EntityState,
  type FrameSink,
  POSITION_SCALE,
  readFrame,
  type ServerMessage,
  type ServerMessageOf,
} from "../../shared/protocol/mod.ts";
import {
  type Equipment,
  type Loadout,
  type Piece,
  pieceKey,
  type Role,
  type Sale,
  samePiece,
  type Stack,
  type Title,
} from "../../shared/rules/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import { EMPTY_JOURNAL, type Journal, journalAfter } from "./journal.ts";
import { People } from "./people.ts";

/** An entity as the server last described it, in tiles and tiles a second. */
export interface Entity extends EntityMeta, EntityState {
  /** Empty, except for a member of a guild. */
  guildTag: string;
  role: Role;
  /** A player's chosen look, and its helm and charm as places in `ITEMS`. 0 is none. */
  look: number;
  helm: number;
  charm: number;
  title: Title | undefined;
}

/** A stretch of time on the game's clock. */
export interface Span {
  readonly startMs: number;
  readonly endMs: number;
}

/** Each server message, after it is applied. A `frame` event ends each frame. */
export type GameEvent = ServerMessage | { readonly type: "frame" };

const NO_LABELS = { guildTag: "", role: "player", look: 0, helm: 0, charm: 0, title: undefined };
const EMPTY_MAILBOX = { unread: 0, waiting: [] };

/** Lists each field, because V8 is slower on objects made by spreading. The state comes later. */
function entityOf(meta: EntityMeta): Entity {
  const { id, kind, species, faction, level, weapon, refine, maxHp, name } = meta;
  // deno-fmt-ignore
  return {
    id, x: 0, z: 0, vx: 0, vz: 0, hp: 0, flags: 0, heading: 0, action: 0,
    kind, species, faction, level, weapon, refine, maxHp, name, guildTag: "", role: "player",
    look: 0, helm: 0, charm: 0, title: undefined,
  };
}

/**
 * What the server has said, and nothing else: no prediction, no queue and no timer. Each frame is
 * applied as it arrives, so the state is current however long nobody looked at it.
 */
export class Game {
  /** Undefined until the first welcome. */
  place?: {
    readonly channel: number;
    readonly zone: ZoneKey;
    readonly seed: number;
    /** The seed is that of an islet, which was reached from the zone. */
    readonly islet?: true;
  };
  selfId: number = NOBODY;
  /** The last tick received, modulo 65,536. */
  tick = 0;
  /** An entity keeps its object while it is in view. A reused id gets a new object. */
  readonly entities: Map<number, Entity> = new Map();
  /** Planting ids. */
  readonly depleted: Set<number> = new Set();

  mana = 0;
  progress: Omit<ServerMessageOf<"progress">, "type"> = {
    level: 1,
    experience: 0,
    goal: 0,
    goalProgress: 0,
  };
  /** By `pieceKey`. Coins and what is worn are here too. */
  readonly bag: Map<string, Stack> = new Map();
  equipment: Equipment = {};
  /** By skill key, or "potion". Expired ones are kept. */
  readonly cooldowns: Map<string, Span> = new Map();
  activity?: Span & Pick<ServerMessageOf<"activity">, "kind" | "key">;
  targetId: number = NOBODY;
  party: ServerMessageOf<"party">["members"] = [];
  ignoring: readonly string[] = [];
  readonly people: People = new People();
  realm?: ServerMessageOf<"realm"> & { readonly eventEndMs: number };
  role: Role = "player";
  unseen = false;
  trade?: ServerMessageOf<"trade">;
  /** The names of those who ask to trade. */
  tradeRequests: readonly string[] = [];
  mailbox: Omit<ServerMessageOf<"mailbox">, "type"> = EMPTY_MAILBOX;
  /** What the merchant will sell back, newest first. */
  sales: readonly Sale[] = [];

  journal: Journal = EMPTY_JOURNAL;
  loadout: Loadout = {};
  /** By key: the places found, the chests opened and the highest tier. */
  readonly records: Map<string, ServerMessageOf<"records">["records"][number]> = new Map();
  /** Since 1970. */
  today = 0;
  /** These two are as of `atMs`. */
  expedition?: ServerMessageOf<"expedition"> & { readonly atMs: number };
  beacon?: ServerMessageOf<"beacon"> & { readonly atMs: number };
  seeking = false;

  readonly #listeners = new Set<(event: GameEvent) => void>();

  constructor(readonly nowMs: () => number = () => performance.now()) {}

  get self(): Entity | undefined {
    return this.entities.get(this.selfId);
  }

  /** Whether the player's own entity has this flag. */
  selfHas(flag: Flag): boolean {
    return ((this.self?.flags ?? 0) & flag) !== 0;
  }

  get target(): Entity | undefined {
    return this.entities.get(this.targetId);
  }

  countOf(piece: Piece): number {
    return this.bag.get(pieceKey(piece))?.count ?? 0;
  }

  wears(piece: Piece): boolean {
    return Object.values(this.equipment).some((worn) => samePiece(worn, piece));
  }

  /** How many can be sold or discarded: all but the one that is worn. */
  spareOf(piece: Piece): number {
    return this.countOf(piece) - Number(this.wears(piece));
  }

  affords(cost: readonly Stack[]): boolean {
    return cost.every((stack) => this.countOf(stack) >= stack.count);
  }

  isCoolingDown(key: string): boolean {
    return (this.cooldowns.get(key)?.endMs ?? 0) > this.nowMs();
  }

  /** Returns the function that ends the subscription. */
  subscribe(listener: (event: GameEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Applies one frame. Throws `MalformedError`. */
  receive(frame: Uint8Array): void {
    this.tick = readFrame(frame, this.#sink);
    this.#emit({ type: "frame" });
  }

  readonly #sink: FrameSink = {
    leave: (id) => this.entities.delete(id),
    meta: (meta) => {
      const known = this.entities.get(meta.id);
      if (known) Object.assign(known, meta, NO_LABELS);
      else this.entities.set(meta.id, entityOf(meta));
    },
    state: (state) => {
      const entity = this.entities.get(state.id);
      if (!entity) return;
      entity.x = state.x / POSITION_SCALE;
      entity.z = state.z / POSITION_SCALE;
      entity.vx = state.vx / POSITION_SCALE;
      entity.vz = state.vz / POSITION_SCALE;
      entity.hp = state.hp;
      entity.flags = state.flags;
      entity.heading = state.heading;
      entity.action = state.action;
    },
    step: (id, dx, dz) => {
      const entity = this.entities.get(id);
      if (!entity) return;
      entity.x += dx / POSITION_SCALE;
      entity.z += dz / POSITION_SCALE;
    },
    message: (received) => {
      const message = this.people.apply(received);
      if (!message) return;
      this.journal = journalAfter(this.journal, message);
      this.#apply(message);
      this.#emit(message);
    },
  };

  #emit(event: GameEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  #apply(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        return this.#welcome(message);
      case "nodes":
        if (message.replace) this.depleted.clear();
        for (const id of message.depleted) this.depleted.add(id);
        for (const id of message.regrown) this.depleted.delete(id);
        return;
      case "mana":
        this.mana = message.mana;
        return;
      case "progress":
        this.progress = message;
        return;
      case "bag":
        for (const stack of message.stacks) {
          if (stack.count > 0) this.bag.set(pieceKey(stack), stack);
          else this.bag.delete(pieceKey(stack));
        }
        return;
      case "equipment":
        this.equipment = Object.fromEntries(
          message.worn.map(({ slot, ...piece }) => [slot, piece]),
        );
        return;
      case "cooldown":
        this.cooldowns.set(message.key, this.#span(message.ticks));
        return;
      case "activity":
        this.activity = message.kind === "none"
          ? undefined
          : { kind: message.kind, key: message.key, ...this.#span(message.ticks) };
        return;
      case "targeted":
        this.targetId = message.id;
        return;
      case "party":
        this.party = message.members;
        return;
      case "realm":
        this.realm = { ...message, eventEndMs: this.nowMs() + message.eventSeconds * 1000 };
        return;
      case "role":
        this.role = message.role;
        return;
      case "unseen":
        this.unseen = message.on;
        return;
      case "badge": {
        const entity = this.entities.get(message.id);
        if (entity) entity.role = message.role;
        return;
      }
      case "kinds": {
        const { id, species, weapon } = message;
        return void Object.assign(this.entities.get(id) ?? {}, { species, weapon });
      }
      case "attire": {
        const { id, look, helm, charm } = message;
        return void Object.assign(this.entities.get(id) ?? {}, { look, helm, charm });
      }
      case "title": {
        const { id, board, season } = message;
        return void Object.assign(this.entities.get(id) ?? {}, { title: { board, season } });
      }
      case "records":
        this.today = message.today;
        return message.records.forEach((record) => this.records.set(record.key, record));
      case "expedition":
        this.expedition = { ...message, atMs: this.nowMs() };
        return;
      case "beacon":
        this.beacon = { ...message, atMs: this.nowMs() };
        return;
      case "seeking":
        this.seeking = message.on;
        return;
      case "loadout":
        this.loadout = { ...this.loadout, [message.weapon]: message.skills };
        return;
      case "guildTag": {
        const entity = this.entities.get(message.id);
        if (entity) entity.guildTag = message.tag;
        return;
      }
      case "trade":
      case "tradeEnded":
        this.trade = message.type === "trade" ? message : undefined;
        return;
      case "tradeRequests":
        this.tradeRequests = message.names;
        return;
      case "mailbox":
        this.mailbox = message;
        return;
      case "sales":
        this.sales = message.sales;
        return;
      case "ignoring":
        this.ignoring = message.names;
    }
  }

  #welcome({ id, channel, zone, seed, islet, again }: ServerMessageOf<"welcome">): void {
    const { trade, tradeRequests, mailbox } = this;
    this.forget();
    if (again) Object.assign(this, { trade, tradeRequests, mailbox });
    this.place = { channel, zone, seed, ...islet && { islet } };
    this.selfId = id;
  }

  /** Forgets the world, as before a first welcome. */
  forget(): void {
    this.place = undefined;
    this.journal = EMPTY_JOURNAL;
    this.loadout = {};
    this.targetId = NOBODY;
    this.activity = this.expedition = this.beacon = undefined;
    this.records.clear();
    this.party = this.tradeRequests = this.sales = [];
    this.trade = undefined;
    this.mailbox = EMPTY_MAILBOX;
    this.unseen = false;
    for (const known of [this.entities, this.depleted, this.bag, this.cooldowns]) known.clear();
  }

  #span(ticks: number): Span {
    const startMs = this.nowMs();
    return { startMs, endMs: startMs + ticks * TICK_SECONDS * 1000 };
  }
}
