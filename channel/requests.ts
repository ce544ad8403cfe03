/** What the channel does with each message of a client. */

import {
  type ClientMessage,
  type ClientMessageOf,
  type ServerMessage,
} from "../shared/protocol/mod.ts";
import type { RateLimit } from "./rate_limit.ts";
import { useSkill } from "./sim/combat/skills.ts";
import { equip, unequip } from "./sim/items/equipment.ts";
import { craft, refine } from "./sim/items/forge.ts";
import { startGathering } from "./sim/items/gathering.ts";
import { buy, discard, sell } from "./sim/items/merchant.ts";
import { drink } from "./sim/items/potions.ts";
import { applyInput, moveTo } from "./sim/players/controls.ts";
import { answerInvite, invite, quitParty } from "./sim/players/parties.ts";
import type { Player } from "./sim/players/player.ts";
import { select, setPvp } from "./sim/players/selection.ts";
import { depart, ferry, revive, startRecall } from "./sim/players/travel.ts";
import type { World } from "./sim/world.ts";
import { say } from "./social/chat.ts";
import { ignore } from "./social/ignore.ts";
import { report } from "./social/reports.ts";
import type { Member, Room } from "./social/room.ts";
import { askWho } from "./social/who.ts";

/**
 * What a handler returns: a notice to refuse, any other message as its reply, or nothing. A handler
 * that makes an operation returns nothing, and gives its reply as the operation's `outcome`.
 */
export type Result = ServerMessage | void;

/** What a handler on the connection may do. */
interface Connection {
  greet(hello: ClientMessageOf<"hello">): void;
  send(message: ServerMessage): void;
}

/** An entry has one of three handlers, whose name says where it runs. */
export type Entry<Message> =
  /** At once, even before the welcome. It can't carry an id. */
  | { connection(connection: Connection, message: Message): void }
  /** In the next tick. It is recorded and replayed, so it has no clock and no I/O. */
  | Rules & { simulation(world: World, player: Player, message: Message): Result }
  /** After the sender's earlier service requests. It may wait for the database. */
  | Rules & {
    service(room: Room, member: Member, message: Message): Promise<Result>;
    /** Counted for the character too, so that reconnecting doesn't reset it. */
    readonly characterLimit: RateLimit;
  };

interface Rules {
  /** Counted for the connection. Entries that name the same limit share one bucket. */
  readonly limit: RateLimit | null;
  /** Whether a dead player may send it. */
  readonly whileDead?: true;
}

const ACTIONS: RateLimit = { burst: 40, refillMs: 1000 / 20 };
const LINES: RateLimit = { burst: 6, refillMs: 1000 };
const LOOKUPS: RateLimit = { burst: 8, refillMs: 1000 };

/** A message with no entry fails the type check. */
export const REQUESTS = {
  hello: { connection: (connection, hello) => connection.greet(hello) },
  ping: { connection: (connection, { stamp }) => connection.send({ type: "pong", stamp }) },

  input: { simulation: applyInput, limit: null, whileDead: true },
  moveTo: { simulation: moveTo, limit: ACTIONS },
  target: { simulation: select, limit: ACTIONS },
  useSkill: { simulation: useSkill, limit: ACTIONS },
  setPvp: { simulation: setPvp, limit: ACTIONS },
  gather: { simulation: startGathering, limit: ACTIONS },

  equip: { simulation: equip, limit: ACTIONS },
  unequip: { simulation: unequip, limit: ACTIONS },
  useItem: { simulation: drink, limit: ACTIONS },
  discard: { simulation: discard, limit: ACTIONS },
  buy: { simulation: buy, limit: ACTIONS },
  sell: { simulation: sell, limit: ACTIONS },
  craft: { simulation: craft, limit: ACTIONS },
  refine: { simulation: refine, limit: ACTIONS },

  revive: { simulation: revive, limit: ACTIONS, whileDead: true },
  recall: { simulation: startRecall, limit: ACTIONS },
  ferry: { simulation: ferry, limit: ACTIONS },
  depart: { simulation: depart, limit: ACTIONS },

  invite: { simulation: invite, limit: ACTIONS, whileDead: true },
  answerInvite: { simulation: answerInvite, limit: ACTIONS, whileDead: true },
  leaveParty: { simulation: quitParty, limit: ACTIONS, whileDead: true },

  say: { service: say, limit: ACTIONS, characterLimit: LINES, whileDead: true },
  ignore: { service: ignore, limit: ACTIONS, characterLimit: LOOKUPS, whileDead: true },
  report: { service: report, limit: ACTIONS, characterLimit: LOOKUPS, whileDead: true },
  askWho: { service: askWho, limit: ACTIONS, characterLimit: LOOKUPS, whileDead: true },
} satisfies { [Type in ClientMessage["type"]]: Entry<ClientMessageOf<Type>> };

type Place = "connection" | "simulation" | "service";

/** The messages whose handler runs in this place. */
export type MessageFor<P extends Place> = {
  [Type in keyof typeof REQUESTS]: P extends keyof typeof REQUESTS[Type] ? ClientMessageOf<Type>
    : never;
}[keyof typeof REQUESTS];

/** The entry of a message whose handler is known to run in this place. */
export type EntryFor<P extends Place> = Extract<Entry<ClientMessage>, Record<P, unknown>>;

/** The messages that give a result to the request's sender, in order. */
export function answerTo({ requestId }: { requestId?: number }, result: Result): ServerMessage[] {
  const messages = result ? [result] : [];
  if (requestId === undefined) return messages;
  if (result?.type === "notice") return [{ ...result, type: "refused", requestId }];
  return [...messages, { type: "done", requestId }];
}
