/** The scripted players of `bench channel`, on several channels, who can reload and come back. */

import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { Game, type GameEvent, siteTickets } from "../../../client/net/mod.ts";
import type { BotAccount } from "../../../platform/accounts/mod.ts";
import type { ChannelRow } from "../../../platform/channels/mod.ts";
import { issueTicket } from "../../../platform/channels/tickets.ts";
import type { Realm } from "../../../tests/support/realm.ts";
import { LoadGenerator } from "../load/generator.ts";
import { IlhaLink, ReceivedTotals } from "../load/ilha_link.ts";
import { makeBots } from "../load/ilha_server.ts";
import { isSampled, planSeats, type Seat } from "../load/seats.ts";

const JOINS_AT_ONCE = 16;
const RELOAD_MS = 1000;
const RETRY_MS = 1000;
const RETURN_POLLS = 3;
const RETURN_LIMIT_MS = 120_000;

export interface Player extends BotAccount {
  readonly seat: Seat;
  /** Undefined while its page is closed. */
  link?: IlhaLink;
}

/** Gives the listener of a page that is about to connect. */
export type PageListener = (player: Player) => (event: GameEvent) => void;

export function channelOf({ link }: Player): number | undefined {
  return link?.game.place?.channel;
}

/** Each channel gets the same seats. Consecutive players are on different channels. */
export async function makePlayers(
  { database }: Realm,
  count: number,
  channels: number,
): Promise<Player[]> {
  const local = planSeats({ players: Math.ceil(count / channels) });
  const seats = Array.from({ length: count }, (_, number): Seat => {
    const seat = local[Math.floor(number / channels)];
    const partner = seat.partner! * channels + number % channels;
    return { ...seat, number, partner, isSampled: isSampled(number, count) };
  });
  const accounts = await makeBots(database, seats);
  return accounts.map((account, number) => ({ ...account, seat: seats[number] }));
}

export class Crowd implements Disposable {
  /** Those who have joined. */
  readonly players: Player[] = [];
  readonly generator: LoadGenerator = new LoadGenerator({ input: "on-change" });
  readonly #totals = new ReceivedTotals();

  constructor(
    private readonly realm: Realm,
    private readonly channels: readonly ChannelRow[],
    private readonly listen: PageListener,
  ) {}

  async add(players: readonly Player[]): Promise<void> {
    await pLimit(JOINS_AT_ONCE).map(players, (player) => this.#join(player));
    this.players.push(...players);
  }

  async reload(player: Player): Promise<void> {
    this.#close(player);
    await sleep(RELOAD_MS);
    await this.#join(player);
  }

  /** Reloads as `GameClient` does: it asks the site for its last channel, and failing that for any. */
  async returnBySite(player: Player): Promise<void> {
    const lastChannel = channelOf(player);
    let pollsLeft = RETURN_POLLS;
    this.#close(player);
    const ask = siteTickets(this.realm.url, player.cookie);
    const endMs = performance.now() + RETURN_LIMIT_MS;
    let cause: unknown;
    while (performance.now() < endMs) {
      await sleep(RETRY_MS * (0.5 + Math.random()));
      try {
        const answer = cause = await ask(pollsLeft > 0 ? lastChannel : undefined);
        if ("position" in answer) pollsLeft--;
        else if ("ticket" in answer || answer.final) pollsLeft = 0;
        if ("ticket" in answer) return await this.#open(player, answer.url, answer.ticket);
      } catch (error) {
        cause = error;
      }
    }
    throw new Error(`${player.name} was not back in ${RETURN_LIMIT_MS} ms: ${Deno.inspect(cause)}`);
  }

  [Symbol.dispose](): void {
    this.generator[Symbol.dispose]();
  }

  #close(player: Player): void {
    this.generator.remove(player.link!);
    player.link = undefined;
  }

  /** Past the site, which would gather parties and spare a busy channel. */
  async #join(player: Player): Promise<void> {
    const { id, port } = this.channels[player.seat.number % this.channels.length];
    const ticket = await issueTicket(this.realm.database, player.id, id);
    await this.#open(player, `ws://127.0.0.1:${port}/`, ticket);
  }

  async #open(player: Player, url: string, ticket: string): Promise<void> {
    const game = new Game();
    game.subscribe(this.listen(player));
    const decoding = player.seat.isSampled ? "all" : "states";
    player.link = await IlhaLink.open(url, ticket, this.#totals, decoding, game);
    this.generator.add(player.link, player.seat);
  }
}
