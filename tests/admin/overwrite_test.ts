/** No command undoes an earlier decision without saying so. */

import assert from "node:assert/strict";
import { impose } from "../../admin/commands/moderation.ts";
import {
  listActions,
  readRealm,
  setBan,
  setMaintenance,
  setMute,
} from "../../platform/operations/mod.ts";
import { perform } from "../../platform/staff/mod.ts";
import { readSanction } from "../../platform/staff/sanctions.ts";
import { addCharacter } from "../support/characters.ts";
import { databaseTest } from "../support/database.ts";
import { Admin } from "./cli.ts";

databaseTest("a ban is shortened only on purpose, and keeps its reason", async (db, { url }) => {
  const admin = new Admin({ url });
  const id = await addCharacter(db, "Ana");
  const permanent = { until: "forever", reason: "Selling coins" };
  await setBan(db, id, Infinity, permanent.reason);
  const shorten = ["accounts", "ban", "Ana", "--for", "1h"];
  await admin.refuses(
    /shorten Ana's permanent ban \("Selling coins"\) to 60m: add --yes/,
    ...shorten,
  );
  assert.deepEqual(await readSanction(db, id, "ban"), permanent);

  assert.match(
    await admin.text(...shorten, "--yes"),
    /60m: Selling coins\nIt replaces a permanent/,
  );
  const { until, reason } = await readSanction(db, id, "ban");
  assert.deepEqual([until === "forever", reason], [false, permanent.reason]);
  assert.deepEqual((await listActions(db, 1))[0].details.replaced, permanent);

  const longer = await admin.json("accounts", "ban", "Ana", "--reason", "Again");
  assert.deepEqual(longer.replaced, { until, reason });
  const { lifted } = await admin.json("accounts", "unban", "Ana");
  assert.deepEqual(lifted, { until: "forever", reason: "Again" });
});

databaseTest("so is a mute, and a countdown doesn't end maintenance", async (db, { url }) => {
  const admin = new Admin({ url });
  await setMute(db, await addCharacter(db, "Ana"), 7200);
  await admin.refuses(/shorten Ana's mute until 2/, "accounts", "mute", "Ana", "--for", "1h");
  assert.match(await admin.text("accounts", "mute", "Ana", "--for", "3h"), /replaces a mute until/);

  await setMaintenance(db, 0);
  await admin.refuses(/already in maintenance/, "realm", "maintenance", "--yes");
  assert.equal((await readRealm(db)).maintenanceInSeconds, 0);
});

databaseTest("a ban made while the operator was being asked stands", async (database) => {
  const id = await addCharacter(database, "Ana");
  await setBan(database, id, 3600, null);
  const asked = [];
  const context = {
    async perform(action) {
      if (asked.length === 1) await setBan(database, id, Infinity, null);
      return await perform(database, { operator: "test" }, action);
    },
    terminal: { confirm: (question) => assert.equal(asked.push(question), 1, "the answer is no") },
  };
  await assert.rejects(impose(context, { kind: "ban", name: "Ana", seconds: 60 }), /answer is no/);
  assert.match(asked[1], /Ana's permanent ban/);
  assert.equal((await readSanction(database, id, "ban")).until, "forever");
});
