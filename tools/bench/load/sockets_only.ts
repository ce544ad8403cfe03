/** The channel's transport and tick with no game: it sends each player the given bytes a tick. */

import {
  listenInRange,
  loadTransport,
  type TransportChoice,
} from "../../../channel/net/transports/choice.ts";
import type { Link, LinkHandler } from "../../../channel/net/transports/transport.ts";
import { Report, tickAndReport } from "./reporter.ts";

const [first, frameBytes] = Deno.args.map(Number);
const endpoint = { host: "127.0.0.1", maxConnections: 6000 };
const { transport } = await loadTransport({
  ...endpoint,
  transport: Deno.args[2] as TransportChoice,
  publicUrl: `ws://${endpoint.host}:${first}/`,
});
const frame = new Uint8Array(frameBytes);
const links = new Set<Link>();

function accept(link: Link): LinkHandler {
  links.add(link);
  return { receive(): void {}, pinged(): void {}, closed: () => links.delete(link) };
}

const report = new Report();
const ports = { first, last: first };
const { listener, port } = await listenInRange(
  transport,
  endpoint,
  ports,
  () => Promise.resolve(accept),
);
report.port = port;
await tickAndReport(report, () => {
  listener.poll?.();
  for (const link of links) link.send(frame);
});
