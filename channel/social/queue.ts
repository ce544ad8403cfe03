/** Runs work in the order in which it was added, one piece at a time. */
export class Queue {
  /** What waits or runs. */
  length = 0;
  #last: Promise<void> = Promise.resolve();

  /** `work` must not reject. */
  add(work: () => Promise<void>): Promise<void> {
    this.length++;
    return this.#last = this.#last.then(work).finally(() => this.length--);
  }
}
