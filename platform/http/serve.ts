/**
 * HTTP for anybody who can reach the port. It uses `node:http` because `Deno.serve` can neither
 * count nor cut connections, and ends the process when file descriptors run out.
 */

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, Socket } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { connectionsAllowed } from "../descriptors.ts";
import { BACKLOG, ConnectionLimit } from "./connections.ts";
import {
  cannotListen,
  finishWithinGrace,
  type Handler,
  type Listener,
  type ListenOptions,
  LOCAL_PEER,
  urlOf,
} from "./listen.ts";

const MAX_CONNECTIONS = 4096;

export interface ServeOptions extends ListenOptions {
  /** Default 4,096. It is fewer if the process has too few file descriptors. */
  readonly maxConnections?: number;
}

/** Serves HTTP until disposed of. A port that can't be had gives a one-line cause. */
export async function serve(options: ServeOptions, handler: Handler): Promise<Listener> {
  const { host, port, maxConnections = MAX_CONNECTIONS } = options;
  const server: Server = createServer(getRequestListener((request, { incoming: { socket } }) => {
    // A TCP socket that was reset has no address either, and must not pass for a local proxy.
    return handler(request, socket.remoteAddress || (socket instanceof Socket ? "" : LOCAL_PEER));
  }, { overrideGlobalObjects: false, hostname: "localhost" }));
  const connections = new ConnectionLimit(server, connectionsAllowed(maxConnections));
  await once(server.listen({ host, port, backlog: BACKLOG }), "listening").catch((cause) => {
    throw cannotListen(options, cause);
  });
  return {
    url: urlOf(host, (server.address() as AddressInfo | null)?.port ?? port),
    async [Symbol.asyncDispose](): Promise<void> {
      await finishWithinGrace(once(server.close(), "close"));
      connections.cutAll();
    },
  };
}
