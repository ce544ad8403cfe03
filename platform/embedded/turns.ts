/** Who may use the one backend: first come, first served. */
export class Turns {
  #taken = false;
  readonly #waiting: (() => void)[] = [];

  get waiting(): number {
    return this.#waiting.length;
  }

  async take(): Promise<void> {
    if (this.#taken) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.#taken = true;
  }

  pass(): void {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#taken = false;
  }

  async during<T>(work: () => Promise<T>): Promise<T> {
    await this.take();
    return await work().finally(() => this.pass());
  }
}
