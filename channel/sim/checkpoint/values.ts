/**
 * Plain data as a tag byte and a body. An object or a text that comes again is written as its
 * number, so what was one object (a player, in three collections and its party) is one when read.
 */

import { MalformedError, type Reader, type Writer } from "../../../shared/protocol/bytes.ts";
import { isPlain } from "./parts.ts";

enum Tag {
  Undefined,
  Null,
  False,
  True,
  /** varint */
  Small,
  /** f64 */
  Number,
  Text,
  /** varint: the place among the constants, texts and objects so far. */
  Again,
  /** Each of these: count varint, then the elements, or a key and a value for each. */
  Array,
  Set,
  Map,
  Object,
}

/** The most that a varint holds. */
const MAX_SMALL = 2 ** 21 - 1;
const MAX_DEPTH = 64;

const float = new Float64Array(1);
const floatBytes = new Uint8Array(float.buffer);

export class ValueWriter {
  readonly #places: Map<unknown, number>;

  /** `constants` are objects that the reader has too, and whose identity may matter. */
  constructor(private readonly to: Writer, constants: readonly object[]) {
    this.#places = new Map(constants.map((constant, place) => [constant, place]));
  }

  write(value: unknown): void {
    if (value === undefined) return this.to.u8(Tag.Undefined);
    if (value === null) return this.to.u8(Tag.Null);
    if (typeof value === "boolean") return this.to.u8(value ? Tag.True : Tag.False);
    if (typeof value === "number") return this.#number(value);
    const place = this.#places.get(value);
    if (place !== undefined) return this.#counted(Tag.Again, place);
    this.#places.set(value, this.#places.size);
    if (typeof value === "object" && isPlain(value)) return this.#collection(value);
    if (typeof value !== "string") throw new TypeError(`a ${value.constructor.name} is not data`);
    this.to.u8(Tag.Text);
    this.to.text(value);
  }

  #number(value: number): void {
    if (Object.is(value, value & MAX_SMALL)) return this.#counted(Tag.Small, value);
    float[0] = value;
    this.to.u8(Tag.Number);
    this.to.copy(floatBytes, 0, floatBytes.length);
  }

  #collection(value: object): void {
    if (Array.isArray(value)) {
      this.#counted(Tag.Array, value.length);
      for (const element of value) this.write(element);
    } else if (value instanceof Set) {
      this.#counted(Tag.Set, value.size);
      for (const element of value) this.write(element);
    } else if (value instanceof Map) {
      this.#counted(Tag.Map, value.size);
      value.forEach((element, key) => this.#pair(key, element));
    } else {
      const keys = Object.keys(value);
      this.#counted(Tag.Object, keys.length);
      for (const key of keys) this.#pair(key, (value as Record<string, unknown>)[key]);
    }
  }

  #pair(key: unknown, value: unknown): void {
    this.write(key);
    this.write(value);
  }

  #counted(tag: Tag, count: number): void {
    if (count > MAX_SMALL) throw new RangeError(`there are over ${MAX_SMALL} values`);
    this.to.u8(tag);
    this.to.varint(count);
  }
}

export class ValueReader {
  readonly #known: unknown[];

  constructor(private readonly from: Reader, constants: readonly object[]) {
    this.#known = [...constants];
  }

  read(depth = 0): unknown {
    const from = this.from;
    const tag = from.u8();
    switch (tag) {
      case Tag.Undefined:
        return undefined;
      case Tag.Null:
        return null;
      case Tag.False:
      case Tag.True:
        return tag === Tag.True;
      case Tag.Small:
        return from.varint();
      case Tag.Number:
        floatBytes.set(from.take(floatBytes.length));
        return float[0];
      case Tag.Text:
        return this.#keep(from.text());
      case Tag.Again:
        return this.#known[from.varint()] ?? refuse("a reference leads nowhere");
      default:
        if (depth === MAX_DEPTH) refuse("values are nested too deeply");
        return this.#collection(tag, from.varint(), depth + 1);
    }
  }

  /** Each is kept before it is filled, as what it holds may lead back to it. */
  #collection(tag: number, count: number, depth: number): object {
    if (tag === Tag.Array) {
      const array = this.#keep<unknown[]>([]);
      while (count-- > 0) array.push(this.read(depth));
      return array;
    }
    if (tag === Tag.Set) {
      const set = this.#keep(new Set());
      while (count-- > 0) set.add(this.read(depth));
      return set;
    }
    if (tag === Tag.Map) {
      const map = this.#keep(new Map());
      while (count-- > 0) map.set(this.read(depth), this.read(depth));
      return map;
    }
    if (tag !== Tag.Object) refuse(`unknown tag ${tag}`);
    const object = this.#keep<Record<string, unknown>>({});
    while (count-- > 0) {
      const key = this.read(depth);
      if (typeof key !== "string" || key === "__proto__") refuse("a field has no proper name");
      object[key] = this.read(depth);
    }
    return object;
  }

  #keep<T>(value: T): T {
    this.#known.push(value);
    return value;
  }
}

function refuse(why: string): never {
  throw new MalformedError(why);
}
