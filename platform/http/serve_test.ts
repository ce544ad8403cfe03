import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { temporaryFolder } from "../../tests/support/embedded.ts";
import { until } from "../../tests/support/wait.ts";
import { listen } from "./listen.ts";
import { serve } from "./serve.ts";

const LOOPBACK = { host: "127.0.0.1", port: 0 };

Deno.test("at the limit, a request in progress keeps its connection and a newcomer is cut", async () => {
  const arrived = Promise.withResolvers();
  const answer = Promise.withResolvers();
  await using server = await serve({ ...LOOPBACK, maxConnections: 1 }, () => {
    arrived.resolve();
    return answer.promise.then(() => new Response("done"));
  });
  const slow = fetch(server.url);
  await arrived.promise;
  await once(connect(new URL(server.url).port, LOOPBACK.host).resume(), "close");
  answer.resolve();
  assert.equal(await (await slow).text(), "done");
  // The connection that was kept alive gives way.
  const [response] = await once(get(server.url, { agent: false }), "response");
  assert.equal(await text(response), "done");
});

Deno.test("a request whose visitor has left is aborted", async () => {
  let signal;
  await using server = await serve(LOOPBACK, async (request) => {
    await once(signal = request.signal, "abort");
    return new Response();
  });
  const visitor = get(server.url).on("error", () => {});
  await until(() => signal);
  visitor.destroy();
  await until(() => signal.aborted);
});

Deno.test("a peer on a Unix socket counts as a proxy on this machine", {
  ignore: Deno.build.os === "windows",
}, async () => {
  await using folder = await temporaryFolder();
  const socketPath = `${folder.path}/site.sock`;
  const code = `import { serve } from "${import.meta.resolve("./serve.ts")}";
    await serve({ host: "127.0.0.1", port: 0 }, (_, peer) => new Response(peer));`;
  await using _server = new Deno.Command(Deno.execPath(), {
    args: ["eval", code],
    env: { DENO_SERVE_ADDRESS: `unix:${socketPath}` },
  }).spawn();
  const [response] = await until(() => once(get({ socketPath, agent: false }), "response"));
  assert.equal(await text(response), "127.0.0.1");
});

Deno.test("a taken port is named, by either way of listening", async () => {
  await using first = await serve(LOOPBACK, assert.fail);
  const taken = { ...LOOPBACK, port: Number(new URL(first.url).port) };
  await assert.rejects(serve(taken, assert.fail), /cannot listen on 127.*: the port is taken/);
  assert.throws(() => listen(taken, assert.fail), /cannot listen on 127.*: the port is taken/);
});
