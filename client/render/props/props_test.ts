import assert from "node:assert/strict";
import { Box3, Frustum, Matrix4, PerspectiveCamera, Ray, Vector3 } from "three";
import { CHUNK_COLUMNS, CHUNK_TILES, ISLAND_COLUMNS } from "../../../shared/constants.ts";
import { createTerrain, Obstacle, SEA_LEVEL_BLOCKS, SPECIES } from "../../../shared/terrain/mod.ts";
import { QUALITIES } from "../quality.ts";
import { Shading } from "../shading/mod.ts";
import { createProps } from "./mod.ts";
import { PLANT_LOOKS } from "./plants/catalogue.ts";

/** What a walking body would brush against, in tiles over the ground that a thing stands on. */
const [KNEE_TILES, HEAD_TILES] = [0.3, 1.7];
/** How far a drawn edge may be from the blocked one: half a column. */
const SLACK_TILES = 0.26;

const TERRAINS = (["forest", "desert", "ice"] as const).map((zone, index) =>
  createTerrain(zone, 11 + index)
);
const layers = new Map();

/** The real layer, with the chunks round a place loaded, seen from high above or from beside it. */
function stage(terrain, { x, z }, reachChunks, quality = QUALITIES.high, eye = [0, 150, 1]) {
  if (!layers.has(terrain)) {
    layers.set(terrain, {
      props: createProps({ terrain, shading: new Shading(), groundAt: () => 0 }),
      chunks: [],
    });
  }
  const { props, chunks } = layers.get(terrain);
  for (const { chunkX, chunkZ } of chunks.splice(0)) props.removeChunk(chunkX, chunkZ);
  for (let south = -reachChunks; south <= reachChunks; south++) {
    for (let east = -reachChunks; east <= reachChunks; east++) {
      const [chunkX, chunkZ] = [
        Math.floor(x / CHUNK_TILES) + east,
        Math.floor(z / CHUNK_TILES) + south,
      ];
      chunks.push({ chunkX, chunkZ, ...terrain.chunk(chunkX, chunkZ) });
      props.addChunk(chunkX, chunkZ, chunks.at(-1));
    }
  }
  const focus = new Vector3(x, terrain.heightAt(x * 2, z * 2) / 2, z);
  const camera = new PerspectiveCamera(60, 16 / 9, 0.1, 1000);
  camera.position.fromArray(eye).add(focus);
  camera.lookAt(focus);
  camera.updateMatrixWorld();
  const frustum = new Frustum()
    .setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
  const shadowFrustum = quality.shadowTiles > 0 ? frustum : undefined;
  const draw = (seconds = 1) => {
    props.update({ seconds, camera, frustum, shadowFrustum, focus, quality, reducedMotion: false });
    const meshes = [];
    props.object.traverseVisible((object) => object.isMesh && meshes.push(object));
    return meshes;
  };
  draw();
  return { props, chunks, draw };
}

/** The box of every face of what is solid, placed as the vertex shader places it. */
function* solidFaces(meshes, terrain) {
  const corner = new Vector3();
  for (const { geometry } of meshes.filter((mesh) => mesh.castShadow)) {
    const { position, place, dye } = geometry.attributes;
    for (let copy = 0; copy < (geometry.instanceCount ?? 1); copy++) {
      const placement = new Matrix4();
      if (place) {
        placement.makeRotationY(place.getW(copy)).scale(corner.setScalar(dye.getW(copy)))
          .setPosition(corner.fromBufferAttribute(place, copy));
      }
      for (let first = 0; first < position.count; first += 4) {
        const face = new Box3();
        for (const at of [first, first + 3]) {
          face.expandByPoint(corner.fromBufferAttribute(position, at).applyMatrix4(placement));
        }
        const { min, max } = face;
        const ground = place?.getY(copy) ??
          Math.max(
              SEA_LEVEL_BLOCKS,
              terrain.heightAt(Math.floor(min.x * 2), Math.floor(min.z * 2)),
            ) / 2;
        yield {
          min,
          max,
          isLevel: max.y - min.y < 0.01,
          isInTheWay: max.y > ground + KNEE_TILES && min.y < ground + HEAD_TILES,
        };
      }
    }
  }
}

function* columnsUnder({ min, max }, marginTiles) {
  const [west, east] = [min.x - marginTiles, max.x + marginTiles].map((x) => Math.floor(x * 2));
  const [north, south] = [min.z - marginTiles, max.z + marginTiles].map((z) => Math.floor(z * 2));
  for (let row = north; row <= south; row++) {
    for (let column = west; column <= east; column++) yield row * ISLAND_COLUMNS + column;
  }
}

