/** Starts and joins the servers that a channel is compared with. */

import { fileURLToPath } from "node:url";
import { TICK_HZ } from "../../../shared/constants.ts";
import {
  type ClientMessage,
  encodeClientMessage,
  subprotocolsFor,
} from "../../../shared/protocol/mod.ts";
import { linesOf, type SpawnOptions, spawnProgram, stopChild } from "../../../platform/process.ts";
import { Game } from "../../../client/net/mod.ts";
import { freePorts } from "../../../tests/support/ports.ts";
import { tickP99Of } from "./ilha_server.ts";
import { type Report, REQUEST_TYPE } from "./reporter.ts";
import { LoadSocket } from "./socket.ts";
import type { Seat } from "./seats.ts";
import type { Link, LoadOptions, Server } from "./types.ts";

const STOP_LIMIT_MS = 3000;

/** The first byte of a Colyseus message. */
enum Colyseus {
  JoinRoom = 10,
  Patch = 15,
  Bytes = 17,
  Ping = 18,
}

async function startRival(
  entry: string,
  options: SpawnOptions,
  join: (port: number, seat: Seat) => Promise<Link>,
): Promise<Server> {
  const child = spawnProgram(entry, { ...options, stdout: "piped" });
  const started = Promise.withResolvers<Report>();
  let reports: Report[] = [];
  const reading = (async () => {
    for await (const line of linesOf(child.stdout)) {
      if (!line.startsWith("{")) continue;
      reports.push(JSON.parse(line));
      started.resolve(reports[0]);
    }
    started.reject(new Error(`${entry} did not start`));
  })();
  const { port } = await started.promise;
  return {
    pid: child.pid,
    join: (seat) => join(port, seat),
    beginMeasuring: () => void (reports = reports.slice(-1)),
    endMeasuring() {
      const [first, last] = [reports[0], reports[reports.length - 1]];
      const views = Math.max(1, last.views - first.views);
      return {
        mobs: last.mobs,
        tickP99Ms: tickP99Of(reports),
        meanInView: (last.inView - first.inView) / views,
        meanChanged: (last.changed - first.changed) / views,
      };
    },
    async [Symbol.asyncDispose]() {
      await stopChild(child, STOP_LIMIT_MS);
      await reading;
    },
  };
}

export function startSocketsOnly(
  { transport }: LoadOptions,
  bytesPerPlayerSecond: number,
): Promise<Server> {
  const wireBytes = Math.round(bytesPerPlayerSecond / TICK_HZ);
  const frameBytes = Math.max(1, wireBytes - (wireBytes < 128 ? 2 : 4));
  const args = [freePorts(), frameBytes, transport].map(String);
  return startRival("tools/bench/load/sockets_only.ts", { args }, async (port, seat) => {
    const socket = await LoadSocket.open(new URL(`ws://127.0.0.1:${port}/`), subprotocolsFor("-"), {
      isLazy: !seat.isSampled,
    });
    const send = (message: ClientMessage): void => socket.send(encodeClientMessage(message));
    return { socket, game: new Game(), isBlind: true, receive: () => true, send };
  });
}

export function startColyseus({ crowd }: LoadOptions): Promise<Server> {
  const config = fileURLToPath(new URL("../colyseus/deno.json", import.meta.url));
  return startRival("tools/bench/colyseus/main.ts", {
    args: [String(freePorts()), ...crowd ? ["crowd"] : []],
    runtimeArgs: ["--config", config],
    env: { NODE_ENV: "production" },
  }, joinColyseus);
}

/** What Colyseus's SDK does: reserve a seat over HTTP, connect, and acknowledge the join. */
async function joinColyseus(port: number, seat: Seat): Promise<Link> {
  const response = await fetch(`http://127.0.0.1:${port}/matchmake/join/island`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(seat),
  });
  if (!response.ok) throw new Error(`Colyseus refused a seat: ${await response.text()}`);
  const { processId, roomId, sessionId } = await response.json();
  const socket = await LoadSocket.open(
    new URL(`ws://127.0.0.1:${port}/${processId}/${roomId}?sessionId=${sessionId}`),
    [],
    { isLazy: !seat.isSampled },
  );
  let hasJoined = false;
  await socket.readUntil(([code]) => hasJoined ||= code === Colyseus.JoinRoom, () => hasJoined);
  socket.send(Uint8Array.of(Colyseus.JoinRoom));
  const send = (message: ClientMessage): void =>
    socket.send(
      message.type === "ping"
        ? Uint8Array.of(Colyseus.Ping)
        : Uint8Array.of(Colyseus.Bytes, REQUEST_TYPE, ...encodeClientMessage(message)),
    );
  const receive = (message: Uint8Array): boolean => message[0] === Colyseus.Patch;
  return { socket, game: new Game(), isBlind: true, receive, send };
}
