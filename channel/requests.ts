/** What the channel does with each message of a client. */

import {
  type ClientMessage,
  type ClientMessageOf,
  type ServerMessage,
} from "../shared/protocol/mod.ts";
import type { Role } from "../shared/rules/mod.ts";
import type { Result } from "./answers.ts";
import * as bank from "./goods/bank.ts";
import * as mail from "./goods/mail.ts";
import * as market from "./goods/market.ts";
import * as trade from "./goods/trade.ts";
import { declineTrade, requestTrade } from "./goods/trade_requests.ts";
import type { RateLimit } from "./rate_limit.ts";
import { carrySkill, useSkill } from "./sim/combat/skills.ts";
import { embark, leaveIslet, setOut } from "./sim/expeditions/voyages.ts";
import { equip, setLook, unequip } from "./sim/items/equipment.ts";
import { craft, refine } from "./sim/items/forge.ts";
import { startGathering } from "./sim/items/gathering.ts";
import { buy, buyBack, buyCharter, discard, sell } from "./sim/items/merchant.ts";
import { useItem } from "./sim/items/potions.ts";
import { applyInput, moveTo } from "./sim/players/controls.ts";
import type { Player } from "./sim/players/player.ts";
import { select, setPvp } from "./sim/players/selection.ts";
import { depart, ferry, rally, revive, startRecall } from "./sim/players/travel.ts";
import { dropQuest, takeQuest } from "./sim/quests/offers.ts";
import { handIn } from "./sim/quests/steps.ts";
import type { World } from "./sim/world.ts";
import { emote, say } from "./social/chat.ts";
import * as groups from "./social/groups.ts";
import * as invitations from "./social/invitations.ts";
import type { Member, Trader } from "./social/member.ts";
import * as people from "./social/people.ts";
import { report } from "./social/reports.ts";
import type { Room } from "./social/room.ts";
import * as staff from "./social/staff.ts";

/** What a handler on the connection may do. */
interface Connection {
  greet(hello: ClientMessageOf<"hello">): void;
  send(message: ServerMessage): void;
}

/** An entry has one of four handlers, whose name says where it runs. */
export type Entry<Message> =
  /** At once, even before the welcome. It can't carry an id. */
  | { connection(connection: Connection, message: Message): void }
  /** In the next tick. It is recorded and replayed, so it has no clock and no I/O. */
  | Rules & { simulation(world: World, player: Player, message: Message): Result }
  /** After the sender's earlier service requests. It may wait for the database. */
  | ServiceRules & {
    service(room: Room, member: Member, message: Message): Result | Promise<Result>;
  }
  /** A service in a second queue, that may move parcels. Refused while the database is away. */
  | ServiceRules & {
    goods(room: Room, trader: Trader, message: Message): Result | Promise<Result>;
  };

interface Rules {
  /** Counted for the connection. Entries that name the same limit share one bucket. */
  readonly limit: RateLimit | null;
  /** Whether a dead player may send it. */
  readonly whileDead?: true;
}

interface ServiceRules extends Rules {
  /** Counted for the character too, so that reconnecting doesn't reset it. */
  readonly characterLimit: RateLimit;
  /** The least that the sender must have. This spares the database, which has the last word. */
  readonly role?: Role;
}

const ACTIONS: RateLimit = { burst: 40, refillMs: 1000 / 20 };
const SERVICE = { limit: ACTIONS, whileDead: true } as const;
const LINES = { ...SERVICE, characterLimit: { burst: 6, refillMs: 1000 } };
const LOOKUPS = { ...SERVICE, characterLimit: { burst: 10, refillMs: 500 } };
const CHANGES = { ...SERVICE, characterLimit: { burst: 20, refillMs: 1000 } };
const STAFF = { ...CHANGES, role: "moderator" } as const;
const INVITATIONS = { ...SERVICE, characterLimit: { burst: 10, refillMs: 2000 } };
const BROWSING = { ...SERVICE, characterLimit: { burst: 30, refillMs: 200 } };
const DEALS = { limit: ACTIONS, characterLimit: { burst: 30, refillMs: 250 } };

