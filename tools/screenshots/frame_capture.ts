/**
 * Without a graphics card, one frame at the highest quality takes seconds. So the game runs with its
 * draw calls switched off, at its true pace, and only the frame that is wanted is really drawn.
 */

export interface FrameCapture {
  /** Whether the workers have had nothing to do for a while. */
  isLoaded(): boolean;
  /** Draws the next frame, and then stops the page's frames, timers and socket for good. */
  capture(): Promise<void>;
}

declare global {
  var frameCapture: FrameCapture;
}

/** Runs in the page before its own scripts. Every frame's tick is moved on, as if from `firstTick`. */
export function installClock(firstTick: number): void {
  let shift: number | undefined;
  globalThis.WebSocket = class extends WebSocket {
    constructor(url: string | URL, protocols?: string | string[]) {
      super(url, protocols);
      this.addEventListener("message", ({ data }) => {
        const frame = new DataView(data);
        const tick = frame.getUint16(0, true);
        frame.setUint16(0, tick + (shift ??= firstTick - tick), true);
      });
    }
  };
}

/** Runs in the page before its own scripts, so it can use nothing from outside itself. */
export function installFrameCapture(): void {
  const QUIET_FRAMES = 40;
  let capturing = false, stopped = false, pendingJobs = 0, quietFrames = 0;

  const gl = WebGL2RenderingContext.prototype;
  const draws = ["drawElements", "drawElementsInstanced", "drawArrays", "drawArraysInstanced"];
  for (const name of [...draws, "clear"]) {
    const original = Reflect.get(gl, name);
    Reflect.set(gl, name, function (this: unknown, ...parameters: unknown[]): void {
      if (capturing) original.apply(this, parameters);
    });
  }

  const { postMessage } = Worker.prototype;
  const answered = (): number => pendingJobs--;
  Worker.prototype.postMessage = function (message: unknown): void {
    pendingJobs++;
    this.addEventListener("message", answered);
    postMessage.call(this, message);
  };

  const nextFrame = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => nextFrame((ms) => stopped || callback(ms));
  nextFrame(function count(): void {
    quietFrames = pendingJobs > 0 ? 0 : quietFrames + 1;
    nextFrame(count);
  });

  // Drawing may take so long that the channel hangs up, which must not get into the picture.
  globalThis.WebSocket = class extends WebSocket {
    constructor(url: string | URL, protocols?: string | string[]) {
      super(url, protocols);
      for (const type of ["message", "close", "error"]) {
        this.addEventListener(type, (event) => capturing && event.stopImmediatePropagation());
      }
    }
  };
  for (const name of ["setTimeout", "setInterval"] as const) {
    const original = globalThis[name];
    Reflect.set(
      globalThis,
      name,
      (callback: () => void, ms: number) => original(() => capturing || callback(), ms),
    );
  }

  // Software would also lay the HUD over the canvas at every frame.
  addEventListener("DOMContentLoaded", () => document.documentElement.style.opacity = "0");

  globalThis.frameCapture = {
    isLoaded: () => quietFrames > QUIET_FRAMES,
    async capture(): Promise<void> {
      capturing = true;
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
