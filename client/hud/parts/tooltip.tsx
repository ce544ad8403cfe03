import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useHud } from "../context.ts";

const GAP_PIXELS = 8;

const shown = signal<{ anchor: Element; content: ComponentChildren } | undefined>();

type Handlers = Record<
  "onPointerEnter" | "onPointerLeave" | "onFocus" | "onBlur",
  (event: Event) => void
>;

/** Spread on an element, shows a tooltip under a mouse or the keyboard's focus. */
export function tip(content: ComponentChildren): Handlers {
  const show = (anchor: Element): void => void (shown.value = { anchor, content });
  const hide = (): void => shown.value = undefined;
  return {
    onPointerEnter(event): void {
      if ((event as PointerEvent).pointerType === "mouse") show(event.currentTarget as Element);
    },
    onFocus(event): void {
      const anchor = event.currentTarget as Element;
      if (anchor.matches(":focus-visible")) show(anchor);
    },
    onPointerLeave: hide,
    onBlur: hide,
  };
}

/** Checks on every frame, because an element that is removed gets no `pointerleave`. */
function HideWithAnchor({ anchor }: { anchor: Element }): null {
  useHud().clockMs.value;
  useLayoutEffect(() => {
    if (!anchor.isConnected) shown.value = undefined;
  });
  return null;
}

/** Above its anchor, or below where there is no room, and always on the screen. */
export function Tooltip(): VNode | null {
  const box = useRef<HTMLDivElement>(null);
  const current = shown.value;
  useLayoutEffect(() => {
    if (!current || !box.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = box.current;
    const anchor = current.anchor.getBoundingClientRect();
    const within = (wanted: number, room: number): string =>
      `${Math.max(GAP_PIXELS, Math.min(wanted, room - GAP_PIXELS))}px`;
    const above = anchor.top - GAP_PIXELS - height;
    style.left = within(anchor.left + (anchor.width - width) / 2, innerWidth - width);
    style.top = within(above > 0 ? above : anchor.bottom + GAP_PIXELS, innerHeight - height);
  });
  if (!current) return null;
  return (
    <div class="tooltip panel" role="tooltip" ref={box}>
      {current.content}
      <HideWithAnchor anchor={current.anchor} />
    </div>
  );
}