/** A message with no entry fails the type check. */
export const REQUESTS = {
  hello: { connection: (connection, hello) => connection.greet(hello) },
  ping: { connection: (connection, { stamp }) => connection.send({ type: "pong", stamp }) },

  input: { simulation: applyInput, limit: null, whileDead: true },
  moveTo: { simulation: moveTo, limit: ACTIONS },
  target: { simulation: select, limit: ACTIONS },
  useSkill: { simulation: useSkill, limit: ACTIONS },
  carrySkill: { simulation: carrySkill, limit: ACTIONS, whileDead: true },
  setPvp: { simulation: setPvp, limit: ACTIONS },
  gather: { simulation: startGathering, limit: ACTIONS },

  takeQuest: { simulation: takeQuest, limit: ACTIONS },
  dropQuest: { simulation: dropQuest, limit: ACTIONS, whileDead: true },
  handIn: { simulation: handIn, limit: ACTIONS },

  equip: { simulation: equip, limit: ACTIONS },
  unequip: { simulation: unequip, limit: ACTIONS },
  setLook: { simulation: setLook, limit: { burst: 20, refillMs: 250 }, whileDead: true },
  useItem: { simulation: useItem, limit: ACTIONS },
  discard: { simulation: discard, limit: ACTIONS },
  buy: { simulation: buy, limit: ACTIONS },
  sell: { simulation: sell, limit: ACTIONS },
  buyBack: { simulation: buyBack, limit: ACTIONS },
  buyCharter: { simulation: buyCharter, limit: ACTIONS, whileDead: true },
  craft: { simulation: craft, limit: ACTIONS },
  refine: { simulation: refine, limit: ACTIONS },

  revive: { simulation: revive, limit: ACTIONS, whileDead: true },
  recall: { simulation: startRecall, limit: ACTIONS },
  ferry: { simulation: ferry, limit: ACTIONS },
  depart: { simulation: depart, limit: ACTIONS },
  rally: { simulation: rally, limit: ACTIONS },

  setOut: { simulation: setOut, limit: ACTIONS },
  embark: { simulation: embark, limit: ACTIONS },
  leaveIslet: { simulation: leaveIslet, limit: ACTIONS, whileDead: true },

  say: { service: say, ...LINES },
  emote: { service: emote, ...LINES },
  report: { service: report, ...CHANGES },
  ignore: { service: people.ignore, ...CHANGES },
  unfriend: { service: people.unfriend, ...CHANGES },
  askWho: { service: people.askWho, ...LOOKUPS },
  findPlayers: { service: people.findPlayers, ...LOOKUPS },
  askPlayer: { service: people.askPlayer, ...LOOKUPS },
  askPeople: { service: people.askPeople, ...LOOKUPS },

  inviteTo: { service: invitations.inviteTo, ...INVITATIONS },
  invite: { service: invitations.invite, ...INVITATIONS },
  answer: { service: invitations.answer, ...CHANGES },
  answerInvite: { service: invitations.answerInvite, ...CHANGES },
  withdraw: { service: invitations.withdraw, ...CHANGES },

  leaveGroup: { service: groups.leaveGroup, ...CHANGES },
  leaveParty: { service: groups.leaveParty, ...CHANGES },
  removeMember: { service: groups.removeMember, ...CHANGES },
  setRank: { service: groups.setRank, ...CHANGES },
  foundGuild: { service: groups.foundGuild, ...CHANGES },
  setGuildNotice: { service: groups.setGuildNotice, ...CHANGES },

  requestTrade: { goods: requestTrade, ...INVITATIONS },
  declineTrade: { goods: declineTrade, ...CHANGES },
  offerTrade: { goods: trade.offerTrade, ...DEALS },
  lockTrade: { goods: trade.lockTrade, ...DEALS },
  confirmTrade: { goods: trade.confirmTrade, ...DEALS },
  cancelTrade: { service: trade.cancelTrade, ...CHANGES },

  askMail: { goods: mail.askMail, ...BROWSING },
  sendLetter: { goods: mail.sendLetter, ...INVITATIONS },
  readLetter: { goods: mail.readLetter, ...BROWSING },
  takeLetter: { goods: mail.takeLetter, ...DEALS },
  deleteLetter: { goods: mail.deleteLetter, ...DEALS },

  searchMarket: { goods: market.searchMarket, ...BROWSING },
  askBook: { goods: market.askBook, ...BROWSING },
  askOrders: { goods: market.askOrders, ...BROWSING },
  placeOrder: { goods: market.placeOrder, ...DEALS },
  cancelOrder: { goods: market.cancelOrder, ...DEALS },

  askBank: { goods: bank.askBank, ...BROWSING },
  deposit: { goods: bank.deposit, ...DEALS },
  takeOut: { goods: bank.takeOut, ...DEALS },
  setBankLimits: { goods: bank.setBankLimits, ...CHANGES },

  mute: { service: staff.sanction, ...STAFF },
  ban: { service: staff.sanction, ...STAFF },
  lift: { service: staff.lift, ...STAFF },
  kick: { service: staff.kick, ...STAFF },
  rename: { service: staff.rename, ...STAFF },
  announce: { service: staff.announce, ...STAFF },
  goTo: { service: staff.goTo, ...STAFF, whileDead: undefined },
  setUnseen: { service: staff.setUnseen, ...STAFF },
} satisfies { [Type in ClientMessage["type"]]: Entry<ClientMessageOf<Type>> };

type Place = "connection" | "simulation" | "service" | "goods";

/** The messages whose handler runs in this place. */
export type MessageFor<P extends Place> = {
  [Type in keyof typeof REQUESTS]: P extends keyof typeof REQUESTS[Type] ? ClientMessageOf<Type>
    : never;
}[keyof typeof REQUESTS];

/** The entry of a message whose handler is known to run in this place. */
export type EntryFor<P extends Place> = Extract<Entry<ClientMessage>, Record<P, unknown>>;
