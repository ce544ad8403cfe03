import assert from "node:assert/strict";
import { drawPortrait, startPortraitServer } from "../../channel/portrait/mod.ts";
import { PortraitCache } from "../../panoptico/portraits.ts";
import { issueTicket } from "../../platform/channels/tickets.ts";
import { GUESSES_PER_WINDOW } from "../../platform/http/guess_limit.ts";
import { listen } from "../../platform/http/mod.ts";
import { portraitSchema } from "../../platform/portrait.ts";
import { Flag } from "../../shared/entity.ts";
import { Rig } from "../../tools/rig/mod.ts";
import { Guest, HELLO } from "../channel/live.ts";
import { Visitor } from "../site/site.ts";
import { serveTestChannel } from "../support/channel.ts";
import { addCharacter } from "../support/characters.ts";
import { databaseTest } from "../support/database.ts";
import { until } from "../support/wait.ts";
import { TOKEN } from "./panoptico.ts";

const LOOPBACK = { host: "127.0.0.1", port: 0 };
const EMPTY = { tick: 0, players: [], mobs: [], chases: [], routes: [] };
const VIEWERS = 50;

const viewerOf = (url, token = TOKEN) => new Visitor(url, { authorization: `Bearer ${token}` });
const watched = (...servers) =>
  servers.map(({ url }, id) => ({ id, state: "open", portraitUrl: url }));

Deno.test("a portrait shows routes, and only live chases", async () => {
  const rig = new Rig();
  const { world } = rig;
  const [camp] = world.terrain.layout.camps;
  const ana = await rig.join({ level: 5, state: { position: { x: camp.x, z: camp.z } } });
  const portrait = () => portraitSchema.parse(drawPortrait(world));
  const chases = () => portrait().chases.map((ends) => ends.join(">")).sort();
  const [mob] = [...world.mobs]
    .sort((a, b) => world.bodies.distance(ana.id, a) - world.bodies.distance(ana.id, b));
  rig.run(1);
  assert.deepEqual(chases(), []);

  ana.send({ type: "target", id: mob });
  assert.ok(rig.run(20, () => chases().includes(`${mob}>${ana.id}`)));
  assert.ok(chases().includes(`${ana.id}>${mob}`));

  // She walks away, and it is still selected.
  ana.send({ type: "moveTo", x: camp.x + 4, z: camp.z + 4 });
  rig.tick();
  assert.ok(rig.run(2, () => portrait().routes[0]?.length > 1 && !world.bodies.action[ana.id]));
  assert.equal(portrait().routes[0][0], ana.id);
  assert.equal(world.fighters.target[ana.id], mob);
  assert.ok(!chases().includes(`${ana.id}>${mob}`));

  ana.send({ type: "target", id: mob });
  assert.ok(rig.run(60, () => world.bodies.flags[mob] & Flag.Dead));
  assert.ok(!portrait().chases.flat().includes(mob));
  assert.ok(!portrait().mobs.some(([id]) => id === mob));
});

Deno.test("the portrait's thread wants the token, and nothing of the tick's thread", async () => {
  using server = await startPortraitServer({ ...LOOPBACK, token: TOKEN });
  assert.equal((await viewerOf(server.url).get("/")).status, 503);

  const worker = new Worker(new URL("./viewers_worker.ts", import.meta.url), { type: "module" });
  await new Promise((resolve) => worker.onmessage = resolve);
  let serialisations = 0;
  server.publish({ toJSON: () => ({ ...EMPTY, tick: ++serialisations }) });
  const seen = new Int32Array(new SharedArrayBuffer(4)).fill(-1);
  worker.postMessage({ url: server.url, token: TOKEN, viewers: VIEWERS, seen });
  // This thread runs no code at all until every viewer has been served.
  Atomics.wait(seen, 0, -1, 60_000);
  worker.terminate();
  assert.deepEqual([seen[0], serialisations], [VIEWERS, 1]);

  const guesser = viewerOf(server.url, "a-guess");
  for (let guess = 0; guess < GUESSES_PER_WINDOW; guess++) {
    const { status, text } = await guesser.get("/");
    assert.deepEqual([status, text], [401, ""]);
  }
  assert.equal((await guesser.get("/")).status, 429);
});

