/** Limits the requests in flight, and so the length of every queue behind the site. */

/** For each kind of request. */
export const IN_FLIGHT = { inAll: 2000, perAddress: 250 };

/** Counted separately, so that a burst of one kind can't block the other. */
export type RequestKind = "pages" | "joins";

export class InFlightLimit {
  /** By kind, and by kind and network. */
  readonly #counts = new Map<string, number>();

  /** Takes a slot until it is disposed of, if one is free. An exempt visitor has no network. */
  enter(network: string | undefined, kind: RequestKind = "pages"): Disposable | undefined {
    const limits = new Map<string, number>([[kind, IN_FLIGHT.inAll]]);
    if (network !== undefined) limits.set(`${kind} from ${network}`, IN_FLIGHT.perAddress);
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
