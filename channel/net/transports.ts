import { LOOPBACK } from "../../platform/http/address.ts";
import type { Transport } from "./transport.ts";

export const TRANSPORT_NAMES = ["native", "ws"] as const;
export type TransportName = typeof TRANSPORT_NAMES[number];

/** Loads only the one that is used. */
export async function loadTransport(name: TransportName): Promise<Transport> {
  return name === "ws"
    ? (await import("./ws_transport.ts")).wsTransport
    : (await import("./native_transport.ts")).nativeTransport;
}

/** What to tell an operator who lets strangers reach a transport that can't bound a message. */
export function transportWarning(
  { transport, host, publicUrl }: { transport: TransportName; host: string; publicUrl?: string },
): string | undefined {
  const isPrivate = publicUrl === undefined && (host === "localhost" || LOOPBACK.has(host));
  if (transport === "ws" || isPrivate) return undefined;
  return "this channel has a public address, and the native transport reads a message of any " +
    "size into memory; on the open internet, pass --transport ws";
}
