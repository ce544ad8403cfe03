import assert from "node:assert/strict";
import { join } from "node:path";
import { addChannel, addCharacter, lease, operation } from "../../tests/support/characters.ts";
import { bothEnginesTest, databaseTest } from "../../tests/support/database.ts";
import { temporaryFolder } from "../../tests/support/embedded.ts";
import { fillRealm } from "../../tests/support/filled_realm.ts";
import { deleteAccount } from "../accounts/mod.ts";
import { checkLedger, itemTotals, writeBatch } from "../characters/mod.ts";
import { transaction } from "../database/mod.ts";
import { exchangeEvents } from "../events/mod.ts";
import { backUp, recordAction, restore } from "../operations/mod.ts";
import { writeSetting } from "../realm/mod.ts";
import { fileReport, readReport } from "../social/mod.ts";
import { perform } from "../staff/mod.ts";
import { exportAccount } from "./export.ts";
import { pruneOnce } from "./retention.ts";

const OPERATOR = { operator: "root@host" };
const line = (from, to, text) => ({
  at: "2026-01-01T00:00:00Z",
  scope: to ? "whisper" : "nearby",
  from,
  to,
  text,
});
const reporting = (db, reporter, subject, reason, lines) =>
  fileReport(db, { channelId: 1, reporter, subject, reason, lines });

async function say(db, senderId, from, to, text) {
  const body = { kind: "line", scope: "whisper", from, to, text };
  const draft = {
    key: text,
    senderId,
    address: { to: "realm" },
    body,
    live: false,
    keepSeconds: 86_400,
  };
  await exchangeEvents(db, 1, undefined, { drafts: [draft], confirmed: [] });
}

/** The tables in which any row matches. */
async function tablesHolding(db, pattern) {
  const tables = await db`select tablename from pg_tables where schemaname = 'public' order by 1`;
  const found = [];
  for (const { tablename } of tables) {
    const rows = await db`select from ${db(tablename)} t where t::text ~* ${pattern}`;
    if (rows.length > 0) found.push(tablename);
  }
  return found;
}

databaseTest(
  "deleting an account leaves none of its names or words, and keeps other people's",
  async (db) => {
    await recordAction(db, "root@host", "accounts create", { name: "Zé.Ruim" });
    const [id, anaId] = [await addCharacter(db, "Zé.Ruim"), await addCharacter(db, "Ana")];
    await addCharacter(db, "ZéxRuimzinho");
    const about = await reporting(db, "Ana", "Zé.Ruim", "ZÉ.RUIM is rude", [
      line("Zé.Ruim", "Ana", "OWN abuse"),
      line("Ana", "Zé.Ruim", "stop, Zé.Ruim!"),
    ]);
    await perform(db, OPERATOR, { kind: "rename", name: "Zé.Ruim", newName: "Grumpy" });
    await perform(db, OPERATOR, { kind: "note", name: "Grumpy", text: "OWN address is Rua 1" });
    await perform(db, OPERATOR, { kind: "mute", name: "Grumpy", reason: "grumpy was rude" });
    await perform(db, OPERATOR, { kind: "role", name: "Grumpy", role: "moderator" });
    await perform(db, { accountId: id }, { kind: "mute", name: "Ana" });
    const by = await reporting(db, "Grumpy", "Ana", "OWN reason", []);
    const beside = await reporting(db, "Ana", "ZéxRuimzinho", "ZéxRuimzinho too", [
      line("Grumpy", "", "OWN aside"),
    ]);
    for (const report of [about, by]) {
      await perform(db, OPERATOR, { kind: "closeReport", report, note: "spoke to Grumpy" });
    }
    await say(db, id, "Grumpy", "Ana", "OWN whisper");
    await say(db, anaId, "Ana", "Grumpy", "a reply");

    const traces = "zé\\.ruim|grumpy|OWN [a-z]";
    assert.deepEqual(await tablesHolding(db, traces), [
      "accounts",
      "audit_log",
      "realm_events",
      "reports",
    ]);
    await transaction(db, (sql) => deleteAccount(sql, id));
    assert.deepEqual(await tablesHolding(db, traces), []);
    const kept = await readReport(db, about);
    assert.deepEqual(
      [kept.reporter, kept.reason, kept.lines[1].text, (await readReport(db, beside)).reason],
      ["Ana", "[deleted] is rude", "stop, [deleted]!", "ZéxRuimzinho too"],
    );
    assert.equal((await db`select from audit_log`).length, 8);
  },
);

