/**
 * A player who does nothing but move goods, fast and carelessly, and tries what has duplicated items
 * in other games. It waits for no answer. Both `chaos` and `simulate` use it.
 */

import type { Game } from "../../client/net/mod.ts";
import { COIN } from "../../shared/content/mod.ts";
import { EntityKind } from "../../shared/entity.ts";
import type { ClientMessage, ServerMessageOf } from "../../shared/protocol/mod.ts";
import { BANK_KINDS, ORDER_SIDES, type Stack, stacksOf } from "../../shared/rules/mod.ts";
import { Controls } from "../bots/controls.ts";

/** Few, so that orders meet. */
const WARES = ["jade", "copper", "copper_blade"];
const ODD_NUMBERS = [0, 10_000, 65_536, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1];

/** What a dealer begins with, beside the stock of every bot. */
export const DEALER_STOCK: readonly Stack[] = [
  ...stacksOf({ copper_blade: 40, pelt: 20 }),
  { item: "jade_blade", refine: 7, count: 1 },
];

export class Dealer {
  readonly #controls: Controls;
  readonly #game: Game;
  readonly #send: (...messages: ClientMessage[]) => void;

  constructor(
    game: Game,
    send: (message: ClientMessage) => void,
    random: () => number,
    private readonly names: readonly string[],
  ) {
    this.#game = game;
    this.#controls = new Controls(game, send, random);
    this.#send = (...messages) => messages.forEach(send);
    game.subscribe((event) => {
      if (event.type === "letters") this.#openLetter(event);
      else if (event.type === "orders") this.#cancelOrder(event);
      else if (event.type === "bank") this.#takeOut(event);
    });
  }

  /** Call it a few times a second. */
  act(): void {
    const { trade, tradeRequests, people } = this.#game;
    const [invitation] = people.invitations.received;
    if (trade && this.#chance(0.9)) this.#goOnTrading(trade);
    else if (!trade && tradeRequests.length > 0) {
      this.#send({ type: "requestTrade", name: tradeRequests[0] });
    } else if (invitation && this.#chance(0.3)) this.#acceptAll();
    else this.#controls.pick(this.#deeds)();
  }

  readonly #deeds: readonly (() => void)[] = [
    () => this.#askToTrade(),
    () => this.#order(),
    () => this.#order(),
    () => this.#send({ type: "askOrders" }),
    () => this.#send(this.#letter(this.#some(3))),
    () => this.#send({ type: "askMail" }),
    () => this.#some(1).forEach((stack) => this.#send(this.#deposit(stack))),
    () => this.#send({ type: "askBank", bank: this.#controls.pick(BANK_KINDS) }),
    () => this.#sellOrBuyBack(),
    () => this.#changeGroups(),
    () => this.#chance(0.3) && this.#some(1).forEach((stack) => this.#spendTwice(stack)),
  ];

  #goOnTrading({ revision, own, other }: ServerMessageOf<"trade">): void {
    const roll = this.#controls.random();
    if (roll < 0.02) return this.#send({ type: "cancelTrade" });
    // What is offered is also spent, an offer changes at the last moment, or a click comes late.
    if (roll < 0.07 && own.stacks[0]) return this.#spendTwice(own.stacks[0]);
    if (roll < 0.1) return this.#send({ type: "confirmTrade", revision: revision - 1 });
    if (roll < 0.13 || own.stacks.length === 0 && !own.locked && roll < 0.8) {
      return this.#send({ type: "offerTrade", stacks: this.#some(3) });
    }
    if (!own.locked) this.#send({ type: "lockTrade", revision });
    else if (other.locked && !own.confirmed) this.#twice({ type: "confirmTrade", revision });
  }

  #askToTrade(): void {
    const others = this.#controls.around(EntityKind.Player, 10)
      .filter(({ id, name }) => id !== this.#game.selfId && this.names.includes(name));
    if (others.length > 0) {
      this.#send({ type: "requestTrade", name: this.#controls.pick(others).name });
    }
  }

