import type { Terrain } from "../../shared/terrain/types.ts";
import type { QualityName } from "./quality.ts";

/** Read at every frame, so a change needs no call. */
export interface ViewSettings {
  /** "auto" follows what the device can hold. */
  readonly quality: QualityName | "auto";
  readonly reducedMotion: boolean;
  /** How dark the night gets; "full" by default. */
  readonly night?: "full" | "soft" | "off";
}

/** What lies under the pointer. `x` and `z` are where the pointer's ray meets it. */
export type Picked =
  | { readonly kind: "entity"; readonly id: number; readonly x: number; readonly z: number }
  | { readonly kind: "node"; readonly id: number; readonly x: number; readonly z: number }
  | { readonly kind: "ground"; readonly x: number; readonly z: number };

export interface ViewStats {
  readonly quality: QualityName;
  readonly chunksDrawn: number;
  readonly chunksLoaded: number;
  /** In view distance, and not yet built. */
  readonly chunksPending: number;
  /** Shadows included. */
  readonly drawCalls: number;
  readonly triangles: number;
  /** All geometry held for the graphics card: ground, props and bodies. */
  readonly meshBytes: number;
}

export interface View {
  /** The island that is drawn; undefined until the first frame after arriving on it. */
  readonly terrain: Terrain | undefined;
  /** Draws one frame, given the time since the last. */
  frame(seconds: number): void;
  /** The way the camera looks, from +z towards +x: forward on the ground is (sin, cos) of it. */
  readonly yaw: number;
  /** Adds to `yaw`: positive turns the view to the left. */
  orbit(radians: number): void;
  /** Positive looks down more steeply. */
  tilt(radians: number): void;
  /** Multiplies the camera's distance. */
  zoom(factor: number): void;
  /** Undefined for the sky. */
  pick(clientX: number, clientY: number): Picked | undefined;
  /** Where a point `aboveTiles` over the ground is on the page; undefined behind the camera. */
  project(
    x: number,
    z: number,
    aboveTiles?: number,
  ): { readonly clientX: number; readonly clientY: number } | undefined;
  markClick(x: number, z: number): void;
  /** Turns the player's own body at once, like `yaw`; undefined gives it back to the server. */
  face(radians: number | undefined): void;
  /** 0 to 1: how much of the land near the player is built. It starts again on another island. */
  readonly progress: number;
  readonly stats: ViewStats;
  dispose(): void;
}
