import { MathUtils, type Vector3 } from "three";

export const MIN_PITCH_RADIANS = 0.04;
const MAX_PITCH_RADIANS = 1.4;
const MIN_DISTANCE_TILES = 4;
export const MAX_DISTANCE_TILES = 40;
/** The camera looks at this height over the player's feet. */
export const FOCUS_HEIGHT_TILES = 1.5;

/** The camera stays this far over the ground, so that the near plane never cuts into it. */
export const CLEARANCE_TILES = 0.6;
const PROBE_TILES = 0.25;
/** Ground nearer than this doesn't lift the camera: a ledge just behind the player hides nothing. */
const NEAR_TILES = 1.5;
const RISE_PER_SECOND = 9;
const SINK_PER_SECOND = 2.5;
const ZOOM_PER_SECOND = 12;
const CLIMB_PER_SECOND = 7;
const TELEPORT_TILES = 8;

/** Where the player wants the camera, and how far it has got. */
export class Orbit {
  /** The way it looks, from +z towards +x. At first, inland from the village. */
  yaw: number = Math.PI;
  pitch = 0.36;
  distanceTiles = 14;
  easedDistanceTiles = 14;
  /** Pitch added to see over a hill. */
  liftRadians = 0;

  turn(radians: number): void {
    if (!Number.isFinite(radians)) return;
    this.yaw = MathUtils.euclideanModulo(this.yaw + radians, 2 * Math.PI);
  }

  tilt(radians: number): void {
    if (!Number.isFinite(radians)) return;
    this.pitch = MathUtils.clamp(this.pitch + radians, MIN_PITCH_RADIANS, MAX_PITCH_RADIANS);
  }

  zoom(factor: number): void {
    if (!Number.isFinite(factor)) return;
    const wanted = this.distanceTiles * factor;
    this.distanceTiles = MathUtils.clamp(wanted, MIN_DISTANCE_TILES, MAX_DISTANCE_TILES);
  }
}

/**
 * The one function that places the camera, distance and hills alike. It swings up, smoothly, until
 * it sees the focus over whatever ground is behind, and is never below the ground meanwhile.
 */
export function placeCamera(
  orbit: Orbit,
  focus: Vector3,
  groundAt: (x: number, z: number) => number,
  seconds: number,
  out: Vector3,
): void {
  const { damp } = MathUtils;
  const distance = damp(orbit.easedDistanceTiles, orbit.distanceTiles, ZOOM_PER_SECOND, seconds);
  orbit.easedDistanceTiles = distance;
  const backX = -Math.sin(orbit.yaw), backZ = -Math.cos(orbit.yaw);

  let clearPitch = orbit.pitch;
  for (let back = NEAR_TILES; back <= distance * Math.cos(clearPitch); back += PROBE_TILES) {
    const floor = groundAt(focus.x + backX * back, focus.z + backZ * back) + CLEARANCE_TILES;
    clearPitch = Math.max(clearPitch, Math.atan2(floor - focus.y, back));
  }
  const lift = clearPitch - orbit.pitch;
  const rate = lift > orbit.liftRadians ? RISE_PER_SECOND : SINK_PER_SECOND;
  orbit.liftRadians = damp(orbit.liftRadians, lift, rate, seconds);

  const pitch = Math.min(orbit.pitch + orbit.liftRadians, MAX_PITCH_RADIANS);
  const reach = distance * Math.cos(pitch);
  out.set(focus.x + backX * reach, focus.y + distance * Math.sin(pitch), focus.z + backZ * reach);
  for (let corner = 0; corner < 4; corner++) {
    const x = out.x + (corner & 1 ? PROBE_TILES : -PROBE_TILES);
    const z = out.z + (corner & 2 ? PROBE_TILES : -PROBE_TILES);
    out.y = Math.max(out.y, groundAt(x, z) + CLEARANCE_TILES);
  }
}

/** Keeps the focus over the player's feet. Steps and drops are eased, and a teleport is not. */
export function followPlayer(focus: Vector3, feet: Vector3, seconds: number): void {
  const height = feet.y + FOCUS_HEIGHT_TILES;
  const teleported = Math.hypot(feet.x - focus.x, feet.z - focus.z) > TELEPORT_TILES;
  const eased = teleported ? height : MathUtils.damp(focus.y, height, CLIMB_PER_SECOND, seconds);
  focus.set(feet.x, eased, feet.z);
}

/** From top to bottom. It opens on an upright screen, which would otherwise see only a strip. */
export function fieldOfViewDegrees(aspect: number): number {
  return MathUtils.lerp(70, 52, MathUtils.smoothstep(aspect, 0.45, 1.3));
}