  #order(): void {
    const pick = <T>(choices: readonly T[]): T => this.#controls.pick(choices);
    const number = (most: number): number =>
      this.#chance(0.03) ? pick(ODD_NUMBERS) : this.#upTo(most);
    const piece = { item: pick(WARES), refine: 0 };
    this.#send({
      type: "placeOrder",
      side: pick(ORDER_SIDES),
      ...piece,
      count: number(6),
      price: number(12),
    });
  }

  #cancelOrder({ orders }: ServerMessageOf<"orders">): void {
    if (orders.length > 0) {
      this.#twice({ type: "cancelOrder", order: this.#controls.pick(orders).id });
    }
  }

  #letter(stacks: readonly Stack[]): ClientMessage {
    return { type: "sendLetter", to: this.#controls.pick(this.names), note: "For you.", stacks };
  }

  #openLetter({ letters }: ServerMessageOf<"letters">): void {
    for (const { id: letter } of letters.slice(0, 2)) {
      if (this.#chance(0.8)) this.#twice({ type: "takeLetter", letter });
      this.#send({ type: "deleteLetter", letter });
    }
  }

  #deposit(stack: Stack): ClientMessage {
    return { type: "deposit", bank: this.#controls.pick(BANK_KINDS), ...stack };
  }

  /** The whole of a stack, which another member may be taking too. */
  #takeOut({ bank, stacks }: ServerMessageOf<"bank">): void {
    if (stacks.length > 0) this.#twice({ type: "takeOut", bank, ...stacks[0] });
  }

  #sellOrBuyBack(): void {
    const [sale] = this.#game.sales;
    if (sale && this.#chance(0.5)) this.#twice({ type: "buyBack", ...sale });
    else this.#send({ type: "sell", item: "timber", refine: 0, count: this.#upTo(9) });
  }

  /** Every way out of the bag, all sent before the first can commit. */
  #spendTwice(piece: Stack): void {
    const stack = { ...piece, count: Math.min(piece.count, 999) };
    const ways: ClientMessage[] = [
      { type: "sell", ...stack },
      { type: "discard", ...stack, count: 1 },
      { type: "equip", ...stack },
      { type: "refine", ...stack, acceptRisk: false },
      { type: "placeOrder", side: "sell", ...stack, price: 5 },
      this.#letter([stack]),
      this.#deposit(stack),
    ];
    this.#send(this.#controls.pick(ways), this.#controls.pick(ways), this.#controls.pick(ways));
  }

  #acceptAll(): void {
    for (const { kind, name } of this.#game.people.invitations.received) {
      this.#send({ type: "answer", kind, name, accept: this.#chance(0.9) });
    }
  }

  #changeGroups(): void {
    const { people: { guild }, ignoring } = this.#game;
    const name = this.#controls.pick(this.names);
    const choices: ClientMessage[] = [
      { type: "inviteTo", kind: "party", name },
      { type: "ignore", name: ignoring[0] ?? name, on: ignoring.length === 0 },
    ];
    if (guild) {
      const member = { kind: "guild", name: this.#controls.pick(guild.members).name } as const;
      const invite = { type: "inviteTo", kind: "guild", name } as const;
      choices.push(invite, invite, invite, { type: "setRank", ...member, rank: "officer" });
      choices.push(
        this.#chance(0.5)
          ? { type: "removeMember", ...member }
          : { type: "leaveGroup", kind: "guild" },
      );
    } else {
      const tag = `G${this.#upTo(999)}`;
      choices.push({ type: "buyCharter" }, { type: "foundGuild", name: `Guild ${tag}`, tag });
    }
    this.#send(this.#controls.pick(choices));
  }

  /** Up to so many stacks of the bag: a few of each, or all of a rare one. */
  #some(most: number): Stack[] {
    const held = [...this.#game.bag.values()].filter(({ item }) => !item.startsWith("training"));
    const picked = new Set(
      Array.from({ length: this.#upTo(most) }, () => this.#controls.pick(held)),
    );
    return [...picked].filter(Boolean).map((stack) => (
      { ...stack, count: Math.min(stack.count, this.#upTo(stack.item === COIN ? 300 : 20)) }
    ));
  }

  /** Sometimes, as by a double click. */
  #twice(message: ClientMessage): void {
    this.#send(message);
    if (this.#chance(0.3)) this.#send(message);
  }

  #chance(probability: number): boolean {
    return this.#controls.random() < probability;
  }

  #upTo(most: number): number {
    return 1 + Math.floor(this.#controls.random() * most);
  }
}
