/** TCP for the load generator. Through Deno's event loop, a write costs it more than the server. */

import { setTimeout as sleep } from "node:timers/promises";

export type Connection = Pick<Deno.TcpConn, "read" | "write" | "close">;

const libc = Deno.build.os === "linux" &&
  await import("../../../channel/net/transports/direct/libc.ts");
const RETRY_MS = 10;

/** On Linux a lazy connection calls libc itself, and polls when it finds nothing to read. */
export async function connect({ hostname, port }: URL, isLazy: boolean): Promise<Connection> {
  if (!libc || !isLazy) {
    const connection = await Deno.connect({ hostname, port: Number(port) });
    connection.setNoDelay(true);
    return connection;
  }
  const fd = libc.connect(hostname, Number(port));
  let isClosed = false;
  return {
    async read(buffer): Promise<number | null> {
      while (!isClosed) {
        const count = libc.receive(fd, 0, Math.min(buffer.length, libc.input.length));
        if (count === 0) break;
        if (count > 0) {
          buffer.set(libc.input.subarray(0, count));
          return count;
        }
        await sleep(RETRY_MS);
      }
      return null;
    },
    write(bytes): Promise<number> {
      libc.output.set(bytes);
      return Promise.resolve(libc.send(fd, 0, bytes.length));
    },
    close(): void {
      isClosed = true;
      libc.close(fd);
    },
  };
}
