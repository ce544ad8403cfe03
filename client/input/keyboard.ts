import { type Bindings, type Command, commandOf } from "./bindings.ts";

/** These operate a focused menu or button, and are then not the game's. */
const MENU_KEYS = /^(Tab|Arrow)/;
const PRESSING_KEYS = /^(Space|Enter|NumpadEnter)$/;
const TYPING = "input:not([type=checkbox], [type=radio], [type=range]), select, textarea";

/** The `keyCode` of a key that an input method has taken. */
const INPUT_METHOD_KEY_CODE = 229;

/**
 * In a text field, Enter and Escape may only confirm or cancel what an input method is composing.
 * Such a key is hidden from every other listener, or it would also send or close what holds the
 * field, and the next letters would be commands.
 */
function hideInputMethodKey(event: KeyboardEvent): void {
  if (!(event.target instanceof Element && event.target.matches(TYPING))) return;
  // Safari ends the composition first, so there only the key code tells.
  if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) {
    event.stopImmediatePropagation();
  }
}

/** Whether the browser or the focused element should get the key, and not the game. */
function belongsToPage({ target, code, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || altKey || metaKey) return true;
  if (!(target instanceof Element) || target.matches("body, canvas")) return false;
  if (target.matches(TYPING)) return code !== "Escape";
  return MENU_KEYS.test(code) || PRESSING_KEYS.test(code) && target.matches("a, button, input");
}

export interface KeyboardOptions {
  readonly bindings: () => Bindings;
  /** Once for each press, however long it is held. */
  readonly onPress: (command: Command) => void;
  /** When the set of held keys changes. */
  readonly onChange: () => void;
}

/** Turns the page's key events into commands, and knows which are held. */
export class Keyboard {
  readonly #options: KeyboardOptions;
  /** By key code, so that a key rebound while it is down is still released. */
  readonly #held = new Map<string, Command>();

  constructor(options: KeyboardOptions) {
    this.#options = options;
    addEventListener("keydown", hideInputMethodKey, { capture: true });
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => {
      // macOS sends no keyup for keys released under the Command key.
      if (event.key === "Meta") this.releaseAll();
      else if (this.#held.delete(event.code)) options.onChange();
    });
    addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches(TYPING)) this.releaseAll();
    });
  }

  holds(command: Command): boolean {
    for (const held of this.#held.values()) if (held === command) return true;
    return false;
  }

  /** -1, 0 or 1. */
  axis(negative: Command, positive: Command): number {
    return Number(this.holds(positive)) - Number(this.holds(negative));
  }

  releaseAll(): void {
    this.#held.clear();
    this.#options.onChange();
  }

  #press(event: KeyboardEvent): void {
    if (event.defaultPrevented || belongsToPage(event)) return;
    // Shift and Tab is the keyboard's way from the world to the buttons around it.
    if (event.shiftKey && event.code === "Tab") return;
    const command = commandOf(this.#options.bindings(), event.code);
    if (!command) return;
    event.preventDefault();
    if (event.repeat) return;
    this.#held.set(event.code, command);
    this.#options.onChange();
    this.#options.onPress(command);
  }
}
