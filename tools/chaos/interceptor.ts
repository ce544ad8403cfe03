/** A TCP proxy in front of Postgres that can intercept a chosen statement. */

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A statement that has left its program and not reached the database. Call one method. */
export interface Intercepted {
  readonly text: string;
  /** Lets it through, as if the network had only been slow. */
  pass(): void;
  /** Cuts the connection after this share of its bytes. */
  tear(share: number): void;
  /** Lets the database carry it out, and cuts the connection in place of the answer. */
  loseAnswer(): Promise<void>;
  /** Cuts the program off now, and delivers the statement anyway once `later` resolves. */
  deliverLate(later: Promise<unknown>): Promise<void>;
}

export interface Interceptor extends Disposable {
  /** The server's URL, through the relay. */
  readonly url: string;
  /** The next statement with these characters in its parameters, if one comes in time. */
  catch(marker: string, limitMs: number): Promise<Intercepted | undefined>;
}

interface Watch {
  readonly marker: string;
  readonly notify: (intercepted: Intercepted | undefined) => void;
}

export async function startInterceptor(serverUrl: string): Promise<Interceptor> {
  const target = new URL(serverUrl);
  const watches = new Set<Watch>();
  const sockets = new Set<Socket>();
  const track = (socket: Socket): Socket => {
    sockets.add(socket.setNoDelay(true));
    return socket.on("error", () => {}).on("close", () => sockets.delete(socket));
  };
  const server = createServer((program) =>
    join(track(program), track(connect(Number(target.port), target.hostname)), watches)
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: Object.assign(new URL(serverUrl), { port }).href,
    catch(marker, limitMs): Promise<Intercepted | undefined> {
      const { promise, resolve: notify } = Promise.withResolvers<Intercepted | undefined>();
      const watch = { marker, notify };
      const timer = setTimeout(() => watches.delete(watch) && notify(undefined), limitMs);
      watches.add(watch);
      return promise.finally(() => clearTimeout(timer));
    },
    [Symbol.dispose](): void {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}

function join(program: Socket, database: Socket, watches: Set<Watch>): void {
  const hangUp = (): void => void database.destroy();
  const closed = new Promise((resolve) => database.on("close", resolve));
  closed.then(() => program.destroy());
  database.on("data", (bytes) => program.destroyed || program.write(bytes));
  program.on("close", hangUp).on("data", (bytes) => {
    const watch = watches.values().find(({ marker }) => bytes.includes(marker));
    if (watch === undefined) return void database.write(bytes);
    watches.delete(watch);
    program.pause();
    const cutProgramOff = (): void => void program.off("close", hangUp).destroy();
    // Postgres reads what came before the end of its input, and then hangs up.
    const deliver = (part: Uint8Array | string): Promise<unknown> => (database.end(part), closed);
    watch.notify({
      text: bytes.toString(),
      pass(): void {
        database.write(bytes);
        program.resume();
      },
      tear: (share) => void deliver(bytes.slice(0, Math.floor(share * bytes.length))),
      async loseAnswer(): Promise<void> {
        database.removeAllListeners("data").resume();
        await deliver(bytes);
      },
      async deliverLate(later): Promise<void> {
        cutProgramOff();
        await later;
        await deliver(bytes);
      },
    });
  });
}
