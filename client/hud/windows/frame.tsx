import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useHud } from "../context.ts";
import { Icon } from "../icons/icon.tsx";
import { GlyphButton } from "../parts/buttons.tsx";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import type { WindowDefinition } from "./windows.ts";

const FOCUSABLE = ":is(a[href], button, input, select):not(:disabled, [tabindex='-1'])";

/** Makes Tab cycle within the window. */
function keepTabInside(event: KeyboardEvent): void {
  if (event.key !== "Tab" || event.defaultPrevented) return;
  const window = event.currentTarget as HTMLElement;
  const stops = [...window.querySelectorAll<HTMLElement>(FOCUSABLE)];
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops.at(-1) && event.target !== window) return;
  event.preventDefault();
  stops[0].focus();
}

/** Focuses the window, and again if its focused button is removed. Returns the undo function. */
function holdFocus(window: HTMLElement): () => void {
  const opener = document.activeElement;
  let focused: Element = window;
  window.focus();
  window.addEventListener("focusin", ({ target }) => focused = target as Element);
  const observer = new MutationObserver(() => {
    const lost = !focused.isConnected || focused.matches(":disabled");
    if (lost && [focused, document.body].includes(document.activeElement!)) window.focus();
  });
  observer.observe(window, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  return () => {
    observer.disconnect();
    const held = window.contains(document.activeElement);
    if (held && opener instanceof HTMLButtonElement) opener.focus();
  };
}

/** Not modal: the game goes on around it, and the walking keys still work. */
function Frame({ window }: { window: WindowDefinition }): VNode {
  const { game, windows } = useHud();
  const { id, style = id, icon, Aside, Component } = window;
  const title = window.title?.(game) ?? window.label();
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => holdFocus(element.current!), []);
  return (
    <section
      class={`window window-${style} panel`}
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      ref={element}
      onKeyDown={keepTabInside}
    >
      <header>
        <Icon art={icon} />
        <h2>
          <bdi>{title}</bdi>
        </h2>
        {Aside && <Aside />}
        <GlyphButton glyph="close" label={t(TERMS).close} onClick={() => windows.close()} />
      </header>
      <div class="window-body">
        <Component />
      </div>
    </section>
  );
}

export function OpenWindow(): VNode | null {
  const window = useHud().windows.current.value;
  return window ? <Frame key={`${window.id} ${window.villagerId}`} window={window} /> : null;
}
