/** A program that was written against a release keeps working. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { signUp } from "../../tools/bots/mod.ts";
import { ROOT } from "../../tools/check/sources.ts";
import { allPlaying, walk } from "../realm/crowd.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";
import { FIXTURES, listCommands, listExports } from "./interface.ts";

const RELEASES = readdirSync(FIXTURES);

for (const [name, list] of [["exports", listExports], ["commands", listCommands]]) {
  Deno.test(`the ${name} of every release are still there`, async () => {
    const present = new Set(await list(ROOT));
    // A function that has become a constant is listed without its arguments.
    const has = (line) => present.has(line) || present.has(line.replace(/\(\d+\)$/, ""));
    for (const release of RELEASES) {
      const released = readFileSync(join(FIXTURES, release, `${name}.txt`), "utf8").trim().split(
        "\n",
      );
      assert.deepEqual(
        released.filter((line) => !has(line)),
        [],
        `missing from ${release}`,
      );
    }
  });
}

Deno.test("the client of every release plays on a public channel", async () => {
  await using realm = await startRealm({ args: ["--public-url", "ws://127.0.0.1:{port}/"] });
  for (const [number, release] of RELEASES.entries()) {
    const code = gunzipSync(readFileSync(join(FIXTURES, release, "client.js.gz")));
    const { GameClient, siteTickets } = await import(
      `data:text/javascript;base64,${code.toString("base64")}`
    );
    const cookie = await signUp(realm.url, `Veteran${number}`);
    const client = new GameClient({ tickets: siteTickets(realm.url, cookie) });
    const heard = [];
    client.game.subscribe((event) => heard.push(event));
    const ended = client.run();
    await allPlaying([client]);
    await walk(client);
    client.send({ type: "equip", item: "training_bow", refine: 0 });
    await until(() => client.game.equipment.weapon?.item === "training_bow");
    client.send({ type: "say", scope: "nearby", to: "", text: "hello" });
    await until(() => heard.some(({ type, text }) => type === "chat" && text === "hello"));
    client.send({ type: "buy", item: "no_such_thing", count: 1 });
    await until(() => heard.some(({ type }) => type === "notice"));
    client.stop();
    await ended;
  }
});
