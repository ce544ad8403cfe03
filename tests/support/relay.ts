import { connect, createServer, type Socket } from "node:net";
import { Transform } from "node:stream";
import { freePorts } from "./ports.ts";

/** A TCP relay in front of one of the test's own servers, which can fail like a network. */
export interface Relay extends Disposable {
  /** The server's URL, through the relay. */
  url: string;
  /** Resets every connection and each new one, as a stopped server does. */
  cut(): void;
  /** Passes nothing on and closes nothing, as a hung server does. */
  freeze(): void;
  /** Serves new connections again. Frozen ones stay lost. */
  restore(): void;
}

/** Passes each chunk on this much later, however many are on their way. */
function delayed(delayMs: number): Transform {
  return new Transform({
    transform(chunk, _encoding, done): void {
      setTimeout(() => this.push(chunk), delayMs);
      done();
    },
    flush: (done) => void setTimeout(done, delayMs),
  });
}

/** `roundTripMs` is added half to each direction. */
export function startRelay(serverUrl: string, roundTripMs = 0): Relay {
  const target = new URL(serverUrl);
  const sockets = new Set<Socket>();
  let state: "open" | "cut" | "frozen" = "open";
  const track = (socket: Socket): Socket => {
    sockets.add(socket.setNoDelay(true));
    return socket.on("error", () => {}).on("close", () => sockets.delete(socket));
  };
  const server = createServer((client) => {
    track(client);
    if (state === "cut") client.destroy();
    if (state !== "open") return;
    const upstream = track(connect(Number(target.port), target.hostname));
    for (const [from, to] of [[client, upstream], [upstream, client]]) {
      from.on("close", () => to.destroy());
      (roundTripMs > 0 ? from.pipe(delayed(roundTripMs / 2)) : from).pipe(to);
    }
  });
  const port = freePorts();
  server.listen(port, "127.0.0.1");
  const cut = (): void => {
    state = "cut";
    sockets.forEach((socket) => socket.destroy());
  };
  return {
    url: Object.assign(new URL(serverUrl), { port }).href,
    cut,
    freeze() {
      state = "frozen";
      sockets.forEach((socket) => socket.unpipe().resume());
    },
    restore: () => void (state = "open"),
    [Symbol.dispose]() {
      cut();
      server.close();
    },
  };
}
