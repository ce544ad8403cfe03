import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { GameClient, siteTickets } from "../../client/net/mod.ts";
import { ensureBotAccounts } from "../../platform/accounts/mod.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";
import { recordingsIn, runDeno } from "./command.ts";

const RUDE = "red \x1b[31m\x9b2J\u202e!";

Deno.test("a real realm records, and the replay command reads it", async (t) => {
  await using home = await temporaryFolder();
  const folder = join(home.path, "recordings");
  await using realm = await startRealm({
    args: ["--record", folder, "--record-mb", "50", "--no-panoptico"],
  });
  const [{ cookie }] = await ensureBotAccounts(realm.database, [{ name: "Witness", faction: 1 }]);
  const secrets = [cookie.split("=").at(-1), realm.panopticoToken, realm.databaseUrl];
  const site = siteTickets(realm.url, cookie);
  const tickets = async (...args) => {
    const answer = await site(...args);
    if (answer.ticket) secrets.push(answer.ticket);
    return answer;
  };
  const client = new GameClient({ tickets });
  const ended = client.run();
  await until(() => client.game.bag.size > 0, { timeoutMs: 120_000 });
  const { x, z } = client.game.self;
  client.send({ type: "say", scope: "nearby", to: "", text: RUDE });
  client.send({ type: "moveTo", x: x + 3, z: z + 1 });
  await until(() => client.game.self.x !== x);
  await realm.stop();
  client.stop();
  await ended;
  const [path] = recordingsIn(folder);
  const file = Buffer.from(await Deno.readFile(path));

  await t.step("the file is the operator's alone, and holds no credential", () => {
    assert.equal(Deno.statSync(path).mode & 0o777, 0o600);
    assert.ok(secrets.length > 3 && file.includes(RUDE));
    for (const secret of secrets) assert.ok(!file.includes(secret));
  });

  await t.step("it prints a history that is safe for a terminal", async () => {
    const { code, out, err } = await runDeno("task", "-q", "replay", path, "--player", "witness");
    assert.equal(code, 0, err);
    assert.match(
      out,
      /joined[^]*operation #1 starter[^]*asked +moveTo[^]*left[^]*\d ticks match\n$/,
    );
    assert.ok(out.includes(String.raw`text="red \u001b[31m\u009b2J\u202e!"`));
    assert.doesNotMatch(out.replaceAll("\n", ""), /[\p{Cc}\p{Bidi_Control}]/u);
  });

  await t.step("it fails on a bad file, by name, and goes on to the next", async () => {
    const cut = join(home.path, "cut");
    await Deno.writeFile(cut, file.subarray(0, 1000));
    const { code, out, err } = await runDeno("task", "-q", "replay", cut, folder, "none", "--json");
    assert.equal(code, 1);
    assert.equal(JSON.parse(out).files.filter(({ outcome }) => outcome === "unreadable").length, 3);
    assert.match(err, /cut: .*cut short\n.*recordings: .*not a file.*\nnone: .*No such file/);
  });
});
