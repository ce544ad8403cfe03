/** Checks a request's ticket, and its address's number of connections, before the upgrade. */

import {
  type AddressList,
  identifyVisitor,
  LOOPBACK,
  networkOf,
} from "../../platform/http/address.ts";
import { ticketIn } from "../../shared/protocol/mod.ts";
import type { Authorizer, Link, LinkHandler } from "./transports/transport.ts";

/** Room for a school or a LAN party, each with a connection and a reconnection under way. */
export const MAX_CONNECTIONS_PER_ADDRESS = 200;

export interface AddressRules {
  readonly exempt: AddressList;
  readonly trustedProxies: AddressList;
}

export interface AuthorizerParts extends AddressRules {
  redeem(ticket: string): Promise<number | undefined>;
  /** `onEnded` is called once, whichever side ends the connection. */
  connect(link: Link, characterId: number, onEnded: () => void): LinkHandler;
}

export function createAuthorizer(
  { exempt, trustedProxies, redeem, connect }: AuthorizerParts,
): Authorizer {
  const counts = new Map<string, number>();

  /** Counts a connection, and gives the function that uncounts it, once. */
  function count(network: string): () => void {
    let counted = true;
    counts.set(network, (counts.get(network) ?? 0) + 1);
    return () => {
      if (!counted) return;
      counted = false;
      counts.set(network, counts.get(network)! - 1);
      if (counts.get(network) === 0) counts.delete(network);
    };
  }

  return async (request, peer) => {
    const { headers } = request;
    if (headers.get("upgrade")?.toLowerCase() !== "websocket") {
      return { status: 426, reason: "This is an Ilha channel. It speaks WebSocket only." };
    }
    const { address } = identifyVisitor(request, peer, trustedProxies);
    const network = networkOf(address);
    // The machine's own bots and benchmarks are never limited.
    const limited = !exempt.has(address) && !LOOPBACK.has(address);
    if (limited && (counts.get(network) ?? 0) >= MAX_CONNECTIONS_PER_ADDRESS) {
      return { status: 429, reason: "There are too many connections from this address." };
    }
    const ticket = ticketIn(headers.get("sec-websocket-protocol") ?? "");
    const characterId = ticket === undefined
      ? undefined
      : await redeem(ticket).finally(count(network));
    if (characterId === undefined) {
      return { status: 401, reason: "The ticket is missing, used or expired." };
    }

    return (link) => connect(link, characterId, count(network));
  };
}
