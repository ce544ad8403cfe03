/** The plants of the loaded chunks: which are drawn in a frame, in what detail, and which is clicked. */

import { Box3, type Object3D, type Ray, Sphere, Vector3 } from "three";
import { BLOCKS_PER_TILE, ISLAND_CHUNKS } from "../../../shared/constants.ts";
import type { Plant, ZoneKey } from "../../../shared/terrain/mod.ts";
import type { Shading } from "../shading/mod.ts";
import type { Frame, Hit } from "../stage.ts";
import { Nursery, type Specimen } from "./nursery.ts";

interface Stand {
  readonly bounds: Box3;
  readonly blocking: readonly Specimen[];
  /** In rising order of rank. */
  readonly small: readonly Specimen[];
}

/** How long a node takes to fall, or to grow back. */
const CHANGE_SECONDS = 0.8;
/** Small plants grow out of the ground over this last share of the distance that they are seen at. */
const SPROUTING_SHARE = 0.25;
/** Trees shrink away over this last stretch of the view, so that none appears at once. */
const VANISHING_TILES = 12;
/** A click this near a trunk or a rock counts as on it. */
const PICK_MARGIN_TILES = 0.25;

const box = new Box3();
const sphere = new Sphere();
const point = new Vector3();

export class Vegetation {
  readonly #nursery: Nursery;
  readonly #stands = new Map<number, Stand>();
  readonly #depleted = new Set<number>();
  /** The seconds left for each node that is falling or growing. */
  readonly #changing = new Map<number, number>();
  #focusTiles = 0;

  constructor(zone: ZoneKey, shading: Shading) {
    this.#nursery = new Nursery(zone, shading);
  }

  get object(): Object3D {
    return this.#nursery.object;
  }

  addChunk(chunkX: number, chunkZ: number, plants: readonly Plant[]): void {
    if (plants.length === 0) return;
    const specimens = plants.map((plant) => this.#nursery.raise(plant));
    const bounds = new Box3();
    for (const specimen of specimens) {
      bounds.union(boxOf(specimen, specimen.form.radiusTiles, 0, 1));
    }
    const blocks = ({ form }: Specimen): boolean => form.species.footprintBlocks > 0;
    this.#stands.set(chunkZ * ISLAND_CHUNKS + chunkX, {
      bounds,
      blocking: specimens.filter(blocks),
      small: specimens.filter((specimen) => !blocks(specimen)).sort((a, b) => a.rank - b.rank),
    });
  }

  removeChunk(chunkX: number, chunkZ: number): void {
    this.#stands.delete(chunkZ * ISLAND_CHUNKS + chunkX);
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
    for (const stand of this.#stands.values()) {
      const isSeen = frustum.intersectsBox(stand.bounds);
      if (!isSeen && !shadowFrustum?.intersectsBox(stand.bounds)) continue;
      for (const specimen of stand.blocking) this.#drawBlocking(specimen, frame, isSeen);
      if (isSeen && stand.bounds.distanceToPoint(focus) < quality.detailTiles) {
        drawSmall(stand.small, frame);
      }
    }
    for (const batch of this.#nursery.batches) batch.flush();
  }

  pick(ray: Ray): Hit | undefined {
    let nearest: Hit | undefined;
    for (const { bounds, blocking } of this.#stands.values()) {
      if (!ray.intersectsBox(bounds)) continue;
      for (const specimen of blocking) {
        if (!specimen.form.remains || this.#depleted.has(specimen.id)) continue;
        const distanceTiles = this.#tilesAlong(ray, specimen);
        if (distanceTiles < (nearest?.distanceTiles ?? Infinity)) {
          nearest = { id: specimen.id, distanceTiles };
        }
      }
    }
    return nearest;
  }

  dispose(): void {
    this.#nursery.dispose();
  }

  #drawBlocking(specimen: Specimen, frame: Frame, isSeen: boolean): void {
    const { form, id } = specimen;
    const tiles = tilesFromFocus(specimen, frame);
    const isNear = tiles < frame.quality.detailTiles;
    const size = Math.min(1, (frame.quality.viewTiles - tiles) / VANISHING_TILES);
    if (size <= 0 || !(isNear ? mayShow(specimen, frame) : isSeen)) return;
    const batch = isNear ? form.near : form.far;
    const left = (this.#changing.get(id) ?? 0) / CHANGE_SECONDS;
    if (!this.#depleted.has(id)) return batch.add(specimen, size * (1 - left * left));
    if (isNear) form.remains?.add(specimen);
    if (left === 0) return;
    if (form.species.resource !== "wood") return batch.add(specimen, left * left);
    batch.add(specimen, Math.min(1, left * 4), (1 - left) ** 2 * 1.7);
  }

  #tilesAlong(ray: Ray, specimen: Specimen): number {
    const { species, radiusTiles } = specimen.form;
    const reach = (target: Box3): number =>
      ray.intersectBox(target, point) ? point.distanceTo(ray.origin) : Infinity;
    const halfSide = species.footprintBlocks / BLOCKS_PER_TILE / 2 + PICK_MARGIN_TILES;
    if (species.resource !== "wood") return reach(boxOf(specimen, halfSide, 0, 1));
    const trunk = reach(boxOf(specimen, halfSide, 0, 0.45));
    const crown = reach(boxOf(specimen, radiusTiles * 0.55, 0.45, 0.9));
    // A crown between the camera and the player is faded out, so clicks pass through it.
    return Math.min(trunk, crown > this.#focusTiles ? crown : Infinity);
  }
}

/** An upright box round a plant, between two shares of its height. It is reused. */
function boxOf(
  { x, y, z, scale, form }: Specimen,
  radiusTiles: number,
  from: number,
  to: number,
): Box3 {
  const radius = radiusTiles * scale;
  box.min.set(x - radius, y + form.heightTiles * scale * from, z - radius);
  box.max.set(x + radius, y + form.heightTiles * scale * to, z + radius);
  return box;
}

function tilesFromFocus({ x, z }: Specimen, { focus }: Frame): number {
  return Math.sqrt((x - focus.x) ** 2 + (z - focus.z) ** 2);
}

/** Whether a plant, or its shadow, can be in view. A shadow falls within about its caster's height. */
function mayShow({ x, y, z, form }: Specimen, { frustum, shadowFrustum }: Frame): boolean {
  sphere.center.set(x, y + form.heightTiles / 2, z);
  sphere.radius = form.radiusTiles + form.heightTiles * (shadowFrustum ? 1.2 : 0.5);
  return frustum.intersectsSphere(sphere);
}

function drawSmall(specimens: readonly Specimen[], frame: Frame): void {
  const { detailTiles, plantDensity } = frame.quality;
  for (const specimen of specimens) {
    if (specimen.rank >= plantDensity) return;
    const growth = (1 - tilesFromFocus(specimen, frame) / detailTiles) / SPROUTING_SHARE;
    if (growth > 0) specimen.form.near.add(specimen, Math.min(1, growth));
  }
}
