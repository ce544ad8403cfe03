/** The plants of the loaded chunks: which are drawn in a frame, in what detail, and which is clicked. */

import { Box3, type Object3D, type Ray, Sphere, Vector3 } from "three";
import { BLOCKS_PER_TILE, ISLAND_CHUNKS } from "../../../shared/constants.ts";
import type { Biome, Plant } from "../../../shared/terrain/mod.ts";
import type { Shading } from "../shading/mod.ts";
import type { Frame, Hit } from "../stage.ts";
import { type PlantInstance, PlantMeshes } from "./plant_meshes.ts";

interface ChunkPlants {
  readonly bounds: Box3;
  readonly blocking: readonly PlantInstance[];
  /** In rising order of rank. */
  readonly small: readonly PlantInstance[];
}

/** How long a node takes to fall, or to grow back. */
const CHANGE_SECONDS = 0.8;
/** Small plants grow out of the ground over this last share of the distance that they are seen at. */
const GROW_IN_SHARE = 0.25;
/** Trees shrink away over this last stretch of the view, so that none appears at once. */
const VANISHING_TILES = 12;
/** A click this near a trunk or a rock counts as on it. */
const PICK_MARGIN_TILES = 0.25;

const box = new Box3();
const sphere = new Sphere();
const point = new Vector3();

export class Vegetation {
  readonly #meshes: PlantMeshes;
  readonly #chunks = new Map<number, ChunkPlants>();
  readonly #depleted = new Set<number>();
  /** The seconds left for each node that is falling or growing. */
  readonly #changing = new Map<number, number>();
  #focusTiles = 0;

  constructor(biome: Biome, shading: Shading) {
    this.#meshes = new PlantMeshes(biome, shading);
  }

  get object(): Object3D {
    return this.#meshes.object;
  }

