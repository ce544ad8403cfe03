/** Bounds the requests that are being answered at once, and with them every queue behind the site. */

export const IN_FLIGHT = { inAll: 2000, perAddress: 250 };

export class Crowding {
  readonly #byNetwork = new Map<string | undefined, number>();
  #total = 0;

  /** A place until it is disposed of, or none if it is too crowded. An exempt visitor has no network. */
  enter(network: string | undefined): Disposable | undefined {
    const isOverShare = (this.#byNetwork.get(network) ?? 0) >= IN_FLIGHT.perAddress;
    if (this.#total >= IN_FLIGHT.inAll || network !== undefined && isOverShare) return undefined;
    this.#count(network, 1);
    return { [Symbol.dispose]: () => this.#count(network, -1) };
  }

  #count(network: string | undefined, change: number): void {
    const count = (this.#byNetwork.get(network) ?? 0) + change;
    if (count === 0) this.#byNetwork.delete(network);
    else this.#byNetwork.set(network, count);
    this.#total += change;
  }
}
