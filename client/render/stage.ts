/** What the view gives to the layers that it draws, and asks of them. World units are tiles. */

import type { Frustum, Object3D, PerspectiveCamera, Ray, Vector3 } from "three";
import type { Chunk, Terrain } from "../../shared/terrain/types.ts";
import type { Quality } from "./quality.ts";
import type { Shading } from "./shading/mod.ts";

/** One island. Layers are made anew for each. */
export interface Stage {
  readonly terrain: Terrain;
  readonly shading: Shading;
  /** The height in tiles of the ground under a point. Quick wherever the land is drawn. */
  groundAt(x: number, z: number): number;
}

/** One drawn frame. The object is reused. */
export interface Frame {
  /** Since the last frame, at most a quarter of a second. */
  readonly seconds: number;
  readonly clockSeconds: number;
  readonly camera: PerspectiveCamera;
  readonly frustum: Frustum;
  /** What can throw a shadow near the player; undefined while shadows are off. */
  readonly shadowFrustum: Frustum | undefined;
  /** The point that the camera looks at, near the player's head. */
  readonly focus: Vector3;
  /** The canvas's size in CSS pixels. */
  readonly widthPixels: number;
  readonly heightPixels: number;
  readonly quality: Quality;
  readonly reducedMotion: boolean;
}

export interface Hit {
  readonly id: number;
  readonly distanceTiles: number;
}

export interface Layer {
  /** Added to the scene. Its meshes with `castShadow` and a `Shading` material throw shadows. */
  readonly object: Object3D;
  /** Called once the camera is placed, just before drawing. */
  update(frame: Frame): void;
  dispose(): void;
}

/** Plants and buildings. */
export interface PropsLayer extends Layer {
  addChunk(chunkX: number, chunkZ: number, chunk: Chunk): void;
  removeChunk(chunkX: number, chunkZ: number): void;
  /** May come before the node's chunk does, and outlasts it. */
  setDepleted(plantingId: number, depleted: boolean): void;
  /** The nearest standing node that a ray meets, by planting id. */
  pick(ray: Ray): Hit | undefined;
}

/** Characters, mobs and drops, with their plates and effects. */
export interface BodiesLayer extends Layer {
  /** Smooths every body. Called before the camera is placed. */
  advance(seconds: number): void;
  /** Writes where the player's feet are drawn, less any jump. False while there is no body. */
  ownPosition(out: Vector3): boolean;
  /** Turns the player's own body at once, from +z towards +x; undefined gives it back. */
  faceOwn(radians: number | undefined): void;
  markClick(x: number, z: number): void;
  /** The nearest entity that a ray meets, other than the player. */
  pick(ray: Ray): Hit | undefined;
}
