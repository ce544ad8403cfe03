import { headingRadians, NO_HEADING } from "../../shared/heading.ts";
import type { GameClient } from "../net/mod.ts";
import type { Picked, View } from "../render/types.ts";
import type { Bindings, Command } from "./bindings.ts";
import { Gestures } from "./gestures.ts";
import { Keyboard } from "./keyboard.ts";
import { aimAt, steer } from "./steering.ts";

const ORBIT_RADIANS_PER_PIXEL = 0.006;
const TILT_RADIANS_PER_PIXEL = 0.004;
const TURN_RADIANS_PER_SECOND = 2.2;
const ZOOM_PER_WHEEL_PIXEL = 0.0012;
const WHEEL_LINE_PIXELS = 32;
const HOVER_INTERVAL_SECONDS = 0.1;
/** A finger hides what it aims at, so a tap also looks for an entity at these offsets. */
export const FINGER_OFFSETS_PIXELS = [[0, -16], [16, 0], [0, 16], [-16, 0]];

export interface ControlsOptions {
  readonly canvas: HTMLCanvasElement;
  readonly view: View;
  readonly client: GameClient;
  readonly bindings: () => Bindings;
  readonly onCommand: (command: Command) => void;
  /** A click or tap on the world. Only the canvas is listened to, so a window blocks it. */
  readonly onPick: (picked: Picked) => void;
  readonly onHover: (picked: Picked | undefined) => void;
}

/** Keys, mouse and fingers: steers the player and the camera, and reports commands and picks. */
export class Controls {
  /** While the player stands still, their figure turns to the camera, on this screen only. */
  facesCamera = false;
  readonly #options: ControlsOptions;
  readonly #keyboard: Keyboard;
  readonly #gestures: Gestures;
  #stick = { right: 0, forward: 0 };
  #mouse?: { readonly clientX: number; readonly clientY: number };
  #hoverAgeSeconds = 0;
  #hovered?: Picked;
  #aim = NO_HEADING;

  constructor(options: ControlsOptions) {
    const { view } = this.#options = options;
    this.#keyboard = new Keyboard({
      bindings: options.bindings,
      onPress: options.onCommand,
      onChange: () => this.#send(),
    });
    this.#gestures = new Gestures({
      tap: (x, y, byTouch) => this.#tap(x, y, byTouch),
      drag: (right, down) => {
        view.orbit(-right * ORBIT_RADIANS_PER_PIXEL);
        view.tilt(down * TILT_RADIANS_PER_PIXEL);
      },
      pinch: (factor) => view.zoom(1 / factor),
    });
    this.#listen(options.canvas);
    // The page gets no `keyup` while it is in the background.
    addEventListener("blur", () => this.#releaseAll());
    document.addEventListener("visibilitychange", () => document.hidden && this.#releaseAll());
  }

  /** The touch stick's push; both 0 when it is let go. */
  pushStick(right: number, forward: number): void {
    this.#stick = { right, forward };
    this.#send();
  }

  /** One jump, for a button. */
  jump(): void {
    this.#send(true);
    this.#send();
  }

  frame(seconds: number): void {
    const { view, onHover } = this.#options;
    const turn = this.#keyboard.axis("turnRight", "turnLeft");
    if (turn !== 0) view.orbit(turn * TURN_RADIANS_PER_SECOND * seconds);
    this.#send();
    this.#hoverAgeSeconds += seconds;
    if (this.#hoverAgeSeconds < HOVER_INTERVAL_SECONDS) return;
    this.#hoverAgeSeconds = 0;
    const mouse = this.#gestures.dragging ? undefined : this.#mouse;
    this.#hovered = mouse && view.pick(mouse.clientX, mouse.clientY);
    onHover(this.#hovered);
  }

  #listen(canvas: HTMLCanvasElement): void {
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      this.#gestures.down(event);
    });
    canvas.addEventListener("pointermove", (event) => {
      this.#mouse = event.pointerType === "mouse" ? event : undefined;
      this.#gestures.move(event);
    });
    canvas.addEventListener("pointerup", (event) => this.#gestures.up(event));
    canvas.addEventListener("pointercancel", () => this.#gestures.cancel());
    canvas.addEventListener("pointerleave", () => this.#mouse = undefined);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // A tap may open a window under the finger, which the click that follows it would then press.
    canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PIXELS);
      this.#options.view.zoom(Math.exp(pixels * ZOOM_PER_WHEEL_PIXEL));
    }, { passive: false });
  }

  #tap(x: number, y: number, byTouch: boolean): void {
    const { view, onPick } = this.#options;
    let picked = view.pick(x, y);
    if (byTouch && picked?.kind !== "entity") {
      picked = FINGER_OFFSETS_PIXELS.map(([right, down]) => view.pick(x + right, y + down))
        .find((near) => near?.kind === "entity") ?? picked;
    }
    if (picked) onPick(picked);
  }

  #releaseAll(): void {
    this.#stick = { right: 0, forward: 0 };
    this.#mouse = this.#hovered = undefined;
    this.#gestures.cancel();
    this.#keyboard.releaseAll();
  }

  #send(jump: boolean = this.#keyboard.holds("jump")): void {
    const { view, client } = this.#options;
    const move = steer(
      this.#stick.right + this.#keyboard.axis("left", "right"),
      this.#stick.forward + this.#keyboard.axis("back", "forward"),
      view.yaw,
    );
    this.#aim = move === NO_HEADING ? aimAt(client.game, this.#hovered, this.#aim) : NO_HEADING;
    client.setInput({ move, aim: this.#aim, jump });
    const facing = move === NO_HEADING ? this.#aim : move;
    const atRest = this.facesCamera ? view.yaw + Math.PI : undefined;
    view.face(facing === NO_HEADING ? atRest : headingRadians(facing));
  }
}
