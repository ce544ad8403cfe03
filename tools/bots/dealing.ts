/** A bot's goods: it trades, mails, banks, and buys and sells on the market, a little at a time. */

import type { GameClient } from "../../client/net/mod.ts";
import { COIN, itemOf } from "../../shared/content/mod.ts";
import { EntityKind, Flag } from "../../shared/entity.ts";
import type { ServerMessageOf } from "../../shared/protocol/mod.ts";
import {
  distanceBetween,
  EXCHANGE_LEVEL,
  SERVICE_RANGE_TILES,
  type Stack,
  TRADE_RANGE_TILES,
  worthOf,
} from "../../shared/rules/mod.ts";
import type { VillagerRole } from "../../shared/terrain/types.ts";
import { Controls } from "./controls.ts";
import type { SocialProfile } from "./socialising.ts";

const STEP_MS = 400;
/** The time between deals grows by a quarter each time, from the first to the last. */
const DEAL_EVERY_MS = { first: 1500, last: 90_000 };
/** It waits this long for a trade to open, or to end, or to reach a villager. */
const PATIENCE_MS = { answer: 2500, trade: 45_000, walk: 10_000 };
/** It keeps so many of each material for the forge. */
const KEPT = 12;
const MAX_ORDERS = 4;

export class Dealing {
  lettersClaimed = 0;
  readonly #controls: Controls;
  #stepAtMs = 0;
  #dealAtMs = 0;
  #dealEveryMs: number = DEAL_EVERY_MS.first;
  #stillUntilMs = 0;
  #tradeEndsMs?: number;
  #errand?: { readonly role: VillagerRole; readonly run: () => Promise<unknown> };
  #turn = 0;

  constructor(private readonly client: GameClient, private readonly profile: SocialProfile) {
    this.#controls = new Controls(client.game, (message) => client.send(message), profile.random);
  }

