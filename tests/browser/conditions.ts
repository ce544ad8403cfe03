/** What a test can do to a page from outside: its network, its drawing, whether its tab is in front. */

export interface Conditions {
  /** How many WebSockets the page has opened. */
  readonly sockets: number;
  /** The bytes of every message that it has sent. */
  readonly sent: number[][];
  /** The state of each audio device that it has opened. */
  readonly speakers: AudioContextState[];
  /** Keeps back what the server sends, as a stalled network does. */
  holdMessages(): void;
  releaseMessages(): void;
  /** Has all that the server sends arrive this much later. Only raise it, to keep the order. */
  setDelay(ms: number): void;
  /** Closes the socket under the game. */
  dropConnection(): void;
  /** Playwright never throttles a tab, so this stops its frames and intervals itself. */
  setHidden(hidden: boolean): void;
  /**
   * Paints one frame, and counts its colours. Any other frame is computed in full, but its draw
   * calls are dropped: filling triangles in software would cost more than all the rest.
   */
  paintFrame(): Promise<number>;
}

/** Runs in the page before its own scripts, so it can use nothing from outside itself. */
export function installConditions(): void {
  const FRAME_GAP_MS = 100;
  const sockets: WebSocket[] = [];
  const speakers: AudioContext[] = [];
  const sent: number[][] = [];
  let held: (() => void)[] | undefined;
  let delayMs = 0;
  let delivered: Promise<unknown> = Promise.resolve();
  let hidden = false;
  let painting: ((colours: number) => void) | undefined;

  function watchDevices(): void {
    globalThis.WebSocket = class extends WebSocket {
      constructor(url: string | URL, protocols?: string | string[]) {
        super(url, protocols);
        sockets.push(this);
        this.addEventListener("message", (event) => {
          if (!held && delayMs === 0) return;
          event.stopImmediatePropagation();
          const deliver = (): void => this.onmessage?.(event);
          if (held) return void held.push(deliver);
          const due = new Promise((resolve) => setTimeout(resolve, delayMs));
          delivered = Promise.all([due, delivered]).then(deliver);
        });
      }

      override send(message: Uint8Array<ArrayBuffer>): void {
        sent.push([...message]);
        super.send(message);
      }
    };
    globalThis.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options);
        speakers.push(this);
      }
    };
  }

  function dropDrawCalls(): void {
    const gl = WebGL2RenderingContext.prototype;
    for (const name of Object.keys(gl).filter((it) => /^(clear$|draw(Arrays|Elements))/.test(it))) {
      const call = Reflect.get(gl, name);
      Reflect.set(gl, name, function (this: WebGL2RenderingContext, ...args: unknown[]): void {
        if (painting) call.apply(this, args);
      });
    }
  }

  function countColours(): number {
    const gl = document.querySelector("canvas")!.getContext("webgl2")!;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const pixels = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return new Set(new Uint32Array(pixels.buffer)).size;
  }

  function paceFrames(): void {
    const { requestAnimationFrame, setInterval } = globalThis;
    const waiting = new Map<number, FrameRequestCallback>();
    let lastId = 0;
    const frame = (nowMs: number): void => {
      setTimeout(requestAnimationFrame, FRAME_GAP_MS, frame);
      if (hidden) return;
      for (const [id, draw] of [...waiting]) if (waiting.delete(id)) draw(nowMs);
      painting?.(countColours());
      painting = undefined;
    };
    requestAnimationFrame(frame);
    Object.assign(globalThis, {
      requestAnimationFrame: (draw: FrameRequestCallback) => (waiting.set(++lastId, draw), lastId),
      cancelAnimationFrame: (id: number) => waiting.delete(id),
      setInterval: (act: () => void, ms: number) => setInterval(() => hidden || act(), ms),
    });
    Object.defineProperty(document, "hidden", { get: () => hidden });
  }

  watchDevices();
  dropDrawCalls();
  paceFrames();
  const conditions: Conditions = {
    get sockets(): number {
      return sockets.length;
    },
    get speakers(): AudioContextState[] {
      return speakers.map(({ state }) => state);
    },
    sent,
    holdMessages: () => held = [],
    releaseMessages(): void {
      for (const deliver of held!.splice(0)) deliver();
      held = undefined;
    },
    setDelay: (ms) => delayMs = ms,
    dropConnection: () => sockets.at(-1)!.close(),
    setHidden(now): void {
      hidden = now;
      document.dispatchEvent(new Event("visibilitychange"));
    },
    paintFrame: () => new Promise((resolve) => painting = resolve),
  };
  Object.assign(globalThis, { conditions });
}