databaseTest("a channel draws every sixth tick, with 0 viewers or 50", async (database) => {
  using server = await startPortraitServer({ ...LOOPBACK, token: TOKEN });
  const drawnAt = [];
  const publish = (portrait) => drawnAt.push(portrait.tick) && server.publish(portrait);
  await using channel = await serveTestChannel(database, {
    portraits: { url: server.url, publish },
  });
  const { id, port } = channel;
  await until(() => drawnAt.length >= 2);
  assert.deepEqual(drawnAt.slice(0, 2), [30, 60], "while it is empty, once a second");
  const ticket = await issueTicket(database, await addCharacter(database, "Ana"), id);
  const guest = new Guest(port, ticket);
  guest.socket.addEventListener("open", () => guest.send(HELLO));
  await until(() => guest.game.self);
  drawnAt.length = 0;

  await until(() => drawnAt.length >= 4);
  const lastTick = drawnAt.at(-1) + 4 * 6;
  await Promise.all(Array.from({ length: VIEWERS }, async () => {
    const viewer = viewerOf(server.url);
    await until(async () => JSON.parse((await viewer.get("/")).text).tick >= lastTick, {
      everyMs: 200,
    });
  }));
  assert.deepEqual(drawnAt, drawnAt.map((_, index) => drawnAt[0] + index * 6));
});

Deno.test("viewers who ask together share one fetch", async () => {
  let fetches = 0;
  await using channel = listen(LOOPBACK, () => Response.json({ ...EMPTY, tick: ++fetches }));
  const portraits = new PortraitCache(TOKEN);
  await Promise.all(Array.from({ length: VIEWERS }, () => portraits.addTo(watched(channel))));
  await until(() => fetches > 0);
  assert.equal(fetches, 1);
});

Deno.test("a slow, hung, dead or babbling channel holds up no other", async () => {
  const over = Promise.withResolvers();
  const asked = { slow: 0, hung: 0 };
  let slowAnswer = Promise.withResolvers();
  await using prompt = listen(LOOPBACK, () => Response.json(EMPTY));
  await using babbling = listen(LOOPBACK, () => Response.json({ tick: "soon" }));
  await using slow = listen(LOOPBACK, async () => {
    asked.slow++;
    await Promise.race([slowAnswer.promise, over.promise]);
    return Response.json(EMPTY);
  });
  await using hung = listen(LOOPBACK, async () => {
    asked.hung++;
    await over.promise;
    return new Response();
  });
  const dead = listen(LOOPBACK, () => new Response());
  await dead[Symbol.asyncDispose]();
  const portraits = new PortraitCache(TOKEN);
  const shown = async (...servers) =>
    (await portraits.addTo(watched(...servers))).map(({ portrait }) => portrait !== null).join();

  // The hung one is given up on, and asked again.
  const all = [prompt, babbling, hung, dead];
  await until(async () => await shown(...all) === "true,false,false,false" && asked.hung > 1);

  // The slow one is shown once it answers, and from then on nobody waits for its next answer.
  await until(async () => {
    slowAnswer = Promise.withResolvers();
    assert.equal(await shown(slow), "false");
    slowAnswer.resolve();
    return await until(async () => await shown(slow) === "true", { timeoutMs: 1000, everyMs: 5 });
  });
  slowAnswer = Promise.withResolvers();
  const before = asked.slow;
  while (asked.slow === before) {
    const nextTask = new Promise((resolve) => setTimeout(resolve, 0, "waited"));
    assert.notEqual(await Promise.race([shown(slow), nextTask]), "waited");
    await nextTask;
  }
  over.resolve();
});
