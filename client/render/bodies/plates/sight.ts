import { Box3, Ray, Vector3 } from "three";
import { BLOCKS_PER_TILE } from "../../../../shared/constants.ts";
import type { Structure, StructureKind } from "../../../../shared/terrain/types.ts";
import type { GroundAt } from "../motion/track.ts";

/** How high each building is solid, roughly. The other structures are too slight to hide a body. */
const SOLID_TILES: Partial<Record<StructureKind, number>> = {
  hall: 7,
  house: 4.5,
  forge: 4,
  windmill: 7,
  lighthouse: 10,
};
const HILL_PROBES = 8;

const ray = new Ray();
const probe = new Vector3();

/** Plates are drawn over the picture, so what would hide them has to be worked out. */
export class Sight {
  readonly #buildings: readonly Box3[];

  constructor(structures: readonly Structure[], readonly groundAt: GroundAt) {
    this.#buildings = structures.filter(({ kind }) => SOLID_TILES[kind]).map((building) => {
      const { kind, column, row, heightBlocks, widthBlocks, depthBlocks } = building;
      const low = new Vector3(column, heightBlocks, row).divideScalar(BLOCKS_PER_TILE);
      const size = new Vector3(widthBlocks, 0, depthBlocks).divideScalar(BLOCKS_PER_TILE);
      return new Box3(low, size.setY(SOLID_TILES[kind]!).add(low));
    });
  }

  isHidden(point: Vector3, eye: Vector3): boolean {
    for (let step = 1; step < HILL_PROBES; step++) {
      probe.lerpVectors(eye, point, step / HILL_PROBES);
      if (this.groundAt(probe.x, probe.z) > probe.y) return true;
    }
    ray.origin.copy(eye);
    ray.lookAt(point);
    const away = eye.distanceToSquared(point);
    // A building that the camera is inside is faded away.
    return this.#buildings.some((box) =>
      ray.intersectBox(box, probe) && probe.distanceToSquared(eye) < away && !box.containsPoint(eye)
    );
  }
}