databaseTest(
  "an export holds every table about the account, no secret, and no reporter",
  async (db) => {
    await fillRealm(db);
    await db`update accounts set password_hash = 'SECRET'`;
    await db`update sessions set token_hash = 'SECRET'`;
    await db`update characters set session_hash = 'SECRET'`;
    await say(db, 1, "Ana", "Zoë", "psst");
    await reporting(db, "Zoë", "Ana", "SECRET", [
      line("Ana", "Zoë", "SECRET"),
      line("Ana", "", "aloud"),
    ]);
    const data = await exportAccount(db, 1);
    assert.doesNotMatch(JSON.stringify(data), /SECRET/);
    assert.deepEqual(
      [
        data.account.name,
        data.character.level,
        data.friends,
        data.chat[0].text,
        data.ledger.length,
      ],
      ["Ana", 1, [{ name: "海海" }], "psst", 5212],
    );
    assert.deepEqual([data.reportsFiled[0].subject, data.reportsAbout[0].publicLines], ["Zoë", [
      "aloud",
    ]]);
    assert.deepEqual([data.scores.length, data.titles[0]], [2, { season: 1, board: "daily" }]);

    // Each of these lasts for seconds or minutes.
    const passing = ["tickets", "join_queue", "submissions"];
    const source = Deno.readTextFileSync(new URL("./export.ts", import.meta.url));
    const referring = await db`
    select distinct conrelid::regclass::text as name from pg_constraint
    where confrelid in ('accounts'::regclass, 'characters'::regclass)`;
    const isRead = (name) => new RegExp(`(from|join) ${name}\\b`).test(source);
    assert.deepEqual(
      referring.map(({ name }) => name).filter((name) => !isRead(name)).sort(),
      passing.sort(),
    );
  },
);

databaseTest(
  "nothing is pruned by default, and then only what is older than its limit",
  async (db) => {
    for (const closedDays of [40, 20, null]) {
      const id = await reporting(db, "Ana", "Bia", "", []);
      await db`update reports set at = now() - interval '1 year',
      closed_at = now() - make_interval(days => ${closedDays}) where id = ${id}`;
      await db`insert into audit_log (at, operator, action, details)
      values (now() - make_interval(days => ${closedDays ?? 0}), '', '', '{}')`;
    }
    await say(db, 1, "Ana", "Bia", "old");
    await db`update realm_events set at = now() - interval '2 hours'`;
    assert.deepEqual(await pruneOnce(db), {
      reports: 0,
      auditEntries: 0,
      chatLines: 0,
      ledgerLines: 0,
      scores: 0,
    });
    const limits = { "keep-reports": "30d", "keep-audit": "10d", "keep-chat": "1h" };
    for (const [key, value] of Object.entries(limits)) await writeSetting(db, key, value);
    assert.deepEqual(await pruneOnce(db), {
      reports: 1,
      auditEntries: 2,
      chatLines: 1,
      ledgerLines: 0,
      scores: 0,
    });
    await assert.rejects(writeSetting(db, "keep-ledger", "5m"), /keep-ledger.*at least 1d/);
  },
);

bothEnginesTest(
  "a folded ledger proves the same holdings and totals, in a backup too",
  async (db) => {
    await fillRealm(db);
    await db`update ledger set at = now() - interval '10 days'`;
    await addChannel(db, 1);
    const held = await lease(db, 1);
    await writeBatch(db, [{
      ...held,
      operations: [operation(held, held.lastOperation + 1, { coin: -1 })],
      release: true,
    }]);
    await db`delete from channels`;
    const totals = await itemTotals(db);
    await writeSetting(db, "keep-ledger", "7d");

    await using folder = await temporaryFolder();
    const path = join(folder.path, "realm.backup.gz");
    await backUp(db, path, async () => void await pruneOnce(db));
    const rounds = () => Promise.all([pruneOnce(db), pruneOnce(db)]);
    while ((await rounds()).some(({ ledgerLines }) => ledgerLines > 0));
    const ana = await db`
      select reason, item, count from ledger where character_id = 1 and transfer_id is null order by id`;
    assert.deepEqual(ana.map(({ reason, item, count }) => `${reason} ${item} ${count}`), [
      "balance coin 2000000000",
      "balance hide 3",
      "balance jade -2600",
      "balance jade 2600",
      "balance coin -2",
      "loot coin -1",
    ]);
    assert.deepEqual([(await checkLedger(db)).imbalances, await itemTotals(db)], [[], totals]);

    const folded = join(folder.path, "folded.backup.gz");
    await backUp(db, folded);
    for (const file of [path, folded]) {
      await restore(db, file);
      assert.deepEqual([(await checkLedger(db)).imbalances, await itemTotals(db)], [[], totals]);
    }
    await db`update holdings set count = count + 1 where character_id = 1 and item = 'coin'`;
    assert.equal((await checkLedger(db)).imbalances.length, 1);
  },
);
