import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { readText } from "../../admin/files.ts";
import { listActions } from "../../platform/operations/mod.ts";
import { readLogo } from "../../platform/realm/logo.ts";
import { readLiveRealm, writeSetting } from "../../platform/realm/mod.ts";
import { databaseTest } from "../support/database.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { Admin } from "./cli.ts";

const RULES = "- Não roube\r\n- Be kind\r\n";

Deno.test("a text file is read as Windows saves it, or refused by name", async () => {
  await using folder = await temporaryFolder();
  const path = join(folder.path, "rules.md");
  const read = (bytes) => Deno.writeFile(path, bytes).then(() => readText(path, 1024));
  const marked = `\ufeff${RULES}`;
  assert.equal(await read(Buffer.from(marked)), RULES);
  assert.equal(await read(Buffer.from(marked, "utf16le")), RULES);
  assert.equal(await read(Buffer.from(marked, "utf16le").swap16()), RULES);
  await assert.rejects(read(Buffer.from(RULES, "latin1")), /rules.md is not text in UTF-8/);
  await assert.rejects(read(Buffer.from("Be kind", "utf16le")), /not text in UTF-8/);
  await assert.rejects(read(Buffer.alloc(1025, "a")), /larger than 1 KiB/);
  await assert.rejects(readText(folder.path, 1024), /is a folder/);
  await assert.rejects(readText(`${path}x`, 1024), /there is no file/);
});

databaseTest("a bad key or value is refused by name, and changes nothing", async (sql) => {
  const before = await readLiveRealm(sql);
  const bad = [
    ["name", "x".repeat(41)],
    ["xp-rate", "1,000"],
    ["signup", "maybe"],
    ["community-url", "javascript:alert(1)"],
    ["links", "Wiki javascript:alert(1)"],
    ["links", "https://wiki.example"],
    ["links", "A https://a.example B https://b.example"],
    ["links", "A https://a.example\n".repeat(7)],
    ["time-zone", "BST"],
  ];
  for (const [key, value] of bad) {
    await assert.rejects(writeSetting(sql, key, value), new RegExp(`invalid for ${key}\\. `));
  }
  await assert.rejects(writeSetting(sql, "constructor", "x"), /no setting "constructor"/);
  assert.deepEqual(await readLiveRealm(sql), before);
  assert.equal(await writeSetting(sql, "time-zone", "europe/lisbon"), "Europe/Lisbon");
});

databaseTest("settings, gifts and their audit, by the real command", async (sql, { url }) => {
  const admin = new Admin({ url });
  const webhook = "https://chat.example/hooks/1/hush";
  await admin.refuses(/"LICENSE" is the name of a file/, "realm", "set", "rules", "LICENSE");
  await admin.refuses(/value for rules is empty/, "realm", "set", "rules");
  await admin.refuses(/invalid for logo/, "realm", "set", "logo", "LICENSE");
  await admin.refuses(
    /give 3 jade to every character .* 30d: add --yes/,
    "gifts",
    "add",
    "jade",
    "3",
  );
  assert.deepEqual(await listActions(sql, 10), []);

  assert.deepEqual(await admin.json("realm", "set", "rules", RULES), {
    rules: "- Não roube\n- Be kind",
  });
  assert.doesNotMatch(await admin.text("realm", "set", "webhook-url", webhook), /hush/);
  const { logo } = await admin.json("realm", "set", "logo", "web/static/tide.svg");
  assert.match(logo, /^\w{16}\.svg$/);
  assert.deepEqual(await readLogo(sql), {
    file: logo,
    bytes: Deno.readFileSync("web/static/tide.svg"),
  });
  await admin.text("realm", "unset", "logo");
  assert.equal(await readLogo(sql), undefined);
  assert.match(await admin.text("realm", "get"), /^name +Ilha\n[^]*^webhook-url +\(secret\)$/m);
  const gift = await admin.json("gifts", "add", "jade", "3", "--yes");
  assert.deepEqual((await readLiveRealm(sql)).gifts.map(({ id, count }) => [id, count]), [[
    gift.id,
    3,
  ]]);

  const audit = (await listActions(sql, 10)).map(({ action, details }) => [action, details]);
  assert.deepEqual(audit.reverse(), [
    ["realm set", { key: "rules", value: "- Não roube - Be kind" }],
    ["realm set", { key: "webhook-url", value: "(secret)" }],
    ["realm set", { key: "logo", value: logo }],
    ["realm unset", { key: "logo", value: "" }],
    ["gifts add", { item: "jade", refine: 0, count: 3, seconds: 30 * 86_400 }],
  ]);
});
