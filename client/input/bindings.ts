/** Keys are physical codes, so the walking keys keep their shape on AZERTY or Dvorak. */

export const DEFAULT_BINDINGS = {
  forward: "KeyW",
  left: "KeyA",
  back: "KeyS",
  right: "KeyD",
  jump: "Space",
  turnLeft: "KeyQ",
  turnRight: "KeyE",
  nextTarget: "Tab",
  interact: "KeyF",
  skill1: "Digit1",
  skill2: "Digit2",
  skill3: "Digit3",
  healthPotion: "Digit4",
  manaPotion: "Digit5",
  swapWeapon: "KeyX",
  recall: "KeyR",
  guide: "KeyG",
  bag: "KeyB",
  map: "KeyM",
  people: "KeyP",
  help: "KeyH",
  mute: "KeyN",
  debug: "F3",
} as const;

/** Any string, written so that a union with it keeps its other members. */
type WindowId = string & Record<never, never>;

export type Bindable = keyof typeof DEFAULT_BINDINGS;
/** Key codes by command, and by the id of each window that has a key. */
export type Bindings = Readonly<Record<Bindable | WindowId, string>>;
export const BINDABLES = Object.keys(DEFAULT_BINDINGS) as Bindable[];

export type Command = Bindable | "chat" | "cancel" | WindowId;

/** These can't be bound, so that no choice of keys locks a player out of the settings. */
const RESERVED: Readonly<Record<string, Command>> = {
  Enter: "chat",
  NumpadEnter: "chat",
  Escape: "cancel",
};

/** These work unless they are bound to something else. */
const FALLBACKS: Readonly<Record<string, Command>> = {
  ArrowUp: "forward",
  ArrowLeft: "left",
  ArrowDown: "back",
  ArrowRight: "right",
};

function holderOf(bindings: Bindings, code: string): Command | undefined {
  return Object.keys(bindings).find((command) => bindings[command] === code);
}

export function commandOf(bindings: Bindings, code: string): Command | undefined {
  return RESERVED[code] ?? holderOf(bindings, code) ?? FALLBACKS[code];
}

/** A key pressed with Control, Alt or Meta belongs to the browser, so those can't be bound. */
export function canBind(code: unknown): code is string {
  return typeof code === "string" && /^[A-Z]\w{1,23}$/.test(code) && !(code in RESERVED) &&
    !/^(Control|Alt|Meta|Unidentified)/.test(code);
}

/** If the key is in use, the two commands swap keys, so every command keeps one. */
export function rebind(bindings: Bindings, command: Command, code: string): Bindings {
  const holder = holderOf(bindings, code) ?? command;
  return { ...bindings, [holder]: bindings[command], [command]: code };
}
