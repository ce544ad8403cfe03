import assert from "node:assert/strict";
import { Game } from "../../../client/net/mod.ts";
import { findFaults, runLoad } from "./run.ts";
import { LoadSocket } from "./socket.ts";

Deno.test("a run fails if the generator was busy or missed its inputs", () => {
  const faults = (generatorCpuPercent, slicesMissed) =>
    findFaults({ generatorCpuPercent }, { slicesPlayed: 1000, slicesMissed }, []).join();
  assert.equal(faults(50, 1), "");
  assert.match(faults(95, 0), /generator was the limit/);
  assert.match(faults(50, 100), /generator was the limit/);
});

Deno.test("a run reads messages of any length, and fails if a server drops a player", async () => {
  const lengths = [1, 125, 126, 70_000];
  await using http = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const { socket, response } = Deno.upgradeWebSocket(request);
    socket.onopen = () => lengths.forEach((length) => socket.send(new Uint8Array(length)));
    socket.onmessage = () => socket.close();
    return response;
  });
  const received = [];
  const server = {
    pid: Deno.pid,
    async join() {
      const socket = await LoadSocket.open(new URL(`ws://127.0.0.1:${http.addr.port}/`));
      const receive = (message) => received.push(message.length);
      return { socket, game: new Game(), receive, send: () => socket.send(Uint8Array.of(1)) };
    },
    beginMeasuring() {},
    endMeasuring: () => ({}),
  };
  const seats = [{ number: 0, isSampled: true, home: { x: 9, z: 9, radiusTiles: 1 } }];
  const { faults } = await runLoad(server, seats, { players: 1, seconds: 1, warmUp: 1 });
  assert.deepEqual(received, lengths);
  assert.match(faults[0], /1 players were dropped/);
});
