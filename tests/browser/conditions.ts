/** What a test can do to a page from outside: its network, and whether its tab is in front. */

export interface Conditions {
  /** How many WebSockets the page has opened. */
  readonly sockets: number;
  /** The bytes of every message that it has sent. */
  readonly sent: number[][];
  /** Keeps back what the server sends, as a stalled network does. */
  holdMessages(): void;
  releaseMessages(): void;
  /** Closes the socket under the game. */
  dropConnection(): void;
  /** Playwright never throttles a tab, so this stops its frames and intervals itself. */
  setHidden(hidden: boolean): void;
}

/** Runs in the page before its own scripts, so it can use nothing from outside itself. */
export function installConditions(): void {
  // Drawing in software would otherwise take every core.
  const FRAME_GAP_MS = 90;
  const sockets: WebSocket[] = [];
  const sent: number[][] = [];
  let held: (() => void)[] | undefined;
  let hidden = false;

  globalThis.WebSocket = class extends WebSocket {
    constructor(url: string | URL, protocols?: string | string[]) {
      super(url, protocols);
      sockets.push(this);
      this.addEventListener("message", (event) => {
        if (!held) return;
        event.stopImmediatePropagation();
        held.push(() => this.onmessage?.(event));
      });
    }

    override send(message: Uint8Array<ArrayBuffer>): void {
      sent.push([...message]);
      super.send(message);
    }
  };

  const { requestAnimationFrame, setInterval } = globalThis;
  const whenShown = (act: () => void): void =>
    void setTimeout(() => hidden ? whenShown(act) : act(), FRAME_GAP_MS);
  Object.assign(globalThis, {
    requestAnimationFrame: (draw: FrameRequestCallback) =>
      whenShown(() => requestAnimationFrame(draw)),
    setInterval: (act: () => void, ms: number) => setInterval(() => hidden || act(), ms),
  });
  Object.defineProperty(document, "hidden", { get: () => hidden });

  const conditions: Conditions = {
    get sockets(): number {
      return sockets.length;
    },
    sent,
    holdMessages: () => held = [],
    releaseMessages(): void {
      for (const deliver of held!.splice(0)) deliver();
      held = undefined;
    },
    dropConnection: () => sockets.at(-1)!.close(),
    setHidden(now): void {
      hidden = now;
      document.dispatchEvent(new Event("visibilitychange"));
    },
  };
  Object.assign(globalThis, { conditions });
}
