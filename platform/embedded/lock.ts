/** A first-in, first-out lock. Only its holder may use the one backend. */
export class Lock {
  #taken = false;
  readonly #waiting: (() => void)[] = [];

  get waiting(): number {
    return this.#waiting.length;
  }

  async acquire(): Promise<void> {
    if (this.#taken) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.#taken = true;
  }

  release(): void {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#taken = false;
  }

  async hold<T>(work: () => Promise<T>): Promise<T> {
    await this.acquire();
    return await work().finally(() => this.release());
  }
}
