import type { PortRange } from "../../platform/cli.ts";
import type { Endpoint, Gate, Listener, Transport } from "./transport.ts";

/** Listens on the first free port of a range. */
export async function listenInRange(
  transport: Transport,
  endpoint: Omit<Endpoint, "port">,
  { first, last }: PortRange,
  gate: Gate,
): Promise<{ listener: Listener; port: number }> {
  for (let port = first; port <= last; port++) {
    try {
      return { listener: await transport({ ...endpoint, port }, gate), port };
    } catch (error) {
      if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    }
  }
  const { host } = endpoint;
  throw new Error(`every port from ${first} to ${last} on ${host} is taken; widen --channel-ports`);
}
