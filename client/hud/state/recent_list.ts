import { type Signal, signal } from "@preact/signals";

export type Numbered<Entry> = Entry & { readonly id: number };

/** A list of at most `limit` entries, each kept for `lifeMs`. When it is full, the oldest goes. */
export class RecentList<Entry extends object> {
  readonly #entries: Signal<readonly Numbered<Entry>[]> = signal([]);
  readonly #timers = new Map<number, ReturnType<typeof setTimeout>>();
  #nextId = 0;
  #isPaused = false;

  constructor(private readonly limit: number, private readonly lifeMs?: number) {}

  /** Oldest first. */
  get entries(): readonly Numbered<Entry>[] {
    return this.#entries.value;
  }

  add(entry: Entry): void {
    if (this.entries.length >= this.limit) this.#remove(this.entries[0].id);
    const id = this.#nextId++;
    this.#entries.value = [...this.entries, { ...entry, id }];
    this.#restartTimer(id);
  }

  /** Nothing expires during a pause, and each entry gets its whole time after it. */
  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    for (const { id } of this.#entries.peek()) this.#restartTimer(id);
  }

  /** Removes the first entry that matches, and returns it. */
  take(matches: (entry: Entry) => boolean = () => true): Entry | undefined {
    const found = this.entries.find(matches);
    if (found) this.#remove(found.id);
    return found;
  }

  #restartTimer(id: number): void {
    clearTimeout(this.#timers.get(id));
    if (!this.lifeMs || this.#isPaused) return;
    this.#timers.set(id, setTimeout(() => this.#remove(id), this.lifeMs));
  }

  #remove(id: number): void {
    clearTimeout(this.#timers.get(id));
    this.#timers.delete(id);
    this.#entries.value = this.entries.filter((entry) => entry.id !== id);
  }
}
