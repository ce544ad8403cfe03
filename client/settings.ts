import { type Signal, signal } from "@preact/signals";
import { type Bindings, canBind, DEFAULT_BINDINGS, rebind } from "./input/bindings.ts";
import { QUALITY_NAMES } from "./render/quality.ts";

export const SETTINGS_KEY = "ilha.settings";
const QUALITY_CHOICES = ["auto", ...QUALITY_NAMES] as const;
const MOTION_CHOICES = ["system", "reduced", "full"] as const;
const NIGHT_CHOICES = ["full", "soft", "off"] as const;

/** What a player chose on this device. The language is a cookie, which the site shares. */
export interface Preferences {
  readonly quality: typeof QUALITY_CHOICES[number];
  readonly motion: typeof MOTION_CHOICES[number];
  readonly night: typeof NIGHT_CHOICES[number];
  /** From 0 to 1. */
  readonly volume: number;
  readonly muted: boolean;
  readonly debug: boolean;
  readonly keys: Bindings;
  /** The key of the quest that was last chosen to track. */
  readonly tracked?: string;
}

type Store = Pick<Storage, "getItem" | "setItem">;

/** Keeps every stored value that makes sense, and takes the default for the rest. */
function parse(stored: Partial<Record<keyof Preferences, unknown>>, keys: Bindings): Preferences {
  for (const command of Object.keys(keys)) {
    const code = Object(stored.keys)[command];
    if (canBind(code)) keys = rebind(keys, command, code);
  }
  const { volume } = stored;
  return {
    quality: QUALITY_CHOICES.find((choice) => choice === stored.quality) ?? "auto",
    motion: MOTION_CHOICES.find((choice) => choice === stored.motion) ?? "system",
    night: NIGHT_CHOICES.find((choice) => choice === stored.night) ?? "full",
    volume: typeof volume === "number" && volume >= 0 && volume <= 1 ? volume : 0.7,
    muted: stored.muted === true,
    debug: stored.debug === true,
    keys,
    ...typeof stored.tracked === "string" && { tracked: stored.tracked },
  };
}

/** The preferences. Where storage is damaged, full or forbidden, they last as long as the page. */
export class Settings {
  readonly #store: () => Store;
  readonly #systemReducesMotion: () => boolean;
  readonly #preferences: Signal<Preferences>;

  /** The store is given by a function, because even naming `localStorage` can throw. */
  constructor(
    store: () => Store,
    systemReducesMotion: () => boolean,
    readonly defaultKeys: Bindings = DEFAULT_BINDINGS,
  ) {
    this.#systemReducesMotion = systemReducesMotion;
    this.#store = store;
    let stored = {};
    try {
      stored = Object(JSON.parse(store().getItem(SETTINGS_KEY) ?? "{}"));
    } catch {
      // Use the defaults.
    }
    this.#preferences = signal(parse(stored, defaultKeys));
  }

  /** A component that reads this is drawn again when it changes. */
  get current(): Preferences {
    return this.#preferences.value;
  }

  get quality(): Preferences["quality"] {
    return this.current.quality;
  }

  get night(): Preferences["night"] {
    return this.current.night;
  }

  get volume(): number {
    return this.current.volume;
  }

  get muted(): boolean {
    return this.current.muted;
  }

  get reducedMotion(): boolean {
    const { motion } = this.current;
    return motion === "system" ? this.#systemReducesMotion() : motion === "reduced";
  }

  change(changes: Partial<Preferences>): void {
    this.#preferences.value = { ...this.current, ...changes };
    try {
      this.#store().setItem(SETTINGS_KEY, JSON.stringify(this.current));
    } catch {
      // The change holds until the page closes.
    }
  }
}
