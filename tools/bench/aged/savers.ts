/** Players on the real client who keep saving: each discards an item, and waits to be shown so. */

import { setTimeout as sleep } from "node:timers/promises";
import { GameClient, siteTickets } from "../../../client/net/mod.ts";
import { ensureBotAccounts } from "../../../platform/accounts/mod.ts";
import { giveOffline } from "../../../platform/characters/mod.ts";
import type { Realm } from "../../../tests/support/realm.ts";
import { until } from "../../../tests/support/wait.ts";
import { type Figures, percentile } from "../figures.ts";
import { save, SPARE_STACK } from "../probes.ts";

const PAUSE_MS = 250;
const SAVE_LIMIT_MS = 60_000;

export class Savers implements AsyncDisposable {
  readonly #ended: Promise<unknown>;

  static async join(realm: Realm, count: number): Promise<Savers> {
    const wanted = Array.from({ length: count }, (_, index) => ({
      name: `Saver${index + 1}`,
      faction: 1 as const,
    }));
    const accounts = await ensureBotAccounts(realm.database, wanted);
    for (const { id } of accounts) await giveOffline(realm.database, id, SPARE_STACK);
    const clients = accounts.map(({ cookie }) =>
      new GameClient({ tickets: siteTickets(realm.url, cookie) })
    );
    const savers = new Savers(clients);
    await until(() => clients.every(({ game }) => game?.countOf(SPARE_STACK)), {
      what: "players to join",
    });
    return savers;
  }

  private constructor(private readonly clients: readonly GameClient[]) {
    this.#ended = Promise.all(clients.map((client) => client.run()));
  }

  /** Times the saves that begin while `work` runs, and the work itself. */
  async during(work: () => Promise<Figures | void>): Promise<Figures> {
    const savesMs: number[] = [];
    let isOver = false;
    const saving = Promise.all(this.clients.map(async (client, index) => {
      await sleep(PAUSE_MS * index / this.clients.length);
      while (!isOver) {
        const startMs = performance.now();
        if (!await save(client, SAVE_LIMIT_MS)) throw new Error("a saving player was disconnected");
        savesMs.push(performance.now() - startMs);
        await sleep(PAUSE_MS);
      }
    }));
    const startMs = performance.now();
    const timed = work().then((more) => ({
      seconds: (performance.now() - startMs) / 1000,
      ...more,
    }));
    const [figures] = await Promise.all([timed.finally(() => isOver = true), saving]);
    return {
      ...figures,
      saves: savesMs.length,
      saveP50Ms: percentile(savesMs, 0.5),
      saveWorstMs: percentile(savesMs, 1),
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const client of this.clients) client.stop();
    await this.#ended;
  }
}
