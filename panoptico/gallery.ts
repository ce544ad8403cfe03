import { type Portrait, PORTRAIT_INTERVAL_MS, portraitSchema } from "../platform/portrait.ts";
import type { PortrayedChannel, WatchedChannel } from "./state.ts";

const TIMEOUT_MS = 1500;

interface Frame {
  portrait: Portrait | null;
  askedAtMs: number;
  /** After a failure nobody waits for it, so that one hung channel doesn't slow the whole map. */
  isFailing: boolean;
  fetching?: Promise<void>;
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
      portrait: url === null ? null : await this.#latest(url),
    })));
  }

  async #latest(url: string): Promise<Portrait | null> {
    const frame = this.#frames.get(url) ??
      { portrait: null, askedAtMs: -Infinity, isFailing: false };
    this.#frames.set(url, frame);
    // A little early, or a viewer who asks at the channel's own pace would miss every other one.
    if (!frame.fetching && performance.now() - frame.askedAtMs > PORTRAIT_INTERVAL_MS * 0.75) {
      frame.askedAtMs = performance.now();
      frame.fetching = this.#fetch(url).catch(() => null).then((portrait) => {
        Object.assign(frame, { portrait, isFailing: portrait === null, fetching: undefined });
      });
    }
    if (!frame.isFailing) await frame.fetching;
    return frame.portrait;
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