  addChunk(chunkX: number, chunkZ: number, plants: readonly Plant[]): void {
    if (plants.length === 0) return;
    const instances = plants.map((plant) => this.#meshes.instanceOf(plant));
    const bounds = new Box3();
    for (const instance of instances) {
      bounds.union(boxOf(instance, instance.variant.radiusTiles, 0, 1));
    }
    const blocks = ({ variant }: PlantInstance): boolean => variant.species.footprintBlocks > 0;
    this.#chunks.set(chunkZ * ISLAND_CHUNKS + chunkX, {
      bounds,
      blocking: instances.filter(blocks),
      small: instances.filter((instance) => !blocks(instance)).sort((a, b) => a.rank - b.rank),
    });
  }

  removeChunk(chunkX: number, chunkZ: number): void {
    this.#chunks.delete(chunkZ * ISLAND_CHUNKS + chunkX);
  }

  setDepleted(id: number, depleted: boolean): void {
    if (this.#depleted.has(id) === depleted) return;
    if (depleted) this.#depleted.add(id);
    else this.#depleted.delete(id);
    this.#changing.set(id, CHANGE_SECONDS);
  }

  update(frame: Frame): void {
    for (const [id, seconds] of this.#changing) {
      if (seconds <= frame.seconds || frame.reducedMotion) this.#changing.delete(id);
      else this.#changing.set(id, seconds - frame.seconds);
    }
    const { frustum, shadowFrustum, focus, quality } = frame;
    this.#focusTiles = frame.camera.position.distanceTo(focus);
    for (const chunk of this.#chunks.values()) {
      const isSeen = frustum.intersectsBox(chunk.bounds);
      if (!isSeen && !shadowFrustum?.intersectsBox(chunk.bounds)) continue;
      for (const instance of chunk.blocking) this.#drawBlocking(instance, frame, isSeen);
      if (isSeen && chunk.bounds.distanceToPoint(focus) < quality.detailTiles) {
        drawSmall(chunk.small, frame);
      }
    }
    for (const batch of this.#meshes.batches) batch.flush();
  }

  pick(ray: Ray): Hit | undefined {
    let nearest: Hit | undefined;
    for (const { bounds, blocking } of this.#chunks.values()) {
      if (!ray.intersectsBox(bounds)) continue;
      for (const instance of blocking) {
        if (!instance.variant.remains || this.#depleted.has(instance.id)) continue;
        const distanceTiles = this.#tilesAlong(ray, instance);
        if (distanceTiles < (nearest?.distanceTiles ?? Infinity)) {
          nearest = { id: instance.id, distanceTiles };
        }
      }
    }
    return nearest;
  }

  dispose(): void {
    this.#meshes.dispose();
  }

  #drawBlocking(instance: PlantInstance, frame: Frame, isSeen: boolean): void {
    const { variant, id } = instance;
    const tiles = tilesFromFocus(instance, frame);
    const isNear = tiles < frame.quality.detailTiles;
    const size = Math.min(1, (frame.quality.viewTiles - tiles) / VANISHING_TILES);
    if (size <= 0 || !(isNear ? mayShow(instance, frame) : isSeen)) return;
    const batch = isNear ? variant.near : variant.far;
    const left = (this.#changing.get(id) ?? 0) / CHANGE_SECONDS;
    if (!this.#depleted.has(id)) return batch.add(instance, size * (1 - left * left));
    if (isNear) variant.remains?.add(instance);
    if (left === 0) return;
    if (variant.species.resource !== "wood") return batch.add(instance, left * left);
    batch.add(instance, Math.min(1, left * 4), (1 - left) ** 2 * 1.7);
  }

  #tilesAlong(ray: Ray, instance: PlantInstance): number {
    const { species, radiusTiles } = instance.variant;
    const reach = (target: Box3): number =>
      ray.intersectBox(target, point) ? point.distanceTo(ray.origin) : Infinity;
    const halfSide = species.footprintBlocks / BLOCKS_PER_TILE / 2 + PICK_MARGIN_TILES;
    if (species.resource !== "wood") return reach(boxOf(instance, halfSide, 0, 1));
    const trunk = reach(boxOf(instance, halfSide, 0, 0.45));
    const crown = reach(boxOf(instance, radiusTiles * 0.55, 0.45, 0.9));
    // A crown between the camera and the player is faded out, so clicks pass through it.
    return Math.min(trunk, crown > this.#focusTiles ? crown : Infinity);
  }
}

/** An upright box round a plant, between two shares of its height. It is reused. */
function boxOf(
  { x, y, z, scale, variant }: PlantInstance,
  radiusTiles: number,
  from: number,
  to: number,
): Box3 {
  const radius = radiusTiles * scale;
  box.min.set(x - radius, y + variant.heightTiles * scale * from, z - radius);
  box.max.set(x + radius, y + variant.heightTiles * scale * to, z + radius);
  return box;
}

function tilesFromFocus({ x, z }: PlantInstance, { focus }: Frame): number {
  return Math.sqrt((x - focus.x) ** 2 + (z - focus.z) ** 2);
}

/** Whether a plant, or its shadow, can be in view. A shadow falls within about its caster's height. */
function mayShow({ x, y, z, variant }: PlantInstance, { frustum, shadowFrustum }: Frame): boolean {
  sphere.center.set(x, y + variant.heightTiles / 2, z);
  sphere.radius = variant.radiusTiles + variant.heightTiles * (shadowFrustum ? 1.2 : 0.5);
  return frustum.intersectsSphere(sphere);
}

function drawSmall(instances: readonly PlantInstance[], frame: Frame): void {
  const { detailTiles, plantDensity } = frame.quality;
  for (const instance of instances) {
    if (instance.rank >= plantDensity) return;
    const growth = (1 - tilesFromFocus(instance, frame) / detailTiles) / GROW_IN_SHARE;
    if (growth > 0) instance.variant.near.add(instance, Math.min(1, growth));
  }
}
