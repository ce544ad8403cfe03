/** Little-endian reading and writing, with every read checked against the end. */

/** The bytes are not a message of this protocol. */
export class MalformedError extends Error {
  override readonly name: string = "MalformedError";
}

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** A buffer that grows as it is written. Set `length` to 0 to use it again. */
export class Writer {
  bytes: Uint8Array<ArrayBuffer>;
  length = 0;
  #words: DataView;

  constructor(capacity = 64) {
    this.bytes = new Uint8Array(capacity);
    this.#words = new DataView(this.bytes.buffer);
  }

  /** Makes sure that `count` more bytes fit. */
  reserve(count: number): void {
    if (this.length + count > this.bytes.length) this.#grow(2 * (this.length + count));
  }

  #grow(capacity: number): void {
    const larger = new Uint8Array(capacity);
    larger.set(this.bytes);
    this.bytes = larger;
    this.#words = new DataView(larger.buffer);
  }

  /** Negative numbers are written in two's complement, here and in `u16`. */
  u8(value: number): void {
    this.reserve(1);
    this.bytes[this.length++] = value;
  }

  u16(value: number): void {
    this.reserve(2);
    this.bytes[this.length++] = value;
    this.bytes[this.length++] = value >> 8;
  }

  u32(value: number): void {
    this.reserve(4);
    this.#words.setUint32(this.length, value, true);
    this.length += 4;
  }

  /** Seven bits a byte, lowest first; the top bit says that another follows. */
  varint(value: number): void {
    for (; value >= 0x80; value >>>= 7) this.u8(value | 0x80);
    this.u8(value);
  }

  text(value: string): void {
    const encoded = ENCODER.encode(value);
    this.varint(encoded.length);
    this.copy(encoded, 0, encoded.length);
  }

  copy(source: Uint8Array, start: number, count: number): void {
    this.reserve(count);
    this.bytes.set(source.subarray(start, start + count), this.length);
    this.length += count;
  }

  /** Adds what another writer holds, or a part of it. Unlike `copy`, it allocates nothing. */
  append(other: Writer, start = 0, count: number = other.length): void {
    if (count === 0) return;
    this.reserve(count);
    const from = other.#words;
    const to = this.#words;
    const { length } = this;
    let done = 0;
    for (; done + 4 <= count; done += 4) {
      to.setInt32(length + done, from.getInt32(start + done, true), true);
    }
    for (; done < count; done++) to.setUint8(length + done, from.getUint8(start + done));
    this.length += count;
  }

  /** What was written, until the next write. */
  view(): Uint8Array<ArrayBuffer> {
    return this.bytes.subarray(0, this.length);
  }
}

export class Reader {
  readonly #bytes: Uint8Array;
  #offset = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get remaining(): number {
    return this.#bytes.length - this.#offset;
  }

  u8(): number {
    if (this.remaining < 1) throw new MalformedError("the message ends early");
    return this.#bytes[this.#offset++];
  }

  i8(): number {
    return this.u8() << 24 >> 24;
  }

  u16(): number {
    return this.u8() | this.u8() << 8;
  }

  i16(): number {
    return this.u16() << 16 >> 16;
  }

  u32(): number {
    return (this.u16() | this.u16() << 16) >>> 0;
  }

  varint(): number {
    let value = 0;
    for (let shift = 0; shift <= 14; shift += 7) {
      const byte = this.u8();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
    throw new MalformedError("a length takes more than three bytes");
  }

  take(count: number): Uint8Array {
    if (this.remaining < count) throw new MalformedError("the message ends early");
    return this.#bytes.subarray(this.#offset, this.#offset += count);
  }

  text(): string {
    const encoded = this.take(this.varint());
    try {
      return DECODER.decode(encoded);
    } catch {
      throw new MalformedError("a text is not UTF-8");
    }
  }
}
