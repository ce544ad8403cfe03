import assert from "node:assert/strict";
import { Talk } from "./talk.ts";

Deno.test("the benchmark counts lines that are lost, repeated or out of order", () => {
  const said = [];
  const players = ["Ana", "Bia", "Caio"].map((name) => ({
    name,
    seat: {},
    link: { game: { place: { channel: 1 } }, send: ({ text }) => said.push(text) },
  }));
  const ties = { party: players, guild: players, friends: players };
  const talk = new Talk();
  assert.equal(talk.speak(players[0], new Map(players.map((player) => [player, ties]))), 2);
  const hear = (player, ...serials) => {
    const page = talk.listen(player);
    for (const serial of serials) page({ type: "chat", text: said[serial] });
  };
  hear(players[0], 0, 1, 1);
  hear(players[1], 1, 0);
  hear(players[2], 0);
  hear(players[2], 0);
  const { deliveries, lost, duplicated, outOfOrder } = talk.takeFigures();
  assert.deepEqual([deliveries, lost, duplicated, outOfOrder], [5, 1, 1, 1]);
});
