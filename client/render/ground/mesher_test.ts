import assert from "node:assert/strict";
import fc from "fast-check";
import { createTerrain } from "../../../shared/terrain/mod.ts";
import { nearPatch } from "./build_piece.ts";
import { meshPatch } from "./mesher.ts";
import { makePatch, patchIndex } from "./patch.ts";
import { Face, unpackQuads } from "./quads.ts";

const SIDE = 32;
/** Each face's normal, u and v. */
const AXES = {
  [Face.Top]: [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
  [Face.PlusX]: [[1, 0, 0], [0, 0, 1], [0, 1, 0]],
  [Face.MinusX]: [[-1, 0, 0], [0, 0, 1], [0, 1, 0]],
  [Face.PlusZ]: [[0, 0, 1], [1, 0, 0], [0, 1, 0]],
  [Face.MinusZ]: [[0, 0, -1], [1, 0, 0], [0, 1, 0]],
};
const CORNERS = [[0, 0], [1, 0], [0, 1], [1, 1]];

function patchOf(heightAt, surfaceAt = (_column, _row) => 0) {
  const columns = (at) => new Uint8Array(SIDE * SIDE).map((_, i) => at(i % SIDE, i >> 5));
  return makePatch({ heights: columns(heightAt), surfaces: columns(surfaceAt) }, heightAt, 1);
}

/** Looks at every side of every voxel. */
function naiveFaces({ heights, surfaces }) {
  const solid = (x, y, z) => y < heights[patchIndex(x, z)];
  const faces = [];
  for (const [at, surface] of surfaces.entries()) {
    for (let x = at % SIDE, z = at >> 5, y = 0; solid(x, y, z); y++) {
      for (let face = 0; face < 5; face++) {
        const [n, u, v] = AXES[face];
        const ahead = (a, b) =>
          solid(
            x + n[0] + a * u[0] + b * v[0],
            y + n[1] + a * u[1] + b * v[1],
            z + n[2] + a * u[2] + b * v[2],
          );
        if (ahead(0, 0)) continue;
        const lights = CORNERS.map((corner) => corner.map((end) => end * 2 - 1)).map(([a, b]) =>
          ahead(a, 0) && ahead(0, b) ? 0 : 3 - ahead(a, 0) - ahead(0, b) - ahead(a, b)
        );
        const lip = face !== Face.Top && !solid(x, y + 1, z);
        faces.push({ block: [x, y, z], face, surface, lip, lights });
      }
    }
  }
  return faces;
}

/** Cuts the rectangles back into faces, shading them as the fragment shader does. */
function greedyFaces(patch) {
  return unpackQuads(meshPatch(patch)).flatMap((quad) => {
    const { column, level, row, face, surface, lip, blocksU, blocksV, corners } = quad;
    const [, u, v] = AXES[face];
    const lightAt = (a, b) =>
      ((corners & 3) * (blocksU - a) * (blocksV - b) + (corners >> 2 & 3) * a * (blocksV - b) +
        (corners >> 4 & 3) * (blocksU - a) * b + (corners >> 6) * a * b) / (blocksU * blocksV);
    return Array.from({ length: blocksU * blocksV }, (_, at) => {
      const a = at % blocksU, b = Math.floor(at / blocksU);
      const block = [column, level, row].map((start, axis) => start + a * u[axis] + b * v[axis]);
      return { block, face, surface, lip, lights: CORNERS.map(([c, d]) => lightAt(a + c, b + d)) };
    });
  });
}

function assertMatchesNaive(patch) {
  const lines = (faces) => faces.map((face) => Object.values(face).join(" ")).sort();
  const ours = lines(greedyFaces(patch)), naive = lines(naiveFaces(patch));
  const wrong = naive.findIndex((line, index) => line !== ours[index]);
  assert.equal(ours[wrong], naive[wrong]);
  assert.equal(ours.length, naive.length);
}

/** Plateaus of every size, from single columns to the whole chunk, laid over each other. */
const landscapes = fc.array(
  fc.record({
    column: fc.integer({ min: -3, max: SIDE }),
    row: fc.integer({ min: -3, max: SIDE }),
    width: fc.integer({ min: 1, max: 20 }),
    depth: fc.integer({ min: 1, max: 20 }),
    height: fc.integer({ min: 0, max: 9 }),
    surface: fc.constantFrom(0, 1, 255),
  }),
  { maxLength: 80, size: "max" },
).map((plateaus) => (x, z) =>
  plateaus.find(({ column, row, width, depth }) =>
    x >= column && x < column + width && z >= row && z < row + depth
  ) ?? { height: 2, surface: 0 }
);

Deno.test("the greedy mesh covers exactly a naive mesher's faces, with the same shading", () => {
  fc.assert(
    fc.property(landscapes, (at) => {
      assertMatchesNaive(patchOf((x, z) => at(x, z).height, (x, z) => at(x, z).surface));
    }),
    { seed: 1, numRuns: 80 },
  );
});

Deno.test("so it does on a real island, from the dock to the summit", () => {
  const terrain = createTerrain("forest", 1);
  const { dock, summit } = terrain.layout;
  for (let share = 0; share <= 1; share += 1 / 8) {
    const x = dock.x + (summit.x - dock.x) * share >> 4;
    const z = dock.z + (summit.z - dock.z) * share >> 4;
    assertMatchesNaive(nearPatch(terrain, x, z, terrain.chunk(x, z)));
  }
});

Deno.test("the densest and the tallest chunks are whole", () => {
  const patch = patchOf((x, z) => (x + z) & 1 ? 30 + (x * 7 + z * 3 & 7) : (x * 5 + z * 9 & 15));
  assertMatchesNaive(patch);
  assert.ok(unpackQuads(meshPatch(patch)).length > 6000);
  assertMatchesNaive(patchOf((x, z) => x % 8 === 0 && z % 8 === 0 ? 255 : 0));
});

Deno.test("flat ground is one rectangle, and a straight wall three", () => {
  assert.equal(unpackQuads(meshPatch(patchOf(() => 20))).length, 1);
  const wall = unpackQuads(meshPatch(patchOf((x) => x < 10 ? 30 : 20)))
    .filter(({ face }) => face !== Face.Top);
  assert.deepEqual(wall.map(({ blocksU, blocksV }) => [blocksU, blocksV]), [[32, 1], [32, 8], [
    32,
    1,
  ]]);
});

Deno.test("ground is shaded the same in all four rotations", () => {
  const turn = ([x, y, z]) => [SIDE - z, y, x];
  /** The light at each face's corners, by where the corner and the face's middle are. */
  const lighting = (heightAt, turnsBack) =>
    greedyFaces(patchOf(heightAt)).flatMap(({ block, face, lights }) => {
      const [n, u, v] = AXES[face];
      const place = (a, b) => {
        let point = block.map((start, i) => start + Math.max(n[i], 0) + a * u[i] + b * v[i]);
        for (let turns = 0; turns < turnsBack; turns++) point = turn(point);
        return point;
      };
      return CORNERS.map(([a, b], corner) => `${place(0.5, 0.5)} ${place(a, b)} ${lights[corner]}`);
    }).sort().join("\n");
  fc.assert(
    fc.property(landscapes, (at) => {
      let heightAt = (x, z) => at(x, z).height;
      const upright = lighting(heightAt, 0);
      for (let turns = 1; turns < 4; turns++) {
        const before = heightAt;
        heightAt = (x, z) => before(SIDE - 1 - z, x);
        assert.ok(lighting(heightAt, turns) === upright, `after ${turns} quarter turns`);
      }
    }),
    { seed: 2, numRuns: 5 },
  );
});
