import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Flag } from "../../../shared/entity.ts";
import { distanceBetween } from "../../../shared/rules/mod.ts";
import type { Spot } from "../../../shared/terrain/types.ts";
import { type Hud, useHud } from "../context.ts";
import { Icon } from "../icons/icon.tsx";
import { POINTER } from "../icons/symbols.ts";

/** High enough to be above a name plate. */
const HOVER_TILES = 3.6;
/** Beyond this, the arrow shows a direction and not the place. */
const HOVER_RANGE_TILES = 45;
const EDGE_PIXELS = 40;

/** Over the place when it can be seen; otherwise on a ring around the player, pointing at it. */
function placePointer({ view }: Hud, self: Spot, spot: Spot): string {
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

/** The golden arrow that shows the way to the goal. It is hidden while the player is busy. */
export function GoalPointer(): VNode {
  const hud = useHud();
  const arrow = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    hud.clockMs.value;
    const { self, entities, activity, targetId } = hud.game;
    const click = hud.guide.step.value?.click;
    const entity = click?.kind === "entity" ? entities.get(click.id) : undefined;
    const busy = activity !== undefined || entity?.id === targetId ||
      hud.game.selfHas(Flag.Fighting) ||
      hud.windows.current.value !== undefined;
    const element = arrow.current!;
    element.hidden = !self || !click || busy;
    if (self && click) element.style.transform = placePointer(hud, self, entity ?? click);
  });
  return (
    <div class="goal-pointer" ref={arrow} hidden>
      <Icon art={POINTER} />
    </div>
  );
}
