import { QUALITY_NAMES, type QualityName } from "./quality.ts";

const WINDOW_SECONDS = 2;
const MIN_WINDOW_FRAMES = 4;
/** Under 30 frames a second, which a device that is saving its battery holds on purpose. */
const SLOW_FRAME_SECONDS = 1 / 27;
/** The lowest level looks poor, so only frames this slow lead to it. */
const CRAWLING_FRAME_SECONDS = 1 / 15;
const SMOOTH_FRAME_SECONDS = 1 / 55;
const SMOOTH_WINDOWS_TO_RISE = 5;
/** A level that has been too slow this often is not tried again. */
const MAX_FAILURES = 2;

/** Chooses the quality from frame times. It counts frames, so one long hitch changes nothing. */
export class AutoQuality {
  #level: number;
  readonly #failures = QUALITY_NAMES.map(() => 0);
  #seconds = 0;
  #frames = 0;
  #slowFrames = 0;
  #smoothFrames = 0;
  #smoothWindows = 0;

  constructor(first: QualityName) {
    this.#level = QUALITY_NAMES.indexOf(first);
  }

  get quality(): QualityName {
    return QUALITY_NAMES[this.#level];
  }

  observe(frameSeconds: number): void {
    this.#seconds += frameSeconds;
    this.#frames++;
    const limit = this.#level > 1 ? SLOW_FRAME_SECONDS : CRAWLING_FRAME_SECONDS;
    if (frameSeconds > limit) this.#slowFrames++;
    if (frameSeconds < SMOOTH_FRAME_SECONDS) this.#smoothFrames++;
    if (this.#seconds < WINDOW_SECONDS || this.#frames < MIN_WINDOW_FRAMES) return;
    this.#judge();
    this.#seconds =
      this.#frames =
      this.#slowFrames =
      this.#smoothFrames =
        0;
  }

  #judge(): void {
    this.#smoothWindows = this.#smoothFrames > this.#frames * 0.95 ? this.#smoothWindows + 1 : 0;
    if (this.#slowFrames > this.#frames / 2 && this.#level > 0) {
      this.#failures[this.#level--]++;
    } else if (this.#smoothWindows >= SMOOTH_WINDOWS_TO_RISE) {
      this.#smoothWindows = 0;
      const above = this.#level + 1;
      if (above < QUALITY_NAMES.length && this.#failures[above] < MAX_FAILURES) this.#level = above;
    }
  }
}
