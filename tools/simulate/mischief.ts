/** Requests that are well formed and that no honest client would send, or not then. */

import type { Game } from "../../client/net/mod.ts";
import { ISLAND_COLUMNS, ISLAND_TILES } from "../../shared/constants.ts";
import { ITEMS, SLOTS, ZONE_KEYS } from "../../shared/content/mod.ts";
import { CHAT_SCOPES, type ClientMessage } from "../../shared/protocol/mod.ts";
import { type Piece, pieceKey } from "../../shared/rules/mod.ts";
import type { Spot } from "../../shared/terrain/types.ts";
import { surroundingsOf } from "../bots/surroundings.ts";
import type { Dice } from "./dice.ts";

const ODD_TEXTS = ["", "__proto__", "constructor", "coin+1", "\x1b[2J", "\u202e", "x".repeat(400)];
const ODD_COUNTS = [0, 1, 1, 1, 2, 3, 999, 1000, 65_535];

type Kind = Exclude<ClientMessage["type"], "hello">;
type Fields = { [Type in Kind]: () => Omit<Extract<ClientMessage, { type: Type }>, "type"> };

/** These end a stay or a walk, and would leave time for nothing else. */
const RARE: readonly Kind[] = ["depart", "ferry", "recall", "leaveParty"];

export class Mischief {
  readonly #fields: Fields;

  constructor(private readonly game: Game, private readonly dice: Dice, names: readonly string[]) {
    const name = (): string => dice.pick(dice.chance(0.8) ? names : ODD_TEXTS);
    const byte = (): number => dice.between(0, 255);
    const flag = (): boolean => dice.chance(0.7);
    const piece = (): Piece => this.#piece();
    const item = (): string => piece().item;
    const count = (): number => dice.pick(ODD_COUNTS);
    const nothing = (): object => ({});
    // By type, so that a new message doesn't compile until it is abused too.
    this.#fields = {
      input: () => ({ seq: byte(), move: byte(), aim: byte(), buttons: byte(), ack: this.#u16() }),
      moveTo: () => this.#spot(),
      ping: () => ({ stamp: this.#u16() }),
      target: () => ({ id: flag() ? dice.pick([0, ...game.entities.keys()]) : this.#u16() >> 3 }),
      useSkill: () => ({ index: flag() ? dice.between(0, 3) : byte() }),
      gather: () => ({ plant: this.#plant() }),
      equip: piece,
      unequip: () => ({ slot: dice.pick(SLOTS) }),
      useItem: () => ({ item: item() }),
      discard: () => ({ ...piece(), count: count() }),
      buy: () => ({ item: item(), count: count() }),
      sell: () => ({ ...piece(), count: count() }),
      craft: () => ({ item: item() }),
      refine: () => ({ ...piece(), acceptRisk: flag() }),
      revive: nothing,
      recall: nothing,
      setPvp: () => ({ on: flag() }),
      ferry: () => ({ zone: dice.pick(ZONE_KEYS) }),
      invite: () => ({ name: name() }),
      answerInvite: () => ({ accept: flag() }),
      leaveParty: nothing,
      say: () => ({ scope: dice.pick(CHAT_SCOPES), to: name(), text: dice.pick(ODD_TEXTS) }),
      ignore: () => ({ name: name(), on: flag() }),
      report: () => ({ name: name(), reason: dice.pick(ODD_TEXTS) }),
      askWho: nothing,
      depart: nothing,
    };
  }

  /** For a client that is in the world. */
  next(): ClientMessage {
    const type = this.dice.pick(Object.keys(this.#fields) as Kind[]);
    if (RARE.includes(type) && this.dice.chance(0.95)) return this.next();
    return { type, ...this.#fields[type]() } as ClientMessage;
  }

  /** Every way to part with one piece at once, to spend it twice before the first commit. */
  doubleSpend(): ClientMessage[] {
    const piece = this.#piece();
    const count = this.dice.pick([1, Math.min(999, this.game.countOf(piece))]);
    const ways: ClientMessage[] = [
      { type: "sell", ...piece, count },
      { type: "discard", ...piece, count },
      { type: "refine", ...piece, acceptRisk: true },
      { type: "equip", ...piece },
      { type: "useItem", item: piece.item },
    ];
    return ways.map(() => this.dice.pick(ways));
  }

  #piece(): Piece {
    const { dice, game } = this;
    const worn = Object.values(game.equipment);
    const own = dice.chance(0.3) ? worn : [...game.bag.values()];
    if (own.length > 0 && dice.chance(0.7)) {
      const { item, refine } = dice.pick(own);
      // Another spelling, which a map of stacks might take for the same piece.
      return dice.chance(0.1) ? { item: pieceKey({ item, refine }), refine: 0 } : { item, refine };
    }
    const item = dice.chance(0.8) ? dice.pick(ITEMS).key : dice.pick(ODD_TEXTS);
    return { item, refine: dice.pick([0, 0, 0, 1, 9, 10, 255]) };
  }

  #spot(): Spot {
    const { dice } = this;
    const anywhere = (): number => dice.pick([0, ISLAND_TILES, dice.fraction() * ISLAND_TILES]);
    if (dice.chance(0.2)) return { x: anywhere(), z: anywhere() };
    const { x, z } = this.game.self!;
    return { x: x + dice.between(-8, 8), z: z + dice.between(-8, 8) };
  }

  #plant(): number {
    const { dice, game } = this;
    if (dice.chance(0.2)) return dice.pick([0, 2 ** 32 - 1, dice.between(0, ISLAND_COLUMNS ** 2)]);
    const { zone, seed } = game.place!;
    return surroundingsOf(zone, seed).findNode(game.self!, Infinity, () => true)?.id ?? 0;
  }

  #u16(): number {
    return this.dice.between(0, 0xffff);
  }
}