  /** While set, the bot should go nowhere else, unless it is in a fight. */
  get isBusy(): boolean {
    const { game } = this.client;
    return !game.selfHas(Flag.Fighting) &&
      (game.trade !== undefined || game.nowMs() < this.#stillUntilMs);
  }

  /** Call often. It does one thing at a time. */
  async think(): Promise<void> {
    const { game } = this.client;
    const nowMs = game.nowMs();
    if (!game.self?.hp || game.progress.level < EXCHANGE_LEVEL || nowMs < this.#stepAtMs) return;
    this.#stepAtMs = Infinity;
    if (!game.trade) this.#tradeEndsMs = undefined;
    if (game.trade) await this.#goOnTrading(game.trade);
    else if (game.tradeRequests.length > 0) await this.#requestTrade(game.tradeRequests[0]);
    else if (game.mailbox.unread > 0) await this.#emptyMailbox();
    else if (this.#errand) await this.#runErrand();
    else if (nowMs >= this.#dealAtMs) {
      await this.#deals[this.#turn++ % this.#deals.length]();
      this.#dealAtMs = game.nowMs() + (0.5 + this.#controls.random()) * this.#dealEveryMs;
      this.#dealEveryMs = Math.min(DEAL_EVERY_MS.last, 1.25 * this.#dealEveryMs);
    }
    this.#stepAtMs = game.nowMs() + STEP_MS;
  }

  readonly #deals: readonly (() => unknown)[] = [
    () => this.#findPartner(),
    () => this.#sell(),
    () => this.#sendPresent(),
    () => this.#buy(),
    () => this.#visit("banker", () => this.#bank()),
    () => this.#visit("merchant", () => this.#sellAndThinkAgain()),
  ];

  /** A few of the material of which it has the most to spare. */
  #surplus(): Stack | undefined {
    const [most] = [...this.client.game.bag.values()]
      .filter(({ item, count }) => item !== COIN && itemOf(item)?.kind !== "gear" && count > KEPT)
      .sort((a, b) => b.count - a.count);
    return most && { ...most, count: Math.min(3, most.count - KEPT) };
  }

  async #findPartner(): Promise<void> {
    const near = this.#controls.around(EntityKind.Player, TRADE_RANGE_TILES / 2).filter((other) =>
      other !== this.#controls.self && other.level >= EXCHANGE_LEVEL &&
      this.profile.companions.has(other.name)
    );
    if (near.length > 0 && this.#surplus()) {
      await this.#requestTrade(this.#controls.pick(near).name);
    }
  }

  async #requestTrade(name: string): Promise<void> {
    const { client } = this;
    const { x, z } = this.#controls.self;
    this.#stillUntilMs = client.game.nowMs() + PATIENCE_MS.answer;
    client.send({ type: "moveTo", x, z });
    const answer = await client.request({ type: "requestTrade", name });
    if (answer.type === "refused" && client.game.tradeRequests.includes(name)) {
      await client.request({ type: "declineTrade", name });
    }
  }

  /** Another bot is offered some of its surplus, and a person the same if they offer as much. */
  async #goOnTrading(
    { partner, revision, own, other }: ServerMessageOf<"trade">,
  ): Promise<unknown> {
    const { client } = this;
    this.#tradeEndsMs ??= client.game.nowMs() + PATIENCE_MS.trade;
    if (client.game.nowMs() > this.#tradeEndsMs) {
      return await client.request({ type: "cancelTrade" });
    }
    const worth = (stacks: readonly Stack[]): number =>
      stacks.reduce((sum, it) => sum + worthOf(it), 0);
    const surplus = this.#surplus();
    if (surplus && own.stacks.length === 0) {
      return await client.request({ type: "offerTrade", stacks: [surplus] });
    }
    const isFair = this.profile.companions.has(partner) || worth(other.stacks) >= worth(own.stacks);
    if (!isFair || own.stacks.length + other.stacks.length === 0) return;
    if (!own.locked) await client.request({ type: "lockTrade", revision });
    else if (other.locked && !own.confirmed) {
      await client.request({ type: "confirmTrade", revision });
    }
  }

  async #sell(): Promise<void> {
    const stack = this.#surplus();
    const answer = await this.client.request({ type: "askOrders" });
    if (!stack || answer.type !== "done") return;
    const oldest = answer.reply.orders.at(MAX_ORDERS - 1);
    if (oldest) await this.client.request({ type: "cancelOrder", order: oldest.id });
    const price = Math.ceil(itemOf(stack.item)!.price * (0.5 + this.#controls.random() / 2));
    await this.client.request({ type: "placeOrder", side: "sell", ...stack, price });
  }

  /** Materials alone, and for no more than they are worth, so that no person can milk it. */
  async #buy(): Promise<void> {
    const answer = await this.client.request({ type: "searchMarket", query: "" });
    if (answer.type !== "done") return;
    const bargains = answer.reply.listings.filter(({ item, sell }) =>
      itemOf(item)!.kind !== "gear" && sell.count > 0 &&
      sell.price <= Math.min(itemOf(item)!.price, this.#controls.countOf(COIN) / 4)
    );
    if (bargains.length === 0) return;
    const { item, refine, sell: { price } } = this.#controls.pick(bargains);
    await this.client.request({ type: "placeOrder", side: "buy", item, refine, count: 1, price });
  }

  async #sendPresent(): Promise<void> {
    const { friends } = this.client.game.people;
    const known = [...friends, ...this.#controls.around(EntityKind.Player, Infinity)].filter((
      other,
    ) =>
      other.name !== this.#controls.self.name && other.level >= EXCHANGE_LEVEL &&
      this.profile.companions.has(other.name)
    );
    const stack = this.#surplus();
    if (!stack || known.length === 0) return;
    const to = this.#controls.pick(known).name;
    await this.client.request({
      type: "sendLetter",
      to,
      note: "Found some spare.",
      stacks: [stack],
    });
  }

  /** What a person sends goes back to them. */
  async #emptyMailbox(): Promise<void> {
    const answer = await this.client.request({ type: "askMail" });
    for (const { id: letter, from, stacks } of answer.type === "done" ? answer.reply.letters : []) {
      const takes = stacks.length > 0 && this.profile.companions.has(from);
      const taken = takes && await this.client.request({ type: "takeLetter", letter });
      if (taken && taken.type === "done") this.lettersClaimed++;
      await this.client.request({ type: "deleteLetter", letter });
    }
  }

  /** Only if it is in the village already. */
  #visit(role: VillagerRole, run: () => Promise<unknown>): void {
    const { self, surroundings, game } = this.#controls;
    const { village } = surroundings.terrain.layout;
    if (distanceBetween(self, village) > village.radiusTiles || !this.#surplus()) return;
    this.#errand = { role, run };
    this.#stillUntilMs = game.nowMs() + PATIENCE_MS.walk;
  }

  async #runErrand(): Promise<void> {
    const { role, run } = this.#errand!;
    const controls = this.#controls;
    if (controls.walkTo(controls.surroundings.post(role), SERVICE_RANGE_TILES - 2)) await run();
    else if (controls.game.nowMs() < this.#stillUntilMs) return;
    this.#errand = undefined;
    this.#stillUntilMs = 0;
  }

  /** It takes from its own bank what it has run out of. To its guild it only gives. */
  async #bank(): Promise<void> {
    const { client } = this;
    const answer = await client.request({ type: "askBank", bank: "own" });
    const stored = answer.type === "done" ? answer.reply.stacks : [];
    const needed = stored.find((stack) => client.game.countOf(stack) < KEPT);
    if (needed) await client.request({ type: "takeOut", bank: "own", ...needed });
    for (const bank of client.game.people.guild ? ["own", "guild"] as const : ["own"] as const) {
      const stack = this.#surplus();
      if (stack) await client.request({ type: "deposit", bank, ...stack });
    }
  }

  async #sellAndThinkAgain(): Promise<void> {
    const stack = this.#surplus();
    if (!stack) return;
    await this.client.request({ type: "sell", ...stack });
    if (this.#controls.random() < 0.3) await this.client.request({ type: "buyBack", ...stack });
  }
}
