import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Flag } from "../../../shared/entity.ts";
import { distanceBetween } from "../../../shared/rules/mod.ts";
import type { Spot } from "../../../shared/terrain/types.ts";
import { Picture } from "../icons/picture.tsx";
import { POINTER } from "../icons/emblems.ts";
import { type Session, useSession } from "../session.ts";

/** Clear of a name plate. */
const HOVER_TILES = 3.6;
/** Beyond this the place is a speck, and a bearing says more. */
const HOVER_RANGE_TILES = 45;
const EDGE_PIXELS = 40;

/** Over the place when it can be seen; otherwise on a ring about the player, pointing at it. */
function placePointer({ view }: Session, self: Spot, spot: Spot): string {
  const seen = distanceBetween(self, spot) < HOVER_RANGE_TILES &&
    view.project(spot.x, spot.z, HOVER_TILES);
  if (
    seen && Math.min(seen.clientX, innerWidth - seen.clientX) > EDGE_PIXELS &&
    Math.min(seen.clientY, innerHeight - seen.clientY) > EDGE_PIXELS
  ) {
    return `translate(${seen.clientX}px, ${seen.clientY}px) rotate(180deg)`;
  }
  const clockwise = view.yaw - Math.atan2(spot.x - self.x, spot.z - self.z);
  const ringPixels = Math.min(innerWidth, innerHeight) / 4.5;
  return `translate(50vw, 52vh) rotate(${clockwise}rad) translateY(${-ringPixels}px)`;
}

/** The golden arrow that shows the way to the goal. It keeps out of fights and other work. */
export function GoalPointer(): VNode {
  const session = useSession();
  const arrow = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    session.clockMs.value;
    const { self, entities, activity, targetId } = session.game;
    const click = session.guide.step.value?.click;
    const entity = click?.kind === "entity" ? entities.get(click.id) : undefined;
    const busy = activity !== undefined || entity?.id === targetId ||
      ((self?.flags ?? 0) & Flag.Fighting) !== 0 ||
      session.windows.current.value !== undefined;
    const element = arrow.current!;
    element.hidden = !self || !click || busy;
    if (self && click) element.style.transform = placePointer(session, self, entity ?? click);
  });
  return (
    <div class="goal-pointer" ref={arrow} hidden>
      <Picture art={POINTER} />
    </div>
  );
}
