/**
 * A whole world between two ticks, except what is derived from its terrain.
 *
 *     world = count varint | path text, column | ... | count varint | path text, value | ... | islet | ...
 *     islet = seed u32 | length u32 | world
 */

import { SKILLS } from "../../../shared/content/mod.ts";
import { MalformedError, Reader, Writer } from "../../../shared/protocol/bytes.ts";
import { createIslet, type Terrain } from "../../../shared/terrain/mod.ts";
import { World } from "../world.ts";
import { readColumn, writeColumn } from "./columns.ts";
import { partsOf } from "./parts.ts";
import { ValueReader, ValueWriter } from "./values.ts";

const USUAL_BYTES = 1 << 20;

/** What the simulation may compare by identity, and so must get back as itself. */
function constantsOf({ layout }: Terrain): object[] {
  return [...SKILLS, ...layout.camps];
}

/** Throws if the world holds something that is not data, such as a function. */
export function saveWorld(world: World): Uint8Array<ArrayBuffer> {
  const { columns, fields } = partsOf(world);
  const to = new Writer(world.expedition ? 0 : USUAL_BYTES);
  to.varint(columns.length);
  for (const column of columns) {
    to.text(column.path);
    writeColumn(to, column);
  }
  const values = new ValueWriter(to, constantsOf(world.terrain));
  to.varint(fields.length);
  for (const { path, owner, key } of fields) {
    to.text(path);
    try {
      values.write(owner[key]);
    } catch (cause) {
      throw new TypeError(`a checkpoint cannot hold ${path}: ${(cause as Error).message}`);
    }
  }
  for (const islet of world.islets) {
    const bytes = saveWorld(islet);
    to.u32(islet.terrain.seed);
    to.u32(bytes.length);
    to.copy(bytes, 0, bytes.length);
  }
  return to.view();
}

/** Throws `MalformedError` for bytes that are not a world of this release. */
export function restoreWorld(terrain: Terrain, bytes: Uint8Array, home?: World): World {
  const world = new World(terrain, [], home);
  const { columns, fields } = partsOf(world);
  const from = new Reader(bytes);
  readEach(from, columns, (column) => readColumn(from, column));
  const values = new ValueReader(from, constantsOf(terrain));
  readEach(from, fields, ({ owner, key }) => owner[key] = values.read());
  if (home && from.remaining > 0) throw new MalformedError("bytes follow an islet");
  while (from.remaining > 0) {
    const islet = createIslet(from.u32(), terrain.zone);
    world.islets.push(restoreWorld(islet, from.take(from.u32()), world));
  }
  return world;
}

function readEach<Part extends { path: string }>(
  from: Reader,
  parts: readonly Part[],
  read: (part: Part) => void,
): void {
  if (from.varint() !== parts.length) throw new MalformedError("the world has other parts");
  for (const part of parts) {
    if (from.text() !== part.path) throw new MalformedError(`the world has no ${part.path}`);
    read(part);
  }
}
