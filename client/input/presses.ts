/**
 * Makes one gesture press once, anywhere on the page. It filters events before any element gets
 * them, so a plain button with `onClick` needs nothing more.
 */

/** The usual limit of a double click, counted from the end of the first press. */
const DOUBLE_PRESS_MS = 500;
/** How far apart the two presses of a double click may land. */
const NEAR_PIXELS = { mouse: 10, touch: 32 };

const TEXT_FIELD = "input:not([type=checkbox], [type=radio]), textarea";
/** Where each quick press counts, or a double click has a meaning of its own. */
const REPEATABLE = `[data-repeatable], canvas, ${TEXT_FIELD}`;
const CONTROL = "a, button, label";

interface Press {
  readonly down: PointerEvent;
  readonly control: Element | null;
  readonly repeatable: Element | null;
  readonly screen: unknown;
  /** It is the second half of a double click. */
  repeats: boolean;
  /** Its remaining events are stopped. */
  dropped: boolean;
  /** Another finger was down at some time during it. */
  multiTouch: boolean;
}

function isNear(a: PointerEvent, b: PointerEvent): boolean {
  const pixels = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  return pixels <= NEAR_PIXELS[a.pointerType === "mouse" ? "mouse" : "touch"];
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Browsers fire no `click` for a tap while another finger is down, such as on the stick. */
function click({ target, clientX, clientY }: PointerEvent): void {
  if (!(target instanceof Element) || target.closest(":disabled")) return;
  target.closest<HTMLElement>(TEXT_FIELD)?.focus();
  const init = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  target.dispatchEvent(new MouseEvent("click", init));
}

class PressFilter {
  /** By pointer id. */
  readonly #held = new Map<number, Press>();
  /** The press that the mouse events now arriving belong to. */
  #current?: Press;
  #lastPointerMs = 0;
  /** The last click or tap that was let through. A dropped one doesn't extend the wait. */
  #last?: Press & { readonly endMs: number };

  constructor(private readonly screen: () => unknown) {}

  down(event: PointerEvent): void {
    this.#lastPointerMs = event.timeStamp;
    const target = event.target as Element;
    // A first finger means that no other is down, even if a `pointerup` was missed.
    if (event.isPrimary) this.#held.clear();
    const press: Press = {
      down: event,
      control: target.closest(CONTROL),
      repeatable: target.closest(REPEATABLE),
      screen: this.screen(),
      repeats: false,
      dropped: false,
      multiTouch: false,
    };
    const last = this.#last;
    if (last && event.timeStamp - last.endMs < DOUBLE_PRESS_MS) {
      const sameControl = press.control !== null && press.control === last.control;
      press.repeats = event.button === last.down.button &&
        (sameControl || isNear(event, last.down));
      const intended = press.repeatable !== null && press.repeatable === last.repeatable &&
        press.screen === last.screen;
      press.dropped = press.repeats && !intended;
    }
    this.#held.set(event.pointerId, this.#current = press);
    if (this.#held.size > 1) this.#held.forEach((held) => held.multiTouch = true);
    // No `preventDefault`: the `mousedown` must follow, so that cancelling it keeps the focus.
    if (press.dropped) event.stopImmediatePropagation();
  }

  up(event: PointerEvent): void {
    this.#lastPointerMs = event.timeStamp;
    const press = this.#current = this.#held.get(event.pointerId);
    this.#held.delete(event.pointerId);
    if (!press || press.dropped || event.type === "pointercancel") return;
    const lifted = document.elementFromPoint(event.clientX, event.clientY);
    if (!isNear(event, press.down) && !press.control?.contains(lifted)) return;
    this.#last = { ...press, endMs: event.timeStamp };
    if (!press.multiTouch) return;
    click(event);
    // In case this browser makes the click too.
    press.dropped = true;
  }

  mouse(event: MouseEvent): void {
    // A click that no pointer made comes from the keyboard or a screen reader.
    if (event.type === "click" && event.detail === 0) return;
    if (event.timeStamp - this.#lastPointerMs > DOUBLE_PRESS_MS) return;
    const press = this.#current;
    if (press?.dropped || press?.repeats && event.type === "contextmenu") drop(event);
  }

  key(event: KeyboardEvent): void {
    if (!event.repeat) return this.#last = undefined;
    const onControl = event.target instanceof Element && event.target.matches(CONTROL);
    if (event.key === "Enter" || event.key === " " && onControl) drop(event);
  }
}

/** `screen` gives the open window. If a press changes it, a quick second press is always dropped. */
export function filterPresses(screen: () => unknown): void {
  const filter = new PressFilter(screen);
  const capture = { capture: true };
  addEventListener("pointerdown", (event) => filter.down(event), capture);
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => filter.up(event), capture);
  }
  for (const type of ["mousedown", "click", "dblclick", "contextmenu"] as const) {
    addEventListener(type, (event) => filter.mouse(event), capture);
  }
  addEventListener("keydown", (event) => filter.key(event), capture);
}
