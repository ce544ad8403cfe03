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

export type Bindable = keyof typeof DEFAULT_BINDINGS;
export type Bindings = Readonly<Record<Bindable, string>>;
export const BINDABLES = Object.keys(DEFAULT_BINDINGS) as Bindable[];

export type Command = Bindable | "chat" | "cancel";

/** These can't be bound, so that no choice of keys locks a player out of the settings. */
const RESERVED: Readonly<Record<string, Command>> = {
  Enter: "chat",
  NumpadEnter: "chat",
  Escape: "cancel",
};

/** These work unless they are bound to something else. */
const SPARE: Readonly<Record<string, Command>> = {
  ArrowUp: "forward",
  ArrowLeft: "left",
  ArrowDown: "back",
  ArrowRight: "right",
};

export function commandOf(bindings: Bindings, code: string): Command | undefined {
  return RESERVED[code] ?? BINDABLES.find((command) => bindings[command] === code) ?? SPARE[code];
}

/** A key pressed with Control, Alt or Meta belongs to the browser, so those can't be bound. */
export function canBind(code: unknown): code is string {
  return typeof code === "string" && /^[A-Z]\w{1,23}$/.test(code) && !(code in RESERVED) &&
    !/^(Control|Alt|Meta|Unidentified)/.test(code);
}

/** A key that is taken changes places with the old one, so every command keeps a key. */
export function rebind(bindings: Bindings, command: Bindable, code: string): Bindings {
  const holder = BINDABLES.find((other) => bindings[other] === code) ?? command;
  return { ...bindings, [holder]: bindings[command], [command]: code };
}
