/** Who is asking, and by what name they reached us, with or without a proxy in between. */

import { BlockList, isIP } from "node:net";
import { z } from "zod";

/** Addresses and networks, as in `127.0.0.1, 10.0.0.0/8, ::1`. */
export class AddressList {
  readonly #networks = new BlockList();

  constructor(text = "") {
    for (const entry of text.split(/[\s,]+/).filter(Boolean)) {
      const [, address = "", prefix] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
      const bits = isIP(address) === 4 ? 32 : 128;
      if (!isIP(address) || Number(prefix) > bits) {
        throw new Error(`has ${JSON.stringify(entry)}, which is no address or network`);
      }
      this.#networks.addSubnet(address, Number(prefix ?? bits), familyOf(address));
    }
  }

  has(address: string): boolean {
    return isIP(address) !== 0 && this.#networks.check(address, familyOf(address));
  }
}

export const LOOPBACK: AddressList = new AddressList("127.0.0.0/8, ::1");

/** An `AddressList` in the environment, empty unless set. */
export const ADDRESS_LIST = z.string().default("").transform((text, context) => {
  try {
    return new AddressList(text);
  } catch (error) {
    context.addIssue((error as Error).message);
    return z.NEVER;
  }
});

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 4 ? "ipv4" : "ipv6";
}

/**
 * A socket that listens on both families reports an IPv4 peer as `::ffff:a.b.c.d`. A zone, as in
 * `fe80::1%eth0`, is no part of the address, and may hold anything.
 */
function normaliseAddress(address: string): string {
  return address.trim().split("%")[0].replace(/^::ffff:(?=\d+\.)/i, "");
}

export interface Visitor {
  readonly address: string;
  /** The URL as the visitor's browser has it. */
  readonly url: URL;
}

/** Believes `X-Forwarded-*` only from a trusted proxy, and only as far back as proxies are trusted. */
export function identifyVisitor(request: Request, peer: string, proxies: AddressList): Visitor {
  const url = new URL(request.url);
  let address = normaliseAddress(peer);
  if (!proxies.has(address)) return { address, url };
  const forwarded = (name: string): string[] =>
    request.headers.get(`x-forwarded-${name}`)?.split(",").map((part) => part.trim()) ?? [];
  for (const hop of forwarded("for").map(normaliseAddress).reverse()) {
    if (!proxies.has(address) || !isIP(hop)) break;
    address = hop;
  }
  const scheme = forwarded("proto").at(-1) === "https" ? "https:" : url.protocol;
  const origin = URL.parse(`${scheme}//${forwarded("host").at(-1) ?? url.host}`)?.origin;
  return { address, url: origin ? new URL(origin + url.pathname + url.search) : url };
}

/** What a per-address limit counts by. With IPv6 one household has a whole /64. */
export function networkOf(address: string): string {
  if (isIP(address) !== 6) return address;
  const [head, tail = []] = address.toLowerCase().split("::").map((half) =>
    half ? half.split(":") : []
  );
  const groups = [...head, ...new Array(8 - head.length - tail.length).fill("0"), ...tail];
  return `${groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16)).join(":")}::/64`;
}
