import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Glyph } from "../icons/glyphs.tsx";
import { type Art, Picture } from "../icons/picture.tsx";
import { useSession } from "../session.ts";
import { say } from "../words/language.ts";
import { TERMS } from "../words/names.ts";

const FOCUSABLE = ":is(a[href], button, input, select):not(:disabled, [tabindex='-1'])";

export interface WindowProps {
  /** Names its style: `window-NAME`. */
  readonly name: string;
  readonly title: string;
  readonly art: Art;
  /** Shown in the title bar. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Tab goes round within the window. */
function keepTabInside(event: KeyboardEvent): void {
  if (event.key !== "Tab" || event.defaultPrevented) return;
  const window = event.currentTarget as HTMLElement;
  const stops = [...window.querySelectorAll<HTMLElement>(FOCUSABLE)];
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops.at(-1) && event.target !== window) return;
  event.preventDefault();
  stops[0].focus();
}

/** Takes the focus, keeps it when a button goes from under it, and at the end gives it back. */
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

/** Not modal: the world goes on around it, and the walking keys still work. */
export function Window({ name, title, art, aside, children }: WindowProps): VNode {
  const { windows } = useSession();
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => holdFocus(element.current!), []);
  return (
    <section
      class={`window window-${name} panel`}
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      ref={element}
      onKeyDown={keepTabInside}
    >
      <header>
        <Picture art={art} />
        <h2>
          <bdi>{title}</bdi>
        </h2>
        {aside}
        <button
          type="button"
          class="bare"
          aria-label={say(TERMS).close}
          onClick={() => windows.close()}
        >
          <Glyph name="close" />
        </button>
      </header>
      <div class="window-body">{children}</div>
    </section>
  );
}
