/** Which transport a channel uses, and where it listens. */

import { causeOf, InvalidArgumentError, Option, type PortRange } from "../../../platform/cli.ts";
import { LOOPBACK } from "../../../platform/http/address.ts";
import type { Authorizer, Endpoint, Listener, Transport } from "./transport.ts";

/** Each is loaded only if it is used. */
const LOADERS = {
  native: async () => (await import("./native.ts")).nativeTransport,
  ws: async () => (await import("./ws.ts")).wsTransport,
  async direct() {
    if (Deno.build.os !== "linux") throw new Error("it needs Linux");
    return (await import("./direct/transport.ts")).directTransport;
  },
} satisfies Record<string, () => Promise<Transport>>;

export type TransportName = keyof typeof LOADERS;
export const TRANSPORT_NAMES = Object.keys(LOADERS) as readonly TransportName[];

export type TransportChoice = TransportName | "auto";

export function transportOption(): Option {
  const about = "the WebSocket server; auto takes native on loopback, else direct, else ws";
  return new Option("--transport <NAME>", about).choices(["auto", ...TRANSPORT_NAMES]).default(
    "auto",
  );
}

/** `needsPort`: the address is for several channels, which only their ports tell apart. */
export function publicUrlOption({ needsPort }: { needsPort: boolean }): Option {
  const about = "where players connect, such as wss://example.org/{port}";
  return new Option("--public-url <URL>", about).argParser((text) => {
    const { protocol = "" } = URL.parse(text.replaceAll("{port}", "1")) ?? {};
    if (/^wss?:$/.test(protocol) && (!needsPort || text.includes("{port}"))) return text;
    const port = `${needsPort ? "must" : "may"} hold {port}`;
    throw new InvalidArgumentError(`Expected a ws:// or wss:// address, which ${port}.`);
  });
}

export interface TransportFlags {
  readonly transport?: TransportChoice;
  readonly host: string;
  readonly publicUrl?: string;
}

function isPublic({ host, publicUrl }: TransportFlags): boolean {
  return publicUrl !== undefined || host !== "localhost" && !LOOPBACK.has(host);
}

/** The one that a channel with these flags tries first. */
export function preferredTransport(flags: TransportFlags): TransportName {
  const { transport = "auto" } = flags;
  return transport !== "auto" ? transport : isPublic(flags) ? "direct" : "native";
}

export interface LoadedTransport {
  readonly name: TransportName;
  readonly transport: Transport;
  /** What the operator should know of the choice. */
  readonly warning?: string;
}

/** Loads the transport, and then gives up the FFI permission: only loading `direct` needs it. */
export async function loadTransport(flags: TransportFlags): Promise<LoadedTransport> {
  const name = preferredTransport(flags);
  try {
    const warning = name === "native" && isPublic(flags)
      ? "this channel has a public address, and the native transport reads a message of any " +
        "size into memory; on the open internet, leave out --transport"
      : undefined;
    return { name, transport: await LOADERS[name](), warning };
  } catch (cause) {
    const failure = `the ${name} transport cannot load: ${causeOf(cause)}`;
    if (name !== "direct" || flags.transport === "direct") throw new Error(failure, { cause });
    return { name: "ws", transport: await LOADERS.ws(), warning: `using ws, as ${failure}` };
  } finally {
    Deno.permissions.revokeSync({ name: "ffi" });
  }
}

/** Listens on the first free port of a range. */
export async function listenInRange(
  transport: Transport,
  endpoint: Omit<Endpoint, "port">,
  { first, last }: PortRange,
  authorize: Authorizer,
): Promise<{ listener: Listener; port: number }> {
  for (let port = first; port <= last; port++) {
    try {
      return { listener: await transport({ ...endpoint, port }, authorize), port };
    } catch (error) {
      if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    }
  }
  const { host } = endpoint;
  throw new Error(`every port from ${first} to ${last} on ${host} is taken; widen --channel-ports`);
}
