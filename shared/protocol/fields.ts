/** The parts that messages are declared from. One declaration gives the type and both codecs. */

import { ISLAND_TILES } from "../constants.ts";
import { VILLAGER_ROLES, ZONE_KEYS } from "../content/mod.ts";
import { MalformedError, type Reader, type Writer } from "./bytes.ts";

export interface Field<T> {
  write(writer: Writer, value: T): void;
  read(reader: Reader): T;
}

type Fields = Record<string, Field<unknown>>;
type ValueOf<F> = F extends Field<infer T> ? T : never;
type IfOptional<F, Yes, No> = undefined extends ValueOf<F> ? Yes : No;
type ValuesOf<S extends Fields> =
  & { readonly [Name in keyof S as IfOptional<S[Name], never, Name>]: ValueOf<S[Name]> }
  & { readonly [Name in keyof S as IfOptional<S[Name], Name, never>]?: ValueOf<S[Name]> };

/** A code that a later version may have added. A client skips the message that holds it. */
export class UnknownCodeError extends MalformedError {}

/** Positions travel in eighths of a tile. */
export const POSITION_SCALE = 8;

/** Floors: rounding would cross a column's edge and draw people on top of the cliff beside them. */
export function quantise(tiles: number): number {
  return Math.floor(tiles * POSITION_SCALE);
}

export const u8: Field<number> = { write: (to, value) => to.u8(value), read: (from) => from.u8() };
export const u16: Field<number> = {
  write: (to, value) => to.u16(value),
  read: (from) => from.u16(),
};
export const u32: Field<number> = {
  write: (to, value) => to.u32(value),
  read: (from) => from.u32(),
};
export const text: Field<string> = {
  write: (to, value) => to.text(value),
  read: (from) => from.text(),
};

/** A number with two decimals. */
export const hundredths: Field<number> = {
  write: (to, value) => to.u16(Math.round(value * 100)),
  read: (from) => from.u16() / 100,
};

export const bool: Field<boolean> = {
  write: (to, value) => to.u8(Number(value)),
  read: (from) => from.u8() !== 0,
};

function onIsland(eighths: number): number {
  return Math.max(0, Math.min(eighths, ISLAND_TILES * POSITION_SCALE - 1));
}

/** A coordinate in tiles. Whatever the bytes, it reads as a number on the island. */
export const coordinate: Field<number> = {
  write: (to, tiles) => to.u16(onIsland(quantise(tiles))),
  read: (from) => onIsland(from.u16()) / POSITION_SCALE,
};

/** One of some names, sent as its index. An unknown index reads as `fallback`, if there is one. */
export function code<const Name extends string>(
  names: readonly Name[],
  fallback?: NoInfer<Name>,
): Field<Name> {
  return {
    write: (to, name) => to.u8(names.indexOf(name)),
    read: (from) => nameAt(names, from.u8(), fallback),
  };
}

/** An island, by its place in the content. One that the content lacks is sent as the first. */
export const zone: Field<string> = {
  write: (to, key) => to.u8(Math.max(0, ZONE_KEYS.indexOf(key))),
  read: (from) => nameAt(ZONE_KEYS, from.u8()),
};

/** What stands in a byte for a place in the content that outgrows it. */
export function standIn(place: number): number {
  return place > 0xff ? 0 : place;
}

/** A place in the content, as a message's last field. From 256 on, a u16 follows its stand-in. */
export const place: Field<number> = {
  write(to, value): void {
    to.u8(standIn(value));
    if (value !== standIn(value)) to.u16(value);
  },
  read(from): number {
    const first = from.u8();
    return first === 0 && from.remaining >= 2 ? from.u16() : first;
  },
};

export const villager: Field<string> = {
  write: (to, key) => place.write(to, VILLAGER_ROLES.indexOf(key)),
  read: (from) => nameAt(VILLAGER_ROLES, place.read(from)),
};

function nameAt<Name>(names: readonly Name[], number: number, fallback?: Name): Name {
  const name = names[number] ?? fallback;
  if (name === undefined) throw new UnknownCodeError(`unknown code ${number}`);
  return name;
}

/** A field at the end of a message. It may be left out, with all that follow it. */
export function optional<T>(field: Field<T>): Field<T | undefined> {
  return {
    write: (to, value) => value === undefined || field.write(to, value),
    read: (from) => from.remaining > 0 ? field.read(from) : undefined,
  };
}

export function list<T>(element: Field<T>): Field<readonly T[]> {
  return {
    write(to, values): void {
      to.varint(values.length);
      for (const value of values) element.write(to, value);
    },
    read(from): T[] {
      const values: T[] = [];
      for (let left = from.varint(); left > 0; left--) values.push(element.read(from));
      return values;
    },
  };
}

/** Fields one after another, in the order in which they are declared. */
export function record<S extends Fields>(fields: S): Field<ValuesOf<S>> {
  const entries = Object.entries(fields);
  return {
    write(to, values): void {
      for (const [name, field] of entries) field.write(to, (values as Values)[name]);
    },
    read: (from) => readFields(from, entries, {}) as ValuesOf<S>,
  };
}

type Values = Record<string, unknown>;
type Entries = readonly (readonly [name: string, field: Field<unknown>])[];

function readFields(from: Reader, entries: Entries, into: Values): object {
  for (const entry of entries) {
    const value = entry[1].read(from);
    if (value !== undefined) into[entry[0]] = value;
  }
  return into;
}

/** Messages by name, each with its tag, its fields, and the name of its reply if it has one. */
export type Catalogue = Record<string, readonly [tag: number, fields: Fields, reply?: string]>;

export type MessageOf<C extends Catalogue> = {
  [Type in keyof C]: { readonly type: Type } & ValuesOf<C[Type][1]>;
}[keyof C];

/** Writes and reads the bodies of a catalogue's messages. */
export class Codec<C extends Catalogue> {
  readonly #byType = new Map<keyof C, { tag: number; body: Field<unknown> }>();
  readonly #byTag = new Map<number, { type: string; entries: Entries }>();

  constructor(catalogue: C) {
    for (const [type, [tag, fields]] of Object.entries(catalogue)) {
      this.#byType.set(type, { tag, body: record(fields) });
      this.#byTag.set(tag, { type, entries: Object.entries(fields) });
    }
  }

  tagOf(message: MessageOf<C>): number {
    return this.#byType.get(message.type)!.tag;
  }

  write(to: Writer, message: MessageOf<C>): void {
    this.#byType.get(message.type)!.body.write(to, message);
  }

  read(tag: number, from: Reader): MessageOf<C> {
    const entry = this.#byTag.get(tag);
    if (!entry) throw new UnknownCodeError(`unknown message ${tag}`);
    return readFields(from, entry.entries, { type: entry.type }) as MessageOf<C>;
  }
}
