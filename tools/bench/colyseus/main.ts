/**
 * The Colyseus server of `bench versus`. Its arguments are a port and, if so, `crowd`. It has its own
 * `deno.json`, so that a realm installs no Colyseus, and that lists what the simulation imports too.
 */

import { matchMaker, Server } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Report, tickAndReport } from "../load/reporter.ts";
import { IslandRoom } from "./room.ts";

// Room for every client's patch of one tick, so that the buffer never has to grow.
Encoder.BUFFER_SIZE = 8 * 1024 * 1024;

const report = new Report();
report.port = Number(Deno.args[0]);
const server = new Server({
  transport: new WebSocketTransport({ pingInterval: 0 }),
  greet: false,
  gracefullyShutdown: false,
});
server.define("island", IslandRoom);
await server.listen(report.port, "127.0.0.1");

const { roomId } = await matchMaker.createRoom("island", {});
const room = matchMaker.getLocalRoomById(roomId) as IslandRoom;
await tickAndReport(report, () => room.advance(report, Deno.args[1] === "crowd"));
