import assert from "node:assert/strict";
import { Frustum, Plane, Vector3 } from "three";
import { CHUNK_COLUMNS, CHUNK_TILES } from "../../../shared/constants.ts";
import { createTerrain, Obstacle, SURFACES } from "../../../shared/terrain/mod.ts";
import { QUALITIES } from "../quality.ts";
import { Shading } from "../shading/mod.ts";
import { Grass } from "./grass.ts";

const EVERYWHERE = new Frustum(
  ...Array.from({ length: 6 }, () => new Plane(new Vector3(0, 1, 0), 1000)),
);

Deno.test("long grass stands on open turf, thins with the quality, and goes with its chunk", () => {
  const terrain = createTerrain("forest", 1);
  const { x, z } = terrain.layout.spawn;
  const [chunkX, chunkZ] = [Math.floor(x / CHUNK_TILES), Math.floor(z / CHUNK_TILES)];
  const chunk = terrain.chunk(chunkX, chunkZ);
  const grass = new Grass(new Shading());
  const { geometry } = grass.object;
  const countAt = (quality) => {
    grass.update({ focus: new Vector3(x, 0, z), frustum: EVERYWHERE, quality });
    return geometry.instanceCount;
  };

  grass.addChunk(chunkX, chunkZ, chunk);
  const [lowest, medium, high] = ["lowest", "medium", "high"].map((name) =>
    countAt(QUALITIES[name])
  );
  assert.ok(lowest === 0 && medium > 10 && high > medium, `${[lowest, medium, high]}`);
  const { place } = geometry.attributes;
  for (let tuft = 0; tuft < high; tuft++) {
    const [column, row] = [place.getX(tuft), place.getZ(tuft)]
      .map((tiles) => Math.floor(tiles * 2) % CHUNK_COLUMNS);
    const at = row * CHUNK_COLUMNS + column;
    assert.equal(place.getY(tuft) * 2, chunk.heights[at]);
    assert.equal(chunk.obstacles[at], Obstacle.None);
    assert.match(SURFACES[chunk.surfaces[at]].key, /grass|clover|moss/);
  }
  grass.removeChunk(chunkX, chunkZ);
  assert.equal(countAt(QUALITIES.high), 0);
});
