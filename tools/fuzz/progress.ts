/** Memory that the fuzzing thread writes and the watching thread reads, even when the first hangs. */

/** Of each input, for the report. */
const SHOWN_BYTES = 200;

enum Slot {
  Target,
  /** -1 while the target opens. */
  Input,
  Length,
  Count,
}

export class Progress {
  readonly #numbers: Int32Array;
  readonly #bytes: Uint8Array;

  constructor(readonly memory = new SharedArrayBuffer(4 * Slot.Count + SHOWN_BYTES)) {
    this.#numbers = new Int32Array(memory, 0, Slot.Count);
    this.#bytes = new Uint8Array(memory, 4 * Slot.Count);
  }

  get target(): number {
    return Atomics.load(this.#numbers, Slot.Target);
  }

  get input(): number {
    return Atomics.load(this.#numbers, Slot.Input);
  }

  /** The start of the input, in hex. */
  get shown(): string {
    const bytes = this.#bytes.subarray(0, this.#numbers[Slot.Length]);
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  begin(target: number, input: number, bytes: Uint8Array): void {
    this.#bytes.set(bytes.subarray(0, SHOWN_BYTES));
    this.#numbers[Slot.Length] = bytes.length;
    Atomics.store(this.#numbers, Slot.Target, target);
    Atomics.store(this.#numbers, Slot.Input, input);
  }
}
