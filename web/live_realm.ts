/** The realm's settings, running events and packs, read once for all requests. */

import type { Database } from "../platform/database/mod.ts";
import type { Log } from "../platform/log.ts";
import { followPacks } from "../platform/packs/store.ts";
import { LIVE_REALM_MS } from "../platform/realm/live.ts";
import { type LiveRealm, readLiveRealm } from "../platform/realm/mod.ts";
import { CONTENT_HASH } from "../shared/content/mod.ts";

/** How long requests wait for a read before they go on with the last value. */
const WAIT_MS = 1000;

async function read(database: Database): Promise<LiveRealm> {
  const realm = await readLiveRealm(database);
  if (realm.content !== CONTENT_HASH) await followPacks(database);
  return realm;
}

/** Reads only when asked, so an idle site leaves a hosted database asleep. */
export class LiveRealmCache {
  readonly #database: Database;
  readonly #log: Log;
  readonly #maxAgeMs: number;
  #last: LiveRealm;
  #askedMs = -Infinity;
  #waiting: Promise<void> | undefined;
  #failing = false;

  private constructor(database: Database, log: Log, maxAgeMs: number, first: LiveRealm) {
    this.#database = database;
    this.#log = log;
    this.#maxAgeMs = maxAgeMs;
    this.#last = first;
  }

  static async open(
    database: Database,
    log: Log,
    maxAgeMs = LIVE_REALM_MS,
  ): Promise<LiveRealmCache> {
    return new LiveRealmCache(database, log, maxAgeMs, await read(database));
  }

  /** Of any age. */
  get last(): LiveRealm {
    return this.#last;
  }

  /** No older than the limit, unless the database fails or is slow. Never throws. */
  async current(): Promise<LiveRealm> {
    if (performance.now() - this.#askedMs >= this.#maxAgeMs) {
      this.#waiting ??= new Promise((resolve) => {
        const timer = setTimeout(resolve, WAIT_MS);
        this.#read().then(() => {
          clearTimeout(timer);
          this.#waiting = undefined;
          resolve();
        });
      });
      await this.#waiting;
    }
    return this.#last;
  }

  async #read(): Promise<void> {
    const askedMs = performance.now();
    try {
      this.#last = await read(this.#database);
      this.#failing = false;
    } catch (err) {
      if (!this.#failing) this.#log.warn({ err }, "could not read the settings: using the last");
      this.#failing = true;
    }
    this.#askedMs = askedMs;
  }
}
