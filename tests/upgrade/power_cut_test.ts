/** The power fails at several moments of a new realm's life, and only what was synced is left. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { checkLedger, writeBatch } from "../../platform/characters/mod.ts";
import { connect } from "../../platform/database/mod.ts";
import { Backend } from "../../platform/embedded/backend.ts";
import { filesOf, openLock } from "../../platform/embedded/folder.ts";
import { Gate } from "../../platform/embedded/gate.ts";
import { startEmbedded } from "../../platform/embedded/mod.ts";
import { autovacuum } from "../../platform/embedded/autovacuum.ts";
import { migrate } from "../../platform/migrations/mod.ts";
import {
  listScheduledBackups,
  scheduleBackups,
  verifyBackup,
} from "../../platform/operations/mod.ts";
import { addCharacter, held, lease, operation } from "../support/characters.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { until } from "../support/wait.ts";
import { SyncedDisk } from "./synced_disk.ts";

const DATA = "realms/first";

Deno.test("a power cut", { ignore: Deno.build.os !== "linux" }, async (t) => {
  await using machine = await temporaryFolder();
  await using remains = await temporaryFolder();
  using disk = new SyncedDisk(machine.path);
  const folder = join(machine.path, DATA);
  (await openLock(folder)).close();
  await using stack = new AsyncDisposableStack();
  const backend = stack.adopt(await Backend.open(filesOf(folder)), (open) => open.close());
  const gate = stack.adopt(new Gate(backend, 0, "secret"), (open) => open.close());
  const db = stack.use(connect(`postgres://postgres:secret@127.0.0.1:${gate.port}/postgres`));
  await migrate(db);
  const ana = await lease(db, await addCharacter(db, "Ana"));

  let acknowledged = 0;
  async function save(sql = db) {
    const operations = [operation(ana, acknowledged + 1, { jade: 1 })];
    assert.deepEqual(await writeBatch(sql, [{ ...ana, operations }]), [{ kind: "written" }]);
  }
  async function play(saves) {
    for (; saves > 0; saves--, acknowledged++) await save();
  }
  function cutPower() {
    const target = join(remains.path, crypto.randomUUID());
    disk.cutPower(target);
    return join(target, DATA);
  }
  async function assertNothingLost() {
    await using reopened = await startEmbedded(cutPower());
    await using after = connect(reopened.url);
    assert.deepEqual(await held(after, ana.characterId), { jade: acknowledged });
    assert.deepEqual(await checkLedger(after), { lines: acknowledged, imbalances: [] });
  }

  await t.step("just after the first start loses nothing", async () => {
    await play(5);
    await assertNothingLost();
  });

  await t.step(
    "after a checkpoint and in a new log file loses only what was not synced",
    async () => {
      await autovacuum(backend, gate.lock);
      await db`select pg_switch_wal()`;
      await play(5);
      // This commit is written and never synced, which shows that the test can see a loss.
      await db.begin(async (sql) => {
        await sql`set local synchronous_commit = off`;
        await save(sql);
      });
      await assertNothingLost();
    },
  );

  await t.step("leaves the backup that was just made", async () => {
    const messages = [];
    const log = { info: (_, message) => messages.push(message), warn: assert.ifError };
    const directory = join(folder, "backups");
    {
      await using _schedule = scheduleBackups({ database: db, directory, log, everyHours: 1e-4 });
      await until(() => messages.includes("made a backup"));
    }
    const [newest] = await listScheduledBackups(join(cutPower(), "backups"));
    assert.equal((await verifyBackup(newest.path)).rows.accounts, 1);
  });
});
