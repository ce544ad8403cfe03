/** Well-formed requests that an unmodified client would not send, or not at that moment. */

import type { Game } from "../../client/net/mod.ts";
import { ISLAND_COLUMNS, ISLAND_TILES } from "../../shared/constants.ts";
import { ITEMS, QUESTS, SKILLS, SLOTS, ZONE_KEYS } from "../../shared/content/mod.ts";
import {
  CHAT_SCOPES,
  CLIENT_MESSAGES,
  type ClientMessage,
  EMOTES,
} from "../../shared/protocol/mod.ts";
import {
  BANK_KINDS,
  GROUP_KINDS,
  INVITATION_KINDS,
  ORDER_SIDES,
  type Piece,
  pieceKey,
  RANKS,
  type Stack,
} from "../../shared/rules/mod.ts";
import type { Spot } from "../../shared/terrain/types.ts";
import { surroundingsOf } from "../bots/surroundings.ts";
import type { FaultRandom } from "./fault_random.ts";

const ODD_TEXTS = ["", "__proto__", "constructor", "coin+1", "\x1b[2J", "\u202e", "x".repeat(400)];
const ODD_COUNTS = [0, 1, 1, 1, 2, 3, 999, 1000, 65_535];

type Kind = Exclude<ClientMessage["type"], "hello">;
type FieldsOf<Type extends Kind> = Omit<
  Extract<ClientMessage, { type: Type }>,
  "type" | "requestId"
>;
/** A message with no fields needs no entry. */
type Fields = {
  [Type in Kind as keyof FieldsOf<Type> extends never ? never : Type]: () => FieldsOf<Type>;
};

const KINDS = Object.keys(CLIENT_MESSAGES).filter((type) => type !== "hello") as Kind[];

/**
 * These end a connection or a walk. Sent often, they would keep anything else from being tested.
 */
const RARE: readonly Kind[] = ["depart", "ferry", "rally", "recall", "leaveParty", "leaveIslet"];

export class HostileRequests {
  readonly #fields: Fields;

