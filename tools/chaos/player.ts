/** One account at play, in as many windows as it opens, all of which write in its one diary. */

import { GameClient, siteTickets } from "../../client/net/mod.ts";
import type { BotAccount } from "../../platform/accounts/mod.ts";
import type { ClientMessage } from "../../shared/protocol/mod.ts";
import { keepTally, type Tally } from "../bots/mod.ts";
import { type Diary, keepDiary } from "./diary.ts";
import { practise, type Trade } from "./trades.ts";

const WORK_EVERY_MS = 300;

export class Player implements AsyncDisposable {
  readonly diary: Diary = { visits: [], sent: {} };
  readonly tallies: Tally[] = [];
  /** Each open window, and its end. */
  readonly windows: Map<GameClient, Promise<void>> = new Map();
  /** Why windows closed for good, where no fault should have closed them. */
  readonly complaints: string[] = [];
  /** While set, it stays connected and does nothing. */
  isResting = false;
  #hasLeft = false;
  readonly #forsaken = new WeakSet<GameClient>();

  constructor(
    readonly account: BotAccount,
    readonly trade: Trade,
    private readonly siteUrl: string,
    private readonly random: () => number,
  ) {}

  /** The windows that are in the world. */
  get playing(): GameClient[] {
    return [...this.windows.keys()].filter(({ status }) => status.state === "playing");
  }

  /** Whether it has one window, the newest, and that is in the world. */
  get isSettled(): boolean {
    const [window] = this.playing;
    return this.windows.size === 1 && window !== undefined && !this.#forsaken.has(window);
  }

  /** How many changes to its bag it has been told of. */
  get receipts(): number {
    return this.diary.visits.reduce((sum, { receipts }) => sum + receipts.length, 0);
  }

  /** Opens another window, as in a second browser. */
  logIn(channel?: number): GameClient {
    const tickets = siteTickets(this.siteUrl, this.account.cookie);
    let askedMs = 0;
    const client: GameClient = new GameClient({
      onStatus: () => this.#forsaken.has(client) && client.stop(),
      channel,
      tickets: (wanted) => {
        askedMs = performance.now();
        return tickets(wanted);
      },
    });
    const { game } = client;
    keepDiary(this.diary, game, () => askedMs);
    this.tallies.push(keepTally(game));
    const work = practise(this.trade, game, (message) => this.#send(client, message), this.random);
    const timer = setInterval(() => {
      if (client.status.state === "playing" && game.self && !this.isResting) work();
    }, WORK_EVERY_MS);
    const ended = client.run().then((reason) => {
      clearInterval(timer);
      this.windows.delete(client);
      if (reason !== "replaced" && reason !== "stopped") this.complaints.push(reason);
      // Two logins can each throw the other out, and then a person would try again.
      else if (this.windows.size === 0 && !this.#hasLeft) this.logIn();
    });
    this.windows.set(client, ended);
    return client;
  }

  /** Opens another window. The others stay for as long as their connections last, and no longer. */
  moveOn(channel?: number): void {
    for (const client of this.windows.keys()) this.#forsaken.add(client);
    this.logIn(channel);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#hasLeft = true;
    for (const client of this.windows.keys()) client.stop();
    await Promise.all(this.windows.values());
  }

  #send(client: GameClient, message: ClientMessage): void {
    this.diary.sent[message.type] = (this.diary.sent[message.type] ?? 0) + 1;
    client.send(message);
  }
}
