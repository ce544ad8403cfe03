/** Bounds the requests that are being answered at once, and with them every queue behind the site. */

/** For each share. */
export const IN_FLIGHT = { inAll: 2000, perAddress: 250 };

/** Counted apart, so that a rush of either can't keep out the other. */
export type Share = "pages" | "joins";

export class Crowding {
  /** By share, and by share and network. */
  readonly #counts = new Map<string, number>();

  /** A place until it is disposed of, or none if it is too crowded. An exempt visitor has no network. */
  enter(network: string | undefined, share: Share = "pages"): Disposable | undefined {
    const limits = new Map<string, number>([[share, IN_FLIGHT.inAll]]);
    if (network !== undefined) limits.set(`${share} from ${network}`, IN_FLIGHT.perAddress);
    if ([...limits].some(([key, limit]) => (this.#counts.get(key) ?? 0) >= limit)) return undefined;
    this.#count(limits.keys(), 1);
    return { [Symbol.dispose]: () => this.#count(limits.keys(), -1) };
  }

  #count(keys: Iterable<string>, change: number): void {
    for (const key of keys) {
      const count = (this.#counts.get(key) ?? 0) + change;
      if (count === 0) this.#counts.delete(key);
      else this.#counts.set(key, count);
    }
  }
}
