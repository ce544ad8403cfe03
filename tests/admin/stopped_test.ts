/** The admin command on a realm that isn't running. */

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { addChannel, held, lease, silence } from "../support/characters.ts";
import { databaseTest } from "../support/database.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { addGuild } from "../support/guilds.ts";
import { freePorts } from "../support/ports.ts";
import { AWKWARD_TEXT, contentsOf, fillRealm } from "../support/filled_realm.ts";
import { Admin } from "./cli.ts";

databaseTest("a mistake is named in one line, and changes nothing", async (db, { url }) => {
  await using folder = await temporaryFolder();
  const file = join(folder.path, "notes.txt");
  Deno.writeTextFileSync(file, "mine");
  await fillRealm(db);
  const before = await contentsOf(db);
  const admin = new Admin({ url });
  const mistakes = [
    [/unknown option '--loud'/, "channels", "list", "--loud"],
    [/--for.*'soon'/, "accounts", "ban", "Ana", "--for", "soon"],
    [/there is no item "moon"/, "players", "give", "Ana", "moon"],
    [/at most 2000000000/, "players", "give", "Ana", "coin"],
    [/no account named "Eve"/, "accounts", "ban", "Eve"],
    [/"ANA" is taken/, "accounts", "create", "ANA"],
    [/not online/, "players", "kick", "Ana"],
    [/channel 9 is not running/, "spawn-boss", "9"],
    [/delete Ana.*--yes/, "accounts", "delete", "Ana"],
    [/overwrite.*--yes/, "backup", file],
    [/not an Ilha backup/, "restore", file, "--yes", "--data", join(folder.path, "new")],
    [/no database in/, "accounts", "list", "--data", join(folder.path, "new")],
  ];
  for (const [cause, ...args] of mistakes) await admin.refuses(cause, ...args);
  assert.deepEqual(await contentsOf(db), before);
  assert.deepEqual([Deno.readTextFileSync(file), existsSync(join(folder.path, "new"))], [
    "mine",
    false,
  ]);
});

databaseTest(
  "players' text can't act on the terminal, and JSON keeps it whole",
  async (db, { url }) => {
    await fillRealm(db);
    const admin = new Admin({ url });
    const json = await admin.text("reports", "show", "1", "--json");
    assert.equal(JSON.parse(json).lines[0].text, AWKWARD_TEXT);
    const table = await admin.text("reports", "show", "1");
    assert.match(table, /Zoë +it's .*\\u001b\[31m\\u202e\\u009b 🌴/);
    for (const output of [json, table, await admin.text("accounts", "show", "zoë")]) {
      assert.doesNotMatch(output.replaceAll("\n", ""), /[\p{Cc}\p{Bidi_Control}]/u);
    }
  },
);

databaseTest("someone offline can be given to, unstuck and set to a level", async (db, { url }) => {
  await fillRealm(db);
  const admin = new Admin({ url });
  assert.equal((await admin.json("players", "give", "Ana", "jade", "4")).applied, true);
  assert.match(await admin.text("players", "unstick", "Ana"), /applied/);
  assert.equal((await held(db, 1)).jade, 4);
  await admin.text("players", "set-level", "Ana", "2");
  await admin.refuses(/31.*from 1 to 30/, "players", "set-level", "Ana", "31");
  const { level, state } = await lease(db, 1);
  assert.deepEqual([level, state.experience, state.position, state.hp], [2, 68, null, null]);
});

databaseTest("a guild is listed, and disbanded by its tag", async (db, { url }) => {
  const [ana, bia] = await addGuild(db, "Rude Words", "RUDE", ["Ana", "Bia"]);
  await addGuild(db, "Kind Words", "KIND", ["Caio"]);
  await db`insert into friendships values (${ana.id}, ${bia.id}), (${bia.id}, ${ana.id})`;
  const admin = new Admin({ url });
  assert.match(
    await admin.text("accounts", "show", "Ana"),
    /guild +Rude Words \[RUDE\]\nfriends +1\n/,
  );
  assert.match(await admin.text("guilds", "list"), /KIND.*\nRUDE +Rude Words +tide +2 /);
  await admin.refuses(/no guild with the tag "NONE"/, "guilds", "disband", "NONE", "--yes");
  await admin.refuses(/disband Rude Words.*--yes/, "guilds", "disband", "rude");

  await db`delete from realm_events`;
  assert.equal((await admin.json("guilds", "disband", "rude", "--yes")).disbanded, true);
  const told = await db`select distinct unnest(recipients) as id from realm_events order by 1`;
  assert.deepEqual(told.map(({ id }) => id), [ana.id, bia.id]);
  assert.deepEqual((await admin.json("guilds", "list")).map(({ tag }) => tag), ["KIND"]);
  const { guild, friends } = await admin.json("accounts", "show", "Ana");
  assert.deepEqual([guild, friends], [null, 1]);
  assert.match(await admin.text("audit"), /guilds disband.*Rude Words/);
});

databaseTest("doctor says how to mend each fault", async (db, { url }) => {
  const faultsOf = async (admin) => {
    const { code, stdout } = await admin.run(["doctor", "--json"]);
    assert.equal(code, 1);
    return JSON.parse(stdout).findings.filter(({ status }) => status === "fault")
      .map(({ check, detail, mend }) => `${check}: ${detail} -> ${mend}`).join("\n");
  };
  const away = new Admin({
    url: `postgres://ilha:secret@127.0.0.1:${freePorts()}/ilha`,
    env: { PANOPTICO_TOKEN: "short" },
  });
  assert.match(
    await faultsOf(away),
    /PANOPTICO_TOKEN must have 16.*\ndatabase: .*-> Start Postgres/,
  );

  const admin = new Admin({ url });
  assert.match(await faultsOf(admin), /schema: .* -> .*admin migrate/);
  assert.ok((await admin.json("migrate")).applied.includes("002_characters"));
  await fillRealm(db);
  await addChannel(db, 4);
  await silence(db, 4);
  await db`update holdings set count = 4 where item = 'coin' and character_id = 1`;
  assert.match(await faultsOf(admin), /channel 4: silent.*\nchannels: nobody.*\nledger: 1 stack/);
  assert.match(await admin.text("channels", "list"), /4 +forest +silent for/);
  const { code, stdout } = await admin.run(["ledger", "check"]);
  assert.equal(code, 1);
  assert.match(stdout, /1 +coin +4 +2000000038/);
}, { migrated: false });
