import assert from "node:assert/strict";
import fc from "fast-check";
import { Triangle, Vector3 } from "three";
import { glowing, meshModel, meshParts, VoxelModel } from "./mod.ts";

const SIDE = 4;
const RAW = { voxelTiles: 1, pivot: [0, 0, 0] };

const models = fc.array(fc.constantFrom(null, 0, 0xff0000), { minLength: 64, maxLength: 64 })
  .map((paints) => modelOf((x, y, z) => paints[x + SIDE * (y + SIDE * z)]));

function modelOf(brush) {
  return new VoxelModel(SIDE, SIDE, SIDE).box(0, 0, 0, SIDE, SIDE, SIDE, brush);
}

function trianglesOf({ index, attributes: { position, paint } }) {
  return Array.from({ length: index.count / 3 }, (_, at) => {
    const corners = [0, 1, 2].map((corner) => index.getX(at * 3 + corner));
    const shape = new Triangle().setFromAttributeAndIndices(position, ...corners);
    const lights = new Vector3(...corners.map((corner) => paint.getW(corner)));
    return { shape, lights, normal: shape.getNormal(new Vector3()), red: paint.getX(corners[0]) };
  });
}

/** Calls back with a point off the middle of each visible face, and the face's normal and paint. */
function forEachFace(model, visit) {
  model.repaint((paint, ...block) => {
    for (let side = 0; side < 6; side++) {
      const axis = side >> 1, normal = new Vector3().setComponent(axis, side & 1 ? 1 : -1);
      if (model.get(...new Vector3(...block).add(normal)) !== undefined) continue;
      const point = new Vector3(0.31, 0.57, 0.83).setComponent(axis, side & 1);
      visit(point.add(new Vector3(...block)), normal, paint);
    }
    return paint;
  });
}

function drawnAt(triangles, point, facing) {
  const found = triangles.filter(({ shape, normal }) =>
    normal.dot(facing) > 0.99 && Math.abs(shape.a.clone().sub(point).dot(normal)) < 1e-6 &&
    shape.containsPoint(point)
  );
  assert.equal(found.length, 1);
  const [{ shape, lights, red }] = found;
  return { red, light: shape.getBarycoord(point, new Vector3()).dot(lights) };
}

Deno.test("a model's mesh covers each visible face once, facing out, and nothing else", () => {
  fc.assert(
    fc.property(models, (model) => {
      const triangles = trianglesOf(meshModel(model, RAW));
      let area = 0;
      forEachFace(model, (point, normal, paint) => {
        assert.equal(drawnAt(triangles, point, normal).red, paint / 0xff0000);
        area++;
      });
      assert.equal(triangles.reduce((sum, { shape }) => sum + shape.getArea(), 0), area);
    }),
    { seed: 1, numRuns: 20 },
  );
});

Deno.test("a model is shaded the same in all four rotations, whichever way its quads split", () => {
  fc.assert(
    fc.property(models, (model) => {
      for (let turns = 0; turns < 3; turns++) {
        const before = model;
        model = modelOf((x, y, z) => before.get(SIDE - 1 - z, y, x));
        const [turned, upright] = [model, before].map((each) => trianglesOf(meshModel(each, RAW)));
        forEachFace(model, (point, normal) => {
          const { light } = drawnAt(
            upright,
            new Vector3(SIDE - point.z, point.y, point.x),
            new Vector3(-normal.z, normal.y, normal.x),
          );
          assert.ok(Math.abs(drawnAt(turned, point, normal).light - light) < 1e-6);
        });
      }
    }),
    { seed: 2, numRuns: 8 },
  );
});

Deno.test("a box is six quads, and on the ground has no underside and a dark foot", () => {
  const box = modelOf(0x808080);
  assert.equal(trianglesOf(meshModel(box, RAW)).length, 12);
  const grounded = trianglesOf(meshModel(box, { ...RAW, grounded: true }));
  assert.ok(grounded.every(({ normal }) => normal.y >= 0));
  const lightAt = (y) => drawnAt(grounded, new Vector3(1.3, y, 4), new Vector3(0, 0, 1)).light;
  assert.ok(lightAt(0.1) < 0.5 && lightAt(2.1) > 0.99);
});

Deno.test("parts keep their own place, number and finish", () => {
  const { attributes, boundingBox } = meshParts([
    { model: modelOf(0), voxelTiles: 0.5 },
    { model: modelOf(glowing(0)), voxelTiles: 0.25, offset: [0, 2, 0], part: 7 },
  ]);
  assert.deepEqual([...boundingBox.min, ...boundingBox.max], [-1, 0, -1, 1, 3, 1]);
  assert.deepEqual([attributes.cell.getW(0), attributes.finish.getX(0)], [0, 0]);
  assert.deepEqual([attributes.cell.getW(47), attributes.finish.getX(47)], [7, 1]);
});

Deno.test("strokes are clipped, mirrored and coarsened, and a bad size is refused", () => {
  const model = new VoxelModel(4, 2, 2).box(-5, 0, 0, 6, 9, 9, 1).set(0, 1, 1, 2).mirror();
  assert.deepEqual([0, 1, 2, 3].map((x) => model.get(x, 1, 1)), [2, undefined, undefined, 2]);
  assert.equal(model.coarsen(2).get(0, 0, 0), 2);
  assert.equal(model.coarsen(2, 0.75).get(0, 0, 0), undefined);
  assert.throws(() => new VoxelModel(4, 256, 4), /1 to 255 voxels, not 256/);
});
