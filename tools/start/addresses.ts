import { causeOf } from "../../platform/cli.ts";
import { urlOf } from "../../platform/http/listen.ts";
import type { RealmSettings } from "./options.ts";

const ANY_ADDRESS = new Set(["0.0.0.0", "::"]);

/** Fails, before anything has been started, unless the realm can have its ports. */
export function checkPorts(settings: RealmSettings): void {
  const { host, port, panopticoHost, panopticoPort, channelPorts } = settings;
  const taken = (which: string): Error => new Error(`${which} is taken: choose another --port`);
  if (!isFree(host, port)) throw taken(`port ${port}`);
  if (!isFree(panopticoHost, panopticoPort)) {
    throw taken(`port ${panopticoPort}, the panoptico's,`);
  }
  const { first, last } = channelPorts;
  for (let candidate = first; candidate <= last; candidate++) if (isFree(host, candidate)) return;
  throw new Error(`ports ${first}-${last} are all taken: choose other --channel-ports`);
}

/** The address at which this machine reaches a server of its own. */
export function localUrl(host: string, port: number): string {
  return urlOf(ANY_ADDRESS.has(host) ? "127.0.0.1" : host, port);
}

/** The addresses at which others on the network reach a site that listens on every interface. */
export function networkUrls(host: string, port: number): string[] {
  if (!ANY_ADDRESS.has(host)) return [];
  return Deno.networkInterfaces()
    .filter(({ family, address }) => family === "IPv4" && !address.startsWith("127."))
    .map(({ address }) => localUrl(address, port));
}

function isFree(hostname: string, port: number): boolean {
  try {
    Deno.listen({ hostname, port }).close();
    return true;
  } catch (cause) {
    if (cause instanceof Deno.errors.AddrInUse) return false;
    throw new Error(`cannot listen on --host ${hostname}, port ${port}: ${causeOf(cause)}`);
  }
}
