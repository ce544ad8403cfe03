/** Follows markup, SQL, terminal escapes and overrides from a player to all that an operator reads. */

import assert from "node:assert/strict";
import { listChannels, sendCommand } from "../../platform/channels/mod.ts";
import { recordDecision } from "../../platform/supervision/mod.ts";
import { Bot } from "../../tools/bots/mod.ts";
import { Admin } from "../admin/cli.ts";
import { PASSWORD, Visitor } from "../site/site.ts";
import { until } from "../support/wait.ts";

const MARKUP = '"><img src=x class=planted>';
const SQL = "'); drop table reports; --";
const ESCAPES = "\u001b[2J\u001b]0;title\u0007\u009b31m\r\n";
const OVERRIDES = "\u202eevil\u2066";
const EVERYTHING = MARKUP + SQL + ESCAPES + OVERRIDES;
/** As much SQL as a name may hold. */
const NAME = "x'or'1'--";
const ACTED_ON = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;

export async function checkHostileText(test, realm, wall) {
  const admin = new Admin({ url: realm.databaseUrl });
  const player = new Visitor(realm.url);

  await test.step("a name can hold no markup, escape or override", async () => {
    for (const name of ["<b>x</b>", "a\u001b[2Jb", "ab\u202ecd", "a\u009bb", "a\0b", "a';b"]) {
      assert.equal((await player.signUp(name)).status, 400, JSON.stringify(name));
    }
    for (const path of ["/signup", "/login"]) {
      const { text } = await player.post(path, { name: EVERYTHING, password: PASSWORD });
      assert.ok(text.includes('value="&quot;>&lt;img src=x') && !text.includes("<img src=x"));
    }
    assert.equal((await player.signUp(NAME)).status, 303);
    assert.ok((await player.get("/leaderboard")).text.includes(`<bdi>${NAME}</bdi>`));
  });

  const cookie = [...player.cookies].map((pair) => pair.join("=")).join("; ");
  await using bot = new Bot({ siteUrl: realm.url, name: NAME, cookie, idle: true });
  await until(() => bot.isPlaying);

  await test.step("chat and a report reach the admin command as text", async () => {
    bot.client.send({ type: "say", scope: "channel", to: "", text: EVERYTHING });
    bot.client.send({ type: "say", scope: "whisper", to: `${EVERYTHING}\0`, text: "psst" });
    bot.client.send({ type: "report", name: NAME, reason: EVERYTHING });
    const [{ id, reason }] = await until(async () => {
      const rows = await realm.database`select id, reason from reports`;
      return rows.length > 0 && rows;
    });
    assert.ok(reason.startsWith(MARKUP + SQL));
    assert.doesNotMatch(reason, ACTED_ON);
    await admin.text("reports", "close", String(id), "--note", EVERYTHING);
    assert.doesNotMatch((await admin.json("reports", "show", String(id))).note, ACTED_ON);
    // The first release stored a note as it was, so the command alone stands before the terminal.
    await realm.database`update reports set note = ${EVERYTHING}`;
    const shown = await admin.text("reports", "show", String(id));
    assert.equal(shown.split(MARKUP + SQL).length - 1, 3, shown);
    assert.match(shown, /\\u001b\[2J.*\\u202eevil/);
    assert.doesNotMatch(shown, ACTED_ON);
  });

  await test.step("the panoptico shows a name and a reason as text", async () => {
    await wall.getByRole("searchbox").fill("'or'");
    assert.equal(await wall.locator(".results bdi").textContent(), NAME);
    const decision = { action: "hold", zone: "forest", channelId: null, reason: EVERYTHING };
    await recordDecision(realm.database, decision);
    await wall.locator(".decisions bdi", { hasText: MARKUP + SQL }).waitFor();
    assert.equal(await wall.locator(".planted").count(), 0);
  });

  await test.step("the site shows a ban's reason as text, and the logs stay JSON", async () => {
    const [{ id }] = await listChannels(realm.database);
    await sendCommand(realm.database, id, { kind: "broadcast", text: EVERYTHING });
    await admin.text("accounts", "ban", NAME, "--reason", EVERYTHING, "--yes");
    const { text } = await new Visitor(realm.url).logIn(NAME);
    assert.ok(text.includes("Reason: &quot;>&lt;img src=x") && !text.includes("<img src=x"));

    const line = await until(() => realm.log.find((line) => line.includes("drop table")));
    assert.ok(JSON.parse(line).command.text.startsWith(MARKUP + SQL + "\u001b"));
    assert.ok(realm.log.some((line) => line.includes(`"accountName":"${NAME}"`)));
    assert.doesNotMatch(realm.log.join("\n"), ACTED_ON);
  });
}
