/** The channel's transport and tick with no game: it sends each player the given bytes a tick. */

import { listenInRange } from "../../../channel/net/listen.ts";
import type { Link, LinkHandler } from "../../../channel/net/transport.ts";
import { loadTransport, type TransportName } from "../../../channel/net/transports.ts";
import { Report, tickAndReport } from "./reporter.ts";

const [first, frameBytes] = Deno.args.map(Number);
const transport = await loadTransport(Deno.args[2] as TransportName);
const frame = new Uint8Array(frameBytes);
const links = new Set<Link>();

function accept(link: Link): LinkHandler {
  links.add(link);
  return { receive(): void {}, closed: () => links.delete(link) };
}

const report = new Report();
const ports = { first, last: first };
report.port =
  (await listenInRange(transport, "127.0.0.1", ports, () => Promise.resolve(accept))).port;
await tickAndReport(report, () => {
  for (const link of links) link.send(frame);
});
