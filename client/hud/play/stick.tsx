import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useHud } from "../context.ts";

/** As shares of the stick's radius. */
const DEAD_ZONE = 0.2;
const TRAVEL = 0.62;

/** The thumb stick. */
export function Stick(): VNode {
  const { controls } = useHud();
  // A stick that is removed while it is held, as on a ferry trip, gets no `pointerup`.
  useEffect(() => () => controls.pushStick(0, 0), []);
  const push = (base: HTMLElement, right: number, down: number): void => {
    const length = Math.hypot(right, down);
    const shrink = Math.min(1, TRAVEL / length);
    base.style.setProperty("--x", String(right * shrink));
    base.style.setProperty("--y", String(down * shrink));
    if (length < DEAD_ZONE) controls.pushStick(0, 0);
    else controls.pushStick(right, -down);
  };
  const follow = (event: PointerEvent): void => {
    const base = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") base.setPointerCapture(event.pointerId);
    if (!base.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = base.getBoundingClientRect();
    push(base, 2 * (event.clientX - left) / width - 1, 2 * (event.clientY - top) / width - 1);
  };
  const release = (event: PointerEvent): void => push(event.currentTarget as HTMLElement, 0, 0);
  return (
    <div
      class="stick"
      aria-hidden="true"
      data-repeatable
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerCancel={release}
    />
  );
}