function checkDrawnEqualsBlocking(terrain, { chunks, draw }) {
  const obstacles = new Map();
  for (const { chunkX, chunkZ, obstacles: kinds } of chunks) {
    kinds.forEach((kind, index) => {
      const row = chunkZ * CHUNK_COLUMNS + Math.floor(index / CHUNK_COLUMNS);
      obstacles.set(row * ISLAND_COLUMNS + chunkX * CHUNK_COLUMNS + index % CHUNK_COLUMNS, kind);
    });
  }
  const drawn = new Set();
  for (const face of solidFaces(draw(), terrain)) {
    if (face.isLevel) { for (const column of columnsUnder(face, -0.01)) drawn.add(column); }
    if (!face.isInTheWay) continue;
    for (const corner of [face.min, face.max]) {
      const near = [...columnsUnder({ min: corner, max: corner }, SLACK_TILES)];
      if (near.some((column) => obstacles.get(column) !== Obstacle.None)) continue;
      assert.fail(`drawn but open: ${corner.toArray()}`);
    }
  }
  const blocked = [...obstacles].filter(([, kind]) =>
    kind === Obstacle.Fixed || kind === Obstacle.Node
  );
  for (const [column] of blocked) {
    const [x, z] = [column % ISLAND_COLUMNS, Math.floor(column / ISLAND_COLUMNS)];
    const isAfloat = terrain.heightAt(x, z) < SEA_LEVEL_BLOCKS;
    assert.ok(isAfloat || drawn.has(column), `blocked but not drawn: column ${x}, row ${z}`);
  }
  return blocked.length;
}

for (const terrain of TERRAINS) {
  const { zone } = terrain;
  Deno.test(`${zone}: what is drawn in the way blocks, and what blocks is drawn`, () => {
    const { village, lair, summit, camps, structures } = terrain.layout;
    const waysides = ["ruin", "tent"].map((kind) => structures.find((built) => built.kind === kind))
      .map(({ column, row }) => ({ x: column / 2, z: row / 2 }));
    const slopes = { x: summit.x + 50, z: summit.z };
    for (const place of [village, lair, summit, slopes, ...waysides, camps[30], camps[90]]) {
      assert.ok(checkDrawnEqualsBlocking(terrain, stage(terrain, place, 2)) > 0);
    }
  });

  Deno.test(`${zone}: the widest view keeps to its share of draw calls and triangles`, () => {
    const meshes = stage(terrain, terrain.layout.spawn, 16, QUALITIES.high, [0, 6, 13]).draw();
    const passes = meshes.flatMap((mesh) => mesh.castShadow ? [mesh, mesh] : [mesh]);
    const triangles = passes.reduce(
      (sum, { geometry }) => sum + geometry.index.count / 3 * (geometry.instanceCount ?? 1),
      0,
    );

    assert.ok(passes.length <= 60, `${passes.length} draw calls`);
    assert.ok(triangles > 50_000 && triangles <= 600_000, `${triangles} triangles`);
  });
}

Deno.test("every species has a look, and every look a species", () => {
  assert.deepEqual(Object.keys(PLANT_LOOKS).sort(), SPECIES.map(({ key }) => key).sort());
});

for (const resource of ["wood", "ore"]) {
  Deno.test(`${resource} is picked and stands in the way until it is depleted, and again when it regrows`, () => {
    const [terrain] = TERRAINS;
    const { props, chunks, draw } = stage(terrain, terrain.layout.village, 2);
    const home = chunks.find(({ plants }) =>
      plants.some(({ species }) => SPECIES[species].resource === resource)
    );
    const node = home.plants.find(({ species }) => SPECIES[species].resource === resource);
    const middle = new Vector3(
      node.column / 2 + 0.5,
      node.heightBlocks / 2 + 0.8,
      node.row / 2 + 0.5,
    );
    const ray = new Ray(new Vector3(0, 0, 2).add(middle), new Vector3(0, 0, -1));
    const state = () => ({
      isInTheWay: solidFaces(draw(), terrain).some(({ min, isInTheWay }) =>
        isInTheWay && min.distanceTo(middle) < 1.2
      ),
      isPicked: props.pick(ray)?.id === node.id,
    });
    assert.deepEqual(state(), { isInTheWay: true, isPicked: true });
    props.setDepleted(node.id, true);
    assert.deepEqual(state(), { isInTheWay: false, isPicked: false });
    props.removeChunk(home.chunkX, home.chunkZ);
    props.addChunk(home.chunkX, home.chunkZ, home);
    assert.deepEqual(state(), { isInTheWay: false, isPicked: false });
    props.setDepleted(node.id, false);
    assert.deepEqual(state(), { isInTheWay: true, isPicked: true });
    props.removeChunk(home.chunkX, home.chunkZ);
    assert.deepEqual(state(), { isInTheWay: false, isPicked: false });
  });
}
