/** A press that moves less than this is a tap. Fingers are less steady than a mouse. */
const SLOP_PIXELS = { mouse: 6, touch: 12 };

export interface GestureListener {
  tap(clientX: number, clientY: number, byTouch: boolean): void;
  drag(rightPixels: number, downPixels: number): void;
  /** Above 1 when the fingers spread. */
  pinch(factor: number): void;
}

export type Pointer = Pick<
  PointerEvent,
  "pointerId" | "pointerType" | "button" | "clientX" | "clientY"
>;

interface Press {
  x: number;
  y: number;
  /** It has moved, or was joined by another finger, and can't be a tap any more. */
  dragging: boolean;
}

/** Tells taps, drags and pinches apart. Only a pointer that went down here counts. */
export class Gestures {
  readonly #presses = new Map<number, Press>();

  constructor(private readonly listener: GestureListener) {}

  get dragging(): boolean {
    return [...this.#presses.values()].some((press) => press.dragging);
  }

  down({ pointerId, clientX, clientY }: Pointer): void {
    if (this.#presses.size >= 2) return;
    this.#presses.set(pointerId, { x: clientX, y: clientY, dragging: false });
    if (this.#presses.size === 2) this.#presses.forEach((press) => press.dragging = true);
  }

  move({ pointerId, pointerType, clientX, clientY }: Pointer): void {
    const press = this.#presses.get(pointerId);
    if (!press) return;
    const right = clientX - press.x;
    const down = clientY - press.y;
    const slopPixels = SLOP_PIXELS[pointerType === "mouse" ? "mouse" : "touch"];
    press.dragging ||= Math.hypot(right, down) > slopPixels;
    if (!press.dragging) return;
    const before = this.#spreadPixels();
    press.x = clientX;
    press.y = clientY;
    if (this.#presses.size === 1) this.listener.drag(right, down);
    else this.listener.pinch(this.#spreadPixels() / before);
  }

  up({ pointerId, pointerType, button, clientX, clientY }: Pointer): void {
    const press = this.#presses.get(pointerId);
    this.#presses.delete(pointerId);
    if (press && !press.dragging && button === 0) {
      this.listener.tap(clientX, clientY, pointerType !== "mouse");
    }
  }

  cancel(): void {
    this.#presses.clear();
  }

  #spreadPixels(): number {
    const [a, b = a] = this.#presses.values();
    return Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
  }
}
