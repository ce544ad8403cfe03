import { type Portrait, PORTRAIT_INTERVAL_MS, portraitSchema } from "../platform/portrait.ts";
import type { PortrayedChannel, WatchedChannel } from "./state.ts";

const TIMEOUT_MS = 1500;
/** How long viewers wait for a channel that has been prompt so far. */
const PATIENCE_MS = 500;
/** An older picture is better not shown. */
const STALE_MS = 3000;

/** One channel's place on the wall. */
class Frame {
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
    const patience = setTimeout(resolve, PATIENCE_MS);
    [this.#wait, this.#isFetching, this.#askedAtMs] = [promise, true, performance.now()];
    this.#portrait = await this.fetchPortrait().catch(() => null);
    this.#wasLate = performance.now() - this.#askedAtMs > PORTRAIT_INTERVAL_MS;
    this.#isFetching = false;
    clearTimeout(patience);
    resolve();
  }
}

/** Fetches portraits only while somebody looks, and each at most once for all who do. */
export class Gallery {
  readonly #token: string;
  /** By the portrait's URL. */
  readonly #frames = new Map<string, Frame>();

  constructor(token: string) {
    this.#token = token;
  }

  portray(channels: readonly WatchedChannel[]): Promise<PortrayedChannel[]> {
    const urls = channels.map(({ state, portraitUrl }) => state === "silent" ? null : portraitUrl);
    for (const url of this.#frames.keys()) if (!urls.includes(url)) this.#frames.delete(url);
    return Promise.all(urls.map(async (url, index) => ({
      ...channels[index],
      portrait: url === null ? null : await this.#frameOf(url).latest(),
    })));
  }

  #frameOf(url: string): Frame {
    if (!this.#frames.has(url)) this.#frames.set(url, new Frame(() => this.#fetch(url)));
    return this.#frames.get(url)!;
  }

  async #fetch(url: string): Promise<Portrait> {
    const response = await fetch(url, {
      headers: { authorization: `Bearer ${this.#token}`, "accept-encoding": "identity" },
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return portraitSchema.parse(await response.json());
  }
}
