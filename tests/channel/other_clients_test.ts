import assert from "node:assert/strict";
import { AOI_MAX_ENTITIES } from "../../shared/constants.ts";
import { WARNINGS } from "../../shared/content/abilities.ts";
import { VILLAGE_FOLK } from "../../shared/content/villagers.ts";
import { BOARDS } from "../../shared/rules/mod.ts";
import { SLOTS, ZONE_KEYS } from "../../shared/content/mod.ts";
import {
  BYE_CODES,
  CHAT_SCOPES,
  CLIENT_MESSAGES,
  NOTICE_CODES,
  SERVER_MESSAGES,
} from "../../shared/protocol/mod.ts";
import { terrainFingerprint } from "../../shared/terrain/mod.ts";
import { linesOf } from "../../platform/process.ts";
import { startRealm } from "../support/realm.ts";

const page = Deno.readTextFileSync(new URL("../../docs/protocol.md", import.meta.url));
const rows = page.split("\n").map((line) => line.split("|").slice(1).map((cell) => cell.trim()));
const quoted = (cell) => [...cell.matchAll(/`(\w+)`/g)].map(([, word]) => word);

Deno.test("the protocol's page has every message's tag and fields, every code, and the fingerprint", () => {
  for (const [type, [tag, fields]] of [CLIENT_MESSAGES, SERVER_MESSAGES].flatMap(Object.entries)) {
    const row = rows.find((cells) => cells[0] === `${tag}` && cells[1] === `\`${type}\``);
    assert.ok(row, `${type} is missing`);
    assert.deepEqual(
      quoted(row[2].replace(/list\(`([^()]|\([^()]*\))*\)/g, "")),
      Object.keys(fields),
      type,
    );
  }
  const roles = VILLAGE_FOLK.map(({ key }) => key);
  const lists = { ZONE_KEYS, SLOTS, roles, CHAT_SCOPES, NOTICE_CODES, WARNINGS, BOARDS };
  for (const [name, codes] of Object.entries(lists)) {
    assert.ok(rows.some((cells) => `${quoted(cells[1] ?? "")}` === `${codes}`), name);
  }
  BYE_CODES.forEach((code, place) =>
    assert.match(page, new RegExp(`\\| ${place} +\\| \`${code}\``))
  );
  assert.ok(page.includes(`0x${terrainFingerprint().toString(16).padStart(8, "0")}`));
});

Deno.test("other programs play on a realm", async (t) => {
  await using realm = await startRealm();
  await t.step(
    "the page's smallest client signs up and walks east",
    () => runSmallestClient(realm),
  );
  await t.step("the bots task signs up, plays and reports", () => runBots(realm));
});

async function runBots(realm) {
  const flags = ["--url", realm.url, "--count", "2", "--seconds", "5", "--json"];
  const { code, stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["task", "-q", "bots", ...flags],
    cwd: new URL("../../", import.meta.url),
  }).output();
  const report = JSON.parse(new TextDecoder().decode(stdout));
  assert.deepEqual([code, report.joined, report.failed], [0, 2, 0]);
  assert.ok(report.maxInView >= 2 && report.maxInView <= AOI_MAX_ENTITIES, "each sees the other");
  assert.ok(report.bytesPerPlayerSecond > 2 * report.snapshotsPerSecond, "a frame has its tick");
  for (const key of ["kills", "levelUps", "gathered", "forged"]) {
    assert.ok(Number.isInteger(report[key]), key);
  }
}

async function runSmallestClient(realm) {
  const [, source] = /```js\n(.*?)```/s.exec(page);
  const client = new Deno.Command(Deno.execPath(), {
    args: ["eval", source.replace("http://127.0.0.1:8000", realm.url)],
    stdout: "piped",
  }).spawn();
  const lines = [];
  for await (const line of linesOf(client.stdout)) if (lines.push(line) === 6) client.kill();
  await client.status;
  const [first, last] = [lines[0], lines[5]].map((line) => Number(line.slice("x = ".length)));
  assert.ok(last > first, lines.join("; "));
}
