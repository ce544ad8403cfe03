import type { Emote } from "../../../../shared/protocol/mod.ts";
import type { Game } from "../../../net/mod.ts";
import { addElement, type ScreenPoint, standAt } from "../screen.ts";

const MAX_BUBBLES = 6;
const SHORTEST_MS = 3500;
const MS_PER_LETTER = 45;

interface Bubble {
  readonly element: HTMLElement;
  speakerId: number;
  untilMs: number;
}

/** What those nearby said last. With too many speaking, the bubble nearest its end makes way. */
export class Bubbles {
  readonly #bubbles: Bubble[];

  constructor(parent: HTMLElement, readonly game: Game) {
    this.#bubbles = Array.from({ length: MAX_BUBBLES }, () => {
      const element = addElement(parent, "speech");
      addElement(element, "speech-text").dir = "auto";
      element.hidden = true;
      return { element, speakerId: 0, untilMs: -Infinity };
    });
  }

  say(speakerId: number, text: string, emote?: Emote): void {
    if (!this.game.entities.has(speakerId)) return;
    const bubble = this.#bubbles.find((each) => each.speakerId === speakerId) ??
      this.#bubbles.reduce((oldest, each) => each.untilMs < oldest.untilMs ? each : oldest);
    bubble.speakerId = speakerId;
    bubble.untilMs = this.game.nowMs() + SHORTEST_MS + text.length * MS_PER_LETTER;
    bubble.element.dataset.kind = emote ?? "speech";
    bubble.element.firstChild!.textContent = text;
  }

  /** `locate` writes where a speaker's bubble stands, or says that the speaker can't be seen. */
  update(locate: (speakerId: number, out: ScreenPoint) => boolean): void {
    const spot = { x: 0, y: 0 };
    for (const { element, speakerId, untilMs } of this.#bubbles) {
      const shown = untilMs > this.game.nowMs() && locate(speakerId, spot);
      if (element.hidden === shown) element.hidden = !shown;
      if (shown) standAt(element, spot.x, spot.y - 8);
    }
  }
}
