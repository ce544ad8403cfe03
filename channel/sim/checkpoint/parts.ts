/**
 * Finds a world's state by reflection, so that there is no list of fields to maintain.
 *
 * State is every enumerable field that can be reached from the world. A `#private` field is not
 * enumerable, and so is only for wiring and for scratch that holds nothing from one tick to the next.
 */

import type { World } from "../world.ts";

/** A typed array, which is filled in place and never replaced. */
export interface Column {
  readonly path: string;
  readonly length: number;
  readonly bytes: Uint8Array;
  /** The same memory, short of the last three bytes at most. */
  readonly words: Int32Array;
}

/** A field that holds plain data: a number, say, or a map of players. */
export interface Field {
  readonly path: string;
  readonly owner: Record<string, unknown>;
  readonly key: string;
}

export interface Parts {
  readonly columns: Column[];
  readonly fields: Field[];
}

const PLAIN = new Set<unknown>([Object.prototype, Array.prototype, Map.prototype, Set.prototype]);

/** Renamed fields keep their first path, so that existing recordings still replay. */
const STORED_PATHS: Readonly<Record<string, string>> = {
  "world.ai": "world.minds",
  "world.minds.state": "world.minds.mood",
};

const known = new WeakMap<World, Parts>();

export function isPlain(value: object): boolean {
  return PLAIN.has(Object.getPrototypeOf(value));
}

/** The class instances of a world are made with it and stay, so the result is cached. */
export function partsOf(world: World): Parts {
  let parts = known.get(world);
  if (!parts) {
    known.set(world, parts = { columns: [], fields: [] });
    collect(world, "world", parts, new Set([world]));
  }
  return parts;
}

function collect(instance: object, home: string, parts: Parts, seen: Set<object>): void {
  for (const [key, value] of Object.entries(instance)) {
    const path = STORED_PATHS[`${home}.${key}`] ?? `${home}.${key}`;
    if (typeof value !== "object" || value === null || isPlain(value)) {
      parts.fields.push({ path, owner: instance as Field["owner"], key });
    } else if (!seen.has(value)) {
      seen.add(value);
      if (ArrayBuffer.isView(value)) parts.columns.push(columnOf(path, value as Uint8Array));
      else if (Object.prototype.toString.call(value) === "[object Object]") {
        collect(value, path, parts, seen);
      } else throw new TypeError(`a checkpoint cannot hold ${path}`);
    }
  }
}

function columnOf(path: string, { buffer, byteOffset, byteLength, length }: Uint8Array): Column {
  return {
    path,
    length,
    bytes: new Uint8Array(buffer, byteOffset, byteLength),
    words: new Int32Array(buffer, byteOffset, byteLength >> 2),
  };
}