  constructor(
    private readonly game: Game,
    private readonly random: FaultRandom,
    names: readonly string[],
  ) {
    const name = (): string => random.pick(random.chance(0.8) ? names : ODD_TEXTS);
    const byte = (): number => random.between(0, 255);
    const flag = (): boolean => random.chance(0.7);
    const piece = (): Piece => this.#piece();
    const item = (): string => piece().item;
    const count = (): number => random.pick(ODD_COUNTS);
    const sanction: Fields["ban"] = () => ({
      name: name(),
      seconds: count(),
      reason: name(),
      shorten: flag(),
    });
    const stack = (): Stack => ({ ...piece(), count: count() });
    const stacks = (): Stack[] => Array.from({ length: random.between(0, 1) }, stack);
    const named = (): { name: string } => ({ name: name() });
    const revision = (): { revision: number } => ({ revision: count() });
    const letter = (): { letter: number } => ({ letter: count() });
    const banked: Fields["deposit"] = () => ({ bank: random.pick(BANK_KINDS), ...stack() });
    // By type, so that a new message with fields doesn't compile until it is abused too.
    this.#fields = {
      input: () => ({ seq: byte(), move: byte(), aim: byte(), buttons: byte(), ack: this.#u16() }),
      moveTo: () => this.#spot(),
      ping: () => ({ stamp: this.#u16() }),
      target: () => ({ id: flag() ? random.pick([0, ...game.entities.keys()]) : this.#u16() >> 3 }),
      useSkill: () => ({ index: flag() ? random.between(0, 3) : byte() }),
      gather: () => ({ plant: this.#plant() }),
      equip: piece,
      unequip: () => ({ slot: random.pick(SLOTS) }),
      useItem: () => ({ item: item() }),
      discard: () => ({ ...piece(), count: count() }),
      buy: () => ({ item: item(), count: count() }),
      sell: () => ({ ...piece(), count: count() }),
      craft: () => ({ item: item() }),
      refine: () => ({ ...piece(), acceptRisk: flag() }),
      setPvp: () => ({ on: flag() }),
      takeQuest: () => this.#quest(),
      dropQuest: () => this.#quest(),
      handIn: () => this.#quest(),
      carrySkill: () => ({ key: random.pick(SKILLS).key, index: random.between(0, 3) }),
      ferry: () => ({ zone: random.pick(ZONE_KEYS) }),
      rally: () => ({ zone: random.pick(ZONE_KEYS) }),
      setOut: () => ({ tier: count(), daily: flag() }),
      findGroup: () => ({ on: flag() }),
      setLook: () => ({ look: this.#u16() }),
      invite: named,
      answerInvite: () => ({ accept: flag() }),
      say: () => ({ scope: random.pick(CHAT_SCOPES), to: name(), text: random.pick(ODD_TEXTS) }),
      ignore: () => ({ name: name(), on: flag() }),
      report: () => ({ name: name(), reason: random.pick(ODD_TEXTS) }),
      findPlayers: () => ({ query: name() }),
      askPlayer: named,
      inviteTo: () => ({ kind: random.pick(INVITATION_KINDS), name: name() }),
      answer: () => ({ kind: random.pick(INVITATION_KINDS), name: name(), accept: flag() }),
      withdraw: () => ({ kind: random.pick(INVITATION_KINDS), name: name() }),
      unfriend: named,
      leaveGroup: () => ({ kind: random.pick(GROUP_KINDS) }),
      removeMember: () => ({ kind: random.pick(GROUP_KINDS), name: name() }),
      setRank: () => ({ kind: random.pick(GROUP_KINDS), name: name(), rank: random.pick(RANKS) }),
      foundGuild: () => ({ name: name(), tag: name().slice(-3) }),
      setGuildNotice: () => ({ text: random.pick(ODD_TEXTS) }),
      emote: () => ({ emote: random.pick(EMOTES) }),
      mute: sanction,
      ban: sanction,
      lift: () => ({ sanction: random.pick(["mute", "ban"] as const), name: name() }),
      kick: () => ({ name: name(), reason: random.pick(ODD_TEXTS) }),
      rename: () => ({ name: name(), newName: name() }),
      announce: () => ({ text: random.pick(ODD_TEXTS) }),
      goTo: named,
      setUnseen: () => ({ on: flag() }),
      requestTrade: named,
      declineTrade: named,
      offerTrade: () => ({ stacks: stacks() }),
      lockTrade: revision,
      confirmTrade: revision,
      sendLetter: () => ({
        to: random.pick(names),
        note: random.pick(ODD_TEXTS),
        stacks: stacks(),
      }),
      readLetter: letter,
      takeLetter: letter,
      deleteLetter: letter,
      searchMarket: () => ({ query: name() }),
      askBook: piece,
      placeOrder: () => ({ side: random.pick(ORDER_SIDES), ...stack(), price: count() }),
      cancelOrder: () => ({ order: count() }),
      askBank: () => ({ bank: random.pick(BANK_KINDS) }),
      deposit: banked,
      takeOut: banked,
      setBankLimits: () => ({ member: count(), officer: count() }),
      buyBack: () => flag() && game.sales.length > 0 ? random.pick(game.sales) : stack(),
    };
  }

  /** For a client that is in the world. */
  next(): ClientMessage {
    const type = this.random.pick(KINDS);
    if (RARE.includes(type) && this.random.chance(0.95)) return this.next();
    return { type, ...this.#fields[type as keyof Fields]?.() } as ClientMessage;
  }

  /** Several requests that spend the same piece, all sent before the first can commit. */
  doubleSpend(): ClientMessage[] {
    const piece = this.#piece();
    const count = this.random.pick([1, Math.min(999, this.game.countOf(piece))]);
    const ways: ClientMessage[] = [
      { type: "sell", ...piece, count },
      { type: "discard", ...piece, count },
      { type: "refine", ...piece, acceptRisk: true },
      { type: "equip", ...piece },
      { type: "useItem", item: piece.item },
    ];
    return ways.map(() => this.random.pick(ways));
  }

  #piece(): Piece {
    const { random, game } = this;
    const worn = Object.values(game.equipment);
    const own = random.chance(0.3) ? worn : [...game.bag.values()];
    if (own.length > 0 && random.chance(0.7)) {
      const { item, refine } = random.pick(own);
      // Another spelling, which a map of stacks might take for the same piece.
      return random.chance(0.1)
        ? { item: pieceKey({ item, refine }), refine: 0 }
        : { item, refine };
    }
    const item = random.chance(0.8) ? random.pick(ITEMS).key : random.pick(ODD_TEXTS);
    return { item, refine: random.pick([0, 0, 0, 1, 9, 10, 255]) };
  }

  #quest(): { quest: string } {
    const { random } = this;
    return { quest: random.chance(0.9) ? random.pick(QUESTS).key : random.pick(ODD_TEXTS) };
  }

  #spot(): Spot {
    const { random } = this;
    const anywhere = (): number => random.pick([0, ISLAND_TILES, random.fraction() * ISLAND_TILES]);
    if (random.chance(0.2)) return { x: anywhere(), z: anywhere() };
    const { x, z } = this.game.self!;
    return { x: x + random.between(-8, 8), z: z + random.between(-8, 8) };
  }

  #plant(): number {
    const { random, game } = this;
    if (random.chance(0.2)) {
      return random.pick([0, 2 ** 32 - 1, random.between(0, ISLAND_COLUMNS ** 2)]);
    }
    const { zone, seed } = game.place!;
    return surroundingsOf(zone, seed).findNode(game.self!, Infinity, () => true)?.id ?? 0;
  }

  #u16(): number {
    return this.random.between(0, 0xffff);
  }
}
