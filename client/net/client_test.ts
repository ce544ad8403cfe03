import assert from "node:assert/strict";
import {
  decodeClientMessage,
  Section,
  SUBPROTOCOL,
  writeMessage,
  writeMeta,
  Writer,
  writeSection,
} from "../../shared/protocol/mod.ts";
import { GameClient } from "./client.ts";

/** Runs a client against a server that does with each socket what the next act says. */
async function endingOf(acts, answers = [], { onQueued, onPlaying, ...options } = {}) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const { socket, response } = Deno.upgradeWebSocket(request, { protocol: SUBPROTOCOL });
    socket.addEventListener("message", () => acts.shift()(socket), { once: true });
    return response;
  });
  const url = `ws://127.0.0.1:${server.addr.port}/`;
  const [statuses, asked] = [[], []];
  const client = new GameClient({
    ...options,
    tickets(channel) {
      asked.push(channel);
      return Promise.resolve({ url, ticket: "t", ...answers.shift() });
    },
    onStatus(status) {
      statuses.push(status);
      // The waits are reported, and need not be sat out.
      if (status.state === "queued" && onQueued) onQueued(client);
      if (status.state === "playing") onPlaying?.(client);
      queueMicrotask(() => client.retryNow());
    },
  });
  const reason = await client.run();
  await server.shutdown();
  return { reason, asked, ...Object.groupBy(statuses, ({ state }) => state) };
}

const bye = (code) => (socket) => {
  const frame = new Writer();
  frame.u16(0);
  writeMessage(frame, { type: "bye", code });
  socket.send(frame.view());
};

Deno.test("a silent channel is given up, and another is joined", async () => {
  const { reason, retrying } = await endingOf([() => {}, bye("kicked")]);
  assert.deepEqual([retrying.map(({ reason }) => reason), reason], [["lost"], "kicked"]);
});

Deno.test("a move joins again at once, failures back off, and a final refusal ends it", async () => {
  const acts = [
    bye("moved"),
    bye("full"),
    (socket) => socket.close(),
    bye("full"),
    bye("replaced"),
  ];
  const { reason, retrying } = await endingOf(acts);
  assert.equal(reason, "replaced");
  assert.deepEqual(retrying.map(({ reason }) => reason), ["full", "lost", "full"]);
  retrying.forEach(({ delayMs }, n) =>
    assert.ok(delayMs >= 250 * 2 ** n && delayMs <= 500 * 2 ** n)
  );
});

Deno.test("a place in the queue is reported, and so is the site's final word", async () => {
  const { reason, queued } = await endingOf([], [{ position: 3 }, {
    error: "banned",
    final: true,
  }]);
  assert.deepEqual([queued, reason], [[{ state: "queued", position: 3 }], "banned"]);
});

function welcome(socket, channel) {
  const frame = new Writer();
  frame.u16(0);
  writeMessage(frame, { type: "welcome", id: 1, channel, zone: "forest", seed: 1 });
  const self = new Writer();
  const looks = { kind: 1, species: 0, faction: 1, level: 1, weapon: 0, refine: 0, maxHp: 9 };
  writeMeta(self, { id: 1, name: "Ana", ...looks });
  writeSection(frame, Section.Metas, self);
  socket.send(frame.view());
}

/** Welcomes the player to a channel, and then ends the connection. */
const visit = (channel, ending) => (socket) => {
  welcome(socket, channel);
  ending ? bye(ending)(socket) : socket.close();
};

Deno.test("a request resolves with its own answer, or when the connection ends", async () => {
  const who = { type: "who", total: 0, players: [] };
  const refused = { type: "refused", code: "levelTooLow", name: "", number: 8 };
  function answerBackwards(socket) {
    const ids = {};
    socket.onmessage = ({ data }) => {
      const { type, requestId } = decodeClientMessage(new Uint8Array(data));
      ids[type] = requestId;
      if (type !== "recall") return;
      const frame = new Writer();
      frame.u16(0);
      writeMessage(frame, { type: "notice", code: "bossAppeared", name: "", number: 0 });
      writeMessage(frame, { ...refused, requestId: ids.ferry });
      writeMessage(frame, who);
      writeMessage(frame, { type: "done", requestId: ids.askWho });
      writeMessage(frame, { type: "bye", code: "kicked" });
      socket.send(frame.view());
    };
    welcome(socket, 1);
  }
  const requests = [{ type: "askWho" }, { type: "ferry", zone: "ice" }, { type: "recall" }];
  let answers, client;
  const onPlaying = (playing) => answers = requests.map((one) => (client = playing).request(one));
  await endingOf([answerBackwards], [], { onPlaying });
  assert.deepEqual(await Promise.all([...answers, client.request(requests[0])]), [
    { type: "done", reply: who },
    { ...refused, requestId: 2 },
    { type: "disconnected" },
    { type: "disconnected" },
  ]);
});

const GONE = { error: "unknown_channel", final: true };
const BUSY = { error: "busy", final: false };
const QUEUED = { position: 1 };

Deno.test("a lost connection returns to its channel, through any passing trouble", async () => {
  const acts = [visit(4), visit(4, "timedOut"), visit(4, "moved"), visit(5, "kicked")];
  const { asked } = await endingOf(acts, [{}, BUSY, QUEUED]);
  assert.deepEqual(asked, [undefined, 4, 4, 4, 4, undefined]);
});

Deno.test("a return gives way when the channel is gone, stays full or lets nobody in", async () => {
  const asked = async (acts, answers) =>
    (await endingOf([...acts, visit(5, "kicked")], answers, { lastChannel: 4 })).asked;
  assert.deepEqual(await asked([], [GONE]), [4, undefined]);
  assert.deepEqual(await asked([], [QUEUED, QUEUED, QUEUED]), [4, 4, 4, undefined]);
  assert.deepEqual(await asked([bye("full")], []), [4, undefined]);
});

Deno.test("a chosen channel is queued for until the player takes any", async () => {
  let polls = 0;
  const onQueued = (client) => ++polls === 5 && client.takeAnyChannel();
  const { asked, queued, playing } = await endingOf([visit(5, "kicked")], Array(5).fill(QUEUED), {
    channel: 4,
    onQueued,
  });
  assert.deepEqual(asked, [4, 4, 4, 4, 4, undefined]);
  assert.deepEqual([queued[4].channel, playing], [4, [{ state: "playing" }]]);
});

Deno.test("an arrival says, once, that a choice was missed or a save was lost", async () => {
  const acts = [visit(5), bye("unavailable"), visit(6), visit(6, "kicked")];
  const { playing } = await endingOf(acts, [GONE, {}, GONE, { unsaved: true }], { channel: 4 });
  assert.deepEqual(playing, [
    { state: "playing", missed: "unknown_channel" },
    { state: "playing", unsaved: true },
    { state: "playing" },
  ]);
});

Deno.test("while a channel is being opened, the client asks often", async () => {
  const answers = Array(6).fill({ error: "no_channel", final: false });
  const { retrying } = await endingOf([bye("kicked")], answers);
  assert.ok(retrying.every(({ delayMs }) => delayMs <= 2000));
});
