import { headingOf } from "../../shared/heading.ts";

/** The heading of a push to the right and forward, as seen by a camera that looks along `yaw`. */
export function steer(right: number, forward: number, yaw: number): number {
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  return headingOf(forward * sin - right * cos, forward * cos + right * sin);
}
