import { addElement } from "../screen.ts";
import type { Label } from "./label.ts";

/** One name plate's elements. It touches the page only for what has changed. */
export class Plate {
  readonly element: HTMLElement;
  readonly #mark: HTMLElement;
  readonly #level: HTMLElement;
  readonly #badge: HTMLElement;
  readonly #name: HTMLElement;
  readonly #tag: HTMLElement;
  readonly #title: HTMLElement;
  readonly #fill: HTMLElement;
  #shown: Label | undefined;

  constructor(parent: HTMLElement) {
    this.element = addElement(parent, "plate");
    this.#mark = addElement(this.element, "plate-marker");
    const line = addElement(this.element, "plate-line");
    this.#level = addElement(line, "plate-level", "span");
    this.#badge = addElement(line, "staff-badge", "span");
    this.#name = addElement(line, "plate-name", "bdi");
    this.#tag = addElement(line, "plate-tag", "bdi");
    this.#title = addElement(this.element, "plate-title");
    this.#fill = addElement(addElement(this.element, "plate-bar"), "plate-fill");
  }

  show(label: Label): void {
    const shown = this.#shown;
    this.#shown = label;
    if (label.name !== shown?.name) this.#name.textContent = label.name;
    if (label.title !== shown?.title) this.#title.textContent = label.title;
    if (label.mark !== shown?.mark) this.#mark.textContent = label.mark;
    if (label.badge !== shown?.badge) this.#badge.textContent = label.badge;
    if (label.tag !== shown?.tag) this.#tag.textContent = label.tag && `‹${label.tag}›`;
    if (label.level !== shown?.level) this.#level.textContent = String(label.level || "");
    if (label.tone !== shown?.tone) this.element.dataset.tone = label.tone;
    if (label.health !== shown?.health) {
      this.element.classList.toggle("plate-gauged", label.health !== undefined);
      this.#fill.style.transform = `scaleX(${label.health ?? 1})`;
    }
    for (const mark of ["targeted", "dangerous", "starred"] as const) {
      if (label[mark] !== shown?.[mark]) {
        this.element.classList.toggle(`plate-${mark}`, label[mark]);
      }
    }
  }
}
