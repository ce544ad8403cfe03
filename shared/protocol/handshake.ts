/** A ticket travels as a WebSocket subprotocol, so that it is in no URL and no access log. */

/** The subprotocol that a channel answers with. */
export const SUBPROTOCOL = "ilha";
const TICKET_PREFIX = "ticket.";

export function subprotocolsFor(ticket: string): string[] {
  return [SUBPROTOCOL, TICKET_PREFIX + ticket];
}

/** The ticket in a `Sec-WebSocket-Protocol` header. */
export function ticketIn(header: string): string | undefined {
  const offered = header.split(",").map((name) => name.trim());
  if (!offered.includes(SUBPROTOCOL)) return undefined;
  return offered.find((name) => name.startsWith(TICKET_PREFIX))?.slice(TICKET_PREFIX.length);
}
