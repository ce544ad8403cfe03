/** The game's sound. All of it is computed in the page: there is no file to fetch. */

import { NEWS } from "./recipes/doings.ts";
import { type SoundOptions, Soundscape } from "./soundscape.ts";

/** Browsers let sound start only inside one of these. */
const GESTURES = ["pointerup", "keydown", "click"];
/** The device is released only after the last sound has faded, which would otherwise click. */
const FADE_OUT_MS = 150;

/** Holds the audio device only while there is something to hear, and never before a gesture. */
class Speaker {
  #open: { readonly context: AudioContext; readonly soundscape: Soundscape } | undefined;
  #touched = false;
  #on = false;

  constructor(private readonly options: SoundOptions) {
    options.game.subscribe((event) => this.#audible?.hear(event));
    for (const type of GESTURES) addEventListener(type, this.#notice, { capture: true });
    document.addEventListener("visibilitychange", this.frame);
  }

  /** A stopped clock would keep what it is given, and play it all at once on starting. */
  get #audible(): Soundscape | undefined {
    return this.#on && this.#open?.context.state === "running" ? this.#open.soundscape : undefined;
  }

  readonly frame = (): void => {
    const { muted, volume } = this.options.settings;
    const wanted = this.#touched && !muted && volume > 0 && !document.hidden;
    this.#audible?.frame();
    if (wanted === this.#on) return;
    this.#on = wanted;
    if (wanted) this.#start();
    else setTimeout(() => this.#on || this.#open?.context.suspend().catch(ignore), FADE_OUT_MS);
  };

  readonly #notice = ({ type, target, isTrusted }: Event): void => {
    if (!isTrusted) return;
    this.#touched = true;
    // A browser may have refused an earlier start, or stopped the sound for a phone call.
    if (this.#on && !this.#audible) this.#start();
    this.frame();
    if (type === "click" && target instanceof Element && target.closest("button")) {
      this.#audible?.play({ recipe: NEWS.press });
    }
  };

  #start(): void {
    try {
      if (!this.#open) {
        const context = new AudioContext();
        this.#open = { context, soundscape: new Soundscape(context, this.options) };
      }
      this.#open.soundscape.forget();
      this.#open.context.resume().catch(ignore);
    } catch (error) {
      console.warn("The game goes on without sound:", error);
    }
  }
}

/** A device that won't start or stop is tried again at the next gesture. */
function ignore(): void {}

/** Returns the function to call at every frame. */
export function createSound(options: SoundOptions): () => void {
  return new Speaker(options).frame;
}
