/** Turns a biome's species into batches, and each plant into something ready to add to one. */

import { Group, type ShaderMaterial } from "three";
import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import { type Biome, type Plant, SPECIES, type Species } from "../../../shared/terrain/mod.ts";
import type { Shading } from "../shading/mod.ts";
import { meshParts } from "../voxels/mod.ts";
import { Batch, BATCH_DECLARATIONS, BATCH_POSE, type Placement } from "./batch.ts";
import { PLANT_LOOKS, type PlantShape, RUBBLE, STUMP } from "./plants/catalogue.ts";
import { type PropPart, scatter, type Triple } from "./sketch.ts";

/** One shape of a species. */
export interface Variant {
  readonly species: Species;
  readonly near: Batch;
  readonly far: Batch;
  /** What is drawn while it is depleted. Only nodes have this. */
  readonly remains: Batch | undefined;
  readonly heightTiles: number;
  readonly radiusTiles: number;
}

export interface PlantInstance extends Placement {
  readonly id: number;
  readonly variant: Variant;
  /** 0..1. Small plants are thinned out by dropping those with the highest. */
  readonly rank: number;
}

const PLAIN: Triple = [1, 1, 1];
/** A shape with fewer triangles than this is not worth the draw call of a far version. */
const FAR_VERSION_TRIANGLES = 400;

/** Whitens the upper faces of foliage, which lays snow on a tree without adding a triangle. */
const SNOW_POSE =
  /* glsl */ `colour = mix(colour, vec3(0.95, 0.97, 1.0), finish.y * step(0.5, normal.y));`;

export class PlantMeshes {
  readonly object: Group = new Group();
  readonly batches: Batch[] = [];
  readonly #variants = new Map<number, Variant[]>();
  readonly #solid: ShaderMaterial;
  readonly #slight: ShaderMaterial;

  constructor(biome: Biome, shading: Shading) {
    const placed = { wind: true, declarations: BATCH_DECLARATIONS, pose: BATCH_POSE };
    const pose = BATCH_POSE + (biome === "ice" ? SNOW_POSE : "");
    this.#solid = shading.voxelMaterial({ ...placed, pose, fade: true, grain: 0.055 });
    this.#slight = shading.voxelMaterial(placed);
    const stump = this.#batch(STUMP(), this.#slight, false);
    const rubble = this.#batch(RUBBLE(), this.#slight, false);
    SPECIES.forEach((species, index) => {
      if (species.zone !== biome) return;
      const remains = species.resource && (species.resource === "wood" ? stump : rubble);
      this.#variants.set(
        index,
        PLANT_LOOKS[species.key].shapes.map((shape) => this.#variant(species, shape, remains)),
      );
    });
  }

  instanceOf({ id, species, column, row, heightBlocks, variety }: Plant): PlantInstance {
    const variants = this.#variants.get(species)!;
    const variant = variants[Math.floor(scatter(variety, 1) * variants.length)];
    const { key, footprintBlocks, resource } = variant.species;
    const tints = PLANT_LOOKS[key].tints ?? [PLAIN];
    const middle = Math.max(1, footprintBlocks) / 2;
    // What blocks stays square to the columns, and nearly the size of its footprint.
    const turns = footprintBlocks > 0 ? (variety & 3) / 4 : variety / 256;
    const sizeRange = footprintBlocks === 0 ? 0.5 : resource === "wood" ? 0.3 : 0;
    return {
      id,
      variant,
      rank: scatter(id),
      x: (column + middle) / BLOCKS_PER_TILE,
      y: heightBlocks / BLOCKS_PER_TILE,
      z: (row + middle) / BLOCKS_PER_TILE,
      turnRadians: turns * 2 * Math.PI,
      scale: 1 + (scatter(variety, 2) - 0.4) * sizeRange,
      tint: tints[Math.floor(scatter(variety, 3) * tints.length)],
    };
  }

  dispose(): void {
    for (const { mesh } of this.batches) mesh.geometry.dispose();
    this.#solid.dispose();
    this.#slight.dispose();
  }

  #variant(species: Species, shape: PlantShape, remains: Batch | undefined): Variant {
    const pieces = shape();
    const blocks = species.footprintBlocks > 0;
    const near = this.#batch(pieces, blocks ? this.#solid : this.#slight, blocks);
    const { index, boundingBox } = near.mesh.geometry;
    const isDetailed = blocks && index!.count / 3 > FAR_VERSION_TRIANGLES;
    const { min, max } = boundingBox!;
    return {
      species,
      near,
      far: isDetailed ? this.#batch(pieces.map(coarsened), this.#solid, false) : near,
      remains,
      heightTiles: max.y,
      radiusTiles: Math.max(max.x, max.z, -min.x, -min.z),
    };
  }

  #batch(pieces: PropPart[], material: ShaderMaterial, isShaded: boolean): Batch {
    const parts = pieces.map(({ model, voxelTiles }) => ({
      model,
      voxelTiles,
      grounded: true,
      occlusion: isShaded,
    }));
    const batch = new Batch(meshParts(parts), material);
    batch.mesh.castShadow = isShaded;
    this.batches.push(batch);
    this.object.add(batch.mesh);
    return batch;
  }
}

function coarsened({ model, voxelTiles }: PropPart): PropPart {
  return { model: model.coarsen(2, 0.3), voxelTiles: voxelTiles * 2 };
}
