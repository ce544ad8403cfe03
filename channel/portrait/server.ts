import type { Portrait } from "../../platform/portrait.ts";
import type { PortraitServerOptions, Started } from "./server_worker.ts";

export interface PortraitServer extends Disposable {
  /** For the heartbeat row, where the panoptico finds it. */
  readonly url: string;
  /** Serialises the portrait once and hands it over: the same cost for any number of viewers. */
  publish(portrait: Portrait): void;
}

/** Starts the thread that serves this channel's portrait to whoever has the token. */
export async function startPortraitServer(options: PortraitServerOptions): Promise<PortraitServer> {
  const worker = new Worker(new URL("./server_worker.ts", import.meta.url), { type: "module" });
  const started = await new Promise<Started>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      // The channel keeps running if this thread fails. The panoptico shows no portrait.
      event.preventDefault();
      resolve({ error: event.message });
    };
    worker.postMessage(options);
  });
  if ("error" in started) {
    worker.terminate();
    throw new Error(`the portrait server did not start: ${started.error}`);
  }
  return {
    url: started.url,
    publish: (portrait) => worker.postMessage(JSON.stringify(portrait)),
    [Symbol.dispose]: () => worker.terminate(),
  };
}
