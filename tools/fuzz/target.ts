import type { Random } from "../../channel/sim/random.ts";

/** A decoder, ready to be fed. */
export interface Decoder extends Partial<AsyncDisposable> {
  /** Good inputs, from which the bad ones are made. */
  readonly samples: readonly Uint8Array[];
  /** Whether it took the input. A proper refusal is false; anything thrown is a failure. */
  feed(input: Uint8Array<ArrayBuffer>, random: Random): boolean | Promise<boolean>;
}

export interface Target {
  /** Its part of all the inputs. Slow decoders get less. */
  readonly weight: number;
  open(): Decoder | Promise<Decoder>;
}

/** Whether `work` ends without the error by which a decoder refuses. Any other error passes. */
export function accepts(isRefusal: (error: Error) => boolean, work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (isRefusal(error as Error)) return false;
    throw error;
  }
}

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder();

export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  return ENCODER.encode(text);
}

export function textOf(bytes: Uint8Array): string {
  return DECODER.decode(bytes);
}
