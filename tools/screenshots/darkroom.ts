/**
 * Without a graphics card, one frame at the highest quality takes seconds. So the game runs with its
 * draw calls switched off, at its true pace, and only the frame that is wanted is really drawn.
 */

export interface Darkroom {
  /** Whether the workers have had nothing to do for a while. */
  isLoaded(): boolean;
  /** Draws the next frame, and then stops the page's frames, timers and socket for good. */
  expose(): Promise<void>;
}

declare global {
  var darkroom: Darkroom;
}

/** Runs in the page before its own scripts, so it can use nothing from outside itself. */
export function installDarkroom(): void {
  const QUIET_FRAMES = 40;
  let exposing = false, stopped = false, orders = 0, quietFrames = 0;

  const gl = WebGL2RenderingContext.prototype;
  const draws = ["drawElements", "drawElementsInstanced", "drawArrays", "drawArraysInstanced"];
  for (const name of [...draws, "clear"]) {
    const original = Reflect.get(gl, name);
    Reflect.set(gl, name, function (this: unknown, ...parameters: unknown[]): void {
      if (exposing) original.apply(this, parameters);
    });
  }

  const { postMessage } = Worker.prototype;
  const answered = (): number => orders--;
  Worker.prototype.postMessage = function (message: unknown): void {
    orders++;
    this.addEventListener("message", answered);
    postMessage.call(this, message);
  };

  const nextFrame = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => nextFrame((ms) => stopped || callback(ms));
  nextFrame(function count(): void {
    quietFrames = orders > 0 ? 0 : quietFrames + 1;
    nextFrame(count);
  });

  // Drawing may take so long that the channel hangs up, which must not get into the picture.
  globalThis.WebSocket = class extends WebSocket {
    constructor(url: string | URL, protocols?: string | string[]) {
      super(url, protocols);
      for (const type of ["message", "close", "error"]) {
        this.addEventListener(type, (event) => exposing && event.stopImmediatePropagation());
      }
    }
  };
  for (const name of ["setTimeout", "setInterval"] as const) {
    const original = globalThis[name];
    Reflect.set(
      globalThis,
      name,
      (callback: () => void, ms: number) => original(() => exposing || callback(), ms),
    );
  }

  // Software would also lay the HUD over the canvas at every frame.
  addEventListener("DOMContentLoaded", () => document.documentElement.style.opacity = "0");

  globalThis.darkroom = {
    isLoaded: () => quietFrames > QUIET_FRAMES,
    async expose(): Promise<void> {
      exposing = true;
      document.documentElement.style.opacity = "";
      await new Promise(nextFrame);
      stopped = true;
      for (const animation of document.getAnimations()) {
        if (animation instanceof CSSTransition) animation.finish();
        else animation.pause();
      }
    },
  };
}
