/** A relay in front of Postgres that can catch a chosen statement on its way. */

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A statement that has left its program and not reached the database. Call one method. */
export interface Caught {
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

export interface Tripwire extends Disposable {
  /** The server's URL, through the relay. */
  readonly url: string;
  /** The next statement with these characters in its parameters, if one comes in time. */
  catch(marker: string, limitMs: number): Promise<Caught | undefined>;
}

interface Trap {
  readonly marker: string;
  readonly spring: (caught: Caught | undefined) => void;
}

export async function openTripwire(serverUrl: string): Promise<Tripwire> {
  const target = new URL(serverUrl);
  const traps = new Set<Trap>();
  const sockets = new Set<Socket>();
  const track = (socket: Socket): Socket => {
    sockets.add(socket.setNoDelay(true));
    return socket.on("error", () => {}).on("close", () => sockets.delete(socket));
  };
  const server = createServer((program) =>
    join(track(program), track(connect(Number(target.port), target.hostname)), traps)
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: Object.assign(new URL(serverUrl), { port }).href,
    catch(marker, limitMs): Promise<Caught | undefined> {
      const { promise, resolve: spring } = Promise.withResolvers<Caught | undefined>();
      const trap = { marker, spring };
      const timer = setTimeout(() => traps.delete(trap) && spring(undefined), limitMs);
      traps.add(trap);
      return promise.finally(() => clearTimeout(timer));
    },
    [Symbol.dispose](): void {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}

function join(program: Socket, database: Socket, traps: Set<Trap>): void {
  const hangUp = (): void => void database.destroy();
  const closed = new Promise((resolve) => database.on("close", resolve));
  closed.then(() => program.destroy());
  database.on("data", (bytes) => program.destroyed || program.write(bytes));
  program.on("close", hangUp).on("data", (bytes) => {
    const trap = traps.values().find(({ marker }) => bytes.includes(marker));
    if (trap === undefined) return void database.write(bytes);
    traps.delete(trap);
    program.pause();
    const cutProgramOff = (): void => void program.off("close", hangUp).destroy();
    // Postgres reads what came before the end of its input, and then hangs up.
    const deliver = (part: Uint8Array | string): Promise<unknown> => (database.end(part), closed);
    trap.spring({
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
