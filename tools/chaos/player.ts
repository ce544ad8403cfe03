/** One account, with all the clients that it has open. They share one log. */

import { GameClient, siteTickets } from "../../client/net/mod.ts";
import type { BotAccount } from "../../platform/accounts/mod.ts";
import type { ClientMessage } from "../../shared/protocol/mod.ts";
import { keepTally, type Tally } from "../bots/mod.ts";
import { type ClientLog, createClientLog, recordClient, recordSent } from "./client_log.ts";
import { startWorkload, type Workload } from "./workloads.ts";

const WORK_EVERY_MS = 300;

export class Player implements AsyncDisposable {
  readonly log: ClientLog = createClientLog();
  readonly tallies: Tally[] = [];
  /** Each open client, and a promise of its end. */
  readonly clients: Map<GameClient, Promise<void>> = new Map();
  /** Why clients ended for good. No fault should cause that. */
  readonly endReasons: string[] = [];
  /** While set, it stays connected and does nothing. */
  isPaused = false;
  #hasLeft = false;
  readonly #abandoned = new WeakSet<GameClient>();

  constructor(
    readonly account: BotAccount,
    readonly workload: Workload,
    private readonly siteUrl: string,
    private readonly random: () => number,
    /** The names of the dealers. */
    private readonly dealers: readonly string[],
  ) {}

  /** The clients that are in the world. */
  get playing(): GameClient[] {
    return [...this.clients.keys()].filter(({ status }) => status.state === "playing");
  }

  /** Whether only its newest client is open, and that one is in the world. */
  get isSettled(): boolean {
    const [client] = this.playing;
    return this.clients.size === 1 && client !== undefined && !this.#abandoned.has(client);
  }

  /** How many changes to its bag it has been told of. */
  get bagChanges(): number {
    return this.log.connections.reduce((sum, { bagChanges }) => sum + bagChanges.length, 0);
  }

  /** Opens another client, as a second browser would. */
  logIn(channel?: number): GameClient {
    const tickets = siteTickets(this.siteUrl, this.account.cookie);
    let askedMs = 0;
    const client: GameClient = new GameClient({
      onStatus: () => this.#abandoned.has(client) && client.stop(),
      channel,
      tickets: (wanted) => {
        askedMs = performance.now();
        return tickets(wanted);
      },
    });
    const { game } = client;
    recordClient(this.log, game, () => askedMs);
    this.tallies.push(keepTally(game));
    const work = startWorkload(
      this.workload,
      game,
      (message) => this.#send(client, message),
      this.random,
      this.dealers,
    );
    const timer = setInterval(() => {
      if (client.status.state === "playing" && game.self && !this.isPaused) work();
    }, WORK_EVERY_MS);
    const ended = client.run().then((reason) => {
      clearInterval(timer);
      this.clients.delete(client);
      if (reason !== "replaced" && reason !== "stopped") this.endReasons.push(reason);
      // Two logins can disconnect each other, and a person would then log in again.
      else if (this.clients.size === 0 && !this.#hasLeft) this.logIn();
    });
    this.clients.set(client, ended);
    return client;
  }

  /** Opens another client. The earlier ones do not reconnect when their connections end. */
  reconnect(channel?: number): void {
    for (const client of this.clients.keys()) this.#abandoned.add(client);
    this.logIn(channel);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#hasLeft = true;
    for (const client of this.clients.keys()) client.stop();
    await Promise.all(this.clients.values());
  }

  #send(client: GameClient, message: ClientMessage): void {
    recordSent(this.log, client.game, message);
    client.send(message);
  }
}
