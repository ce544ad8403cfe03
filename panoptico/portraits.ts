import { type Portrait, PORTRAIT_INTERVAL_MS, portraitSchema } from "../platform/portrait.ts";
import type { PortrayedChannel, WatchedChannel } from "./state.ts";

const TIMEOUT_MS = 1500;
/** How long viewers wait for a channel that has answered in time so far. */
const MAX_WAIT_MS = 500;
/** An older portrait is not shown. */
const STALE_MS = 3000;

/** The latest portrait of one channel. */
class CachedPortrait {
  #portrait: Portrait | null = null;
  #askedAtMs = -Infinity;
  #isFetching = false;
  /** Nobody waits for one that was late last time, so that it can't slow the whole map. */
  #wasLate = false;
  #wait: Promise<void> | undefined;

  constructor(readonly fetchPortrait: () => Promise<Portrait>) {}

  async latest(): Promise<Portrait | null> {
    const ageMs = performance.now() - this.#askedAtMs;
    if (ageMs > STALE_MS) [this.#portrait, this.#wasLate] = [null, false];
    // A little early, or a viewer who asks at the channel's own pace would miss every other one.
    if (!this.#isFetching && ageMs > PORTRAIT_INTERVAL_MS * 0.75) this.#refresh();
    if (!this.#wasLate) await this.#wait;
    return this.#portrait;
  }

  async #refresh(): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    const timer = setTimeout(resolve, MAX_WAIT_MS);
    [this.#wait, this.#isFetching, this.#askedAtMs] = [promise, true, performance.now()];
    this.#portrait = await this.fetchPortrait().catch(() => null);
    this.#wasLate = performance.now() - this.#askedAtMs > PORTRAIT_INTERVAL_MS;
    this.#isFetching = false;
    clearTimeout(timer);
    resolve();
  }
}

/** Fetches portraits only while somebody looks, and each at most once for all who do. */
export class PortraitCache {
  /** By the portrait's URL. */
  readonly #cache = new Map<string, CachedPortrait>();

  constructor(private readonly token: string) {}

  addTo(channels: readonly WatchedChannel[]): Promise<PortrayedChannel[]> {
    const urls = channels.map(({ state, portraitUrl }) => state === "silent" ? null : portraitUrl);
    for (const url of this.#cache.keys()) if (!urls.includes(url)) this.#cache.delete(url);
    return Promise.all(urls.map(async (url, index) => ({
      ...channels[index],
      portrait: url === null ? null : await this.#cachedAt(url).latest(),
    })));
  }

  #cachedAt(url: string): CachedPortrait {
    if (!this.#cache.has(url)) this.#cache.set(url, new CachedPortrait(() => this.#fetch(url)));
    return this.#cache.get(url)!;
  }

  async #fetch(url: string): Promise<Portrait> {
    const response = await fetch(url, {
      headers: { authorization: `Bearer ${this.token}`, "accept-encoding": "identity" },
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return portraitSchema.parse(await response.json());
  }
}
