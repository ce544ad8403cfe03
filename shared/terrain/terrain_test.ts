import assert from "node:assert/strict";
import fc from "fast-check";
import { CHUNK_COLUMNS, ISLAND_COLUMNS } from "../constants.ts";
import { createTerrain, Obstacle, paintMap, SEA_LEVEL_BLOCKS, SPECIES, SURFACES } from "./mod.ts";

const ZONES = ["forest", "desert", "ice"] as const;
const TERRAINS = ZONES.map((zone) => createTerrain(zone, 5));
const anyTerrain = fc.integer({ min: 0, max: 2 }).map((index) => TERRAINS[index]);
const anyChunk = fc.integer({ min: 4, max: 59 });

Deno.test("a chunk is the same whatever was computed before it", () => {
  const first = createTerrain("forest", 5).chunk(30, 44);
  for (let chunkX = 20; chunkX < 40; chunkX++) TERRAINS[0].chunk(chunkX, 43);
  assert.deepEqual(TERRAINS[0].chunk(30, 44), first);
  assert.notDeepEqual(createTerrain("forest", 6).chunk(30, 44), first);
});

Deno.test("a chunk agrees with the single columns and plants in it", () => {
  fc.assert(
    fc.property(anyTerrain, anyChunk, anyChunk, (terrain, chunkX, chunkZ) => {
      const { heights, surfaces, obstacles, plants } = terrain.chunk(chunkX, chunkZ);
      heights.forEach((height, index) => {
        const column = chunkX * CHUNK_COLUMNS + index % CHUNK_COLUMNS;
        const row = chunkZ * CHUNK_COLUMNS + Math.floor(index / CHUNK_COLUMNS);
        assert.equal(terrain.heightAt(column, row), height);
        assert.equal(terrain.surfaceAt(column, row), surfaces[index]);
        assert.ok(SURFACES[surfaces[index]].key.startsWith(terrain.zone));
        assert.notEqual(height, SEA_LEVEL_BLOCKS);
        if (obstacles[index] !== Obstacle.Fixed) {
          assert.equal(obstacles[index] === Obstacle.Water, height < SEA_LEVEL_BLOCKS);
        }
      });
      for (const plant of plants) {
        assert.deepEqual(terrain.plant(plant.id), plant);
        const { footprintBlocks, resource } = SPECIES[plant.species];
        const under =
          obstacles[plant.row % CHUNK_COLUMNS * CHUNK_COLUMNS + plant.column % CHUNK_COLUMNS];
        assert.equal(
          under,
          resource ? Obstacle.Node : footprintBlocks ? Obstacle.Fixed : Obstacle.None,
        );
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

Deno.test("a number that is no planting id names no plant", () => {
  for (const id of [-1, 0, 0.5, NaN, Infinity, ISLAND_COLUMNS ** 2, 2 ** 32]) {
    assert.equal(TERRAINS[0].plant(id), undefined);
  }
});

Deno.test("beyond the island's edge is open sea", () => {
  for (const [column, row] of [[-1, 900], [900, -500], [ISLAND_COLUMNS, 900], [1e9, 1e9]]) {
    assert.equal(TERRAINS[0].heightAt(column, row), 1);
  }
});

Deno.test("an unknown zone or a broken seed is refused by name", () => {
  assert.throws(() => createTerrain("swamp" as "ice", 1), /no zone called "swamp"/);
  assert.throws(() => createTerrain("ice", NaN), /seed must be a whole number, not NaN/);
});

Deno.test("maps of neighbouring rectangles join without a seam", () => {
  const terrain = TERRAINS[0];
  const { x, z } = terrain.layout.village;
  const view = { x: x - 32, z: z - 64, widthPixels: 64, heightPixels: 128, tilesPerPixel: 1 };
  const north = paintMap(terrain, { ...view, heightPixels: 50 });
  const south = paintMap(terrain, { ...view, z: view.z + 50, heightPixels: 78 });
  assert.deepEqual([...north, ...south], [...paintMap(terrain, view)]);
  const [red, green, blue] = south.slice(-4);
  assert.ok(blue > red && green > red, "the sea is south of the village");
});
