import type { Vector3 } from "three";
import type { Area } from "../../../shared/terrain/types.ts";
import type { Burst } from "./burst.ts";
import type { Missile } from "./shots.ts";

/** What an effect can do. */
export interface Tricks {
  emit(burst: Burst, at: Vector3, colour?: number, drift?: Vector3): void;
  fire(missile: Missile, from: Vector3, to: Vector3, colour: number): void;
  /** A wave over the ground. */
  ripple(area: Area, colour: number, seconds: number): void;
}
