import assert from "node:assert/strict";
import { findAccount } from "../../platform/accounts/mod.ts";
import { listActions } from "../../platform/operations/mod.ts";
import { perform } from "../../platform/staff/mod.ts";
import { STAFF_REQUESTS } from "../../shared/protocol/staff.ts";
import { bothEnginesTest, databaseTest } from "../support/database.ts";
import { openRooms, soon } from "./rooms.ts";

const OPERATOR = { operator: "root@host" };
const FIELDS = {
  ...{ seconds: 60, reason: "rude", shorten: false, sanction: "mute" },
  ...{ newName: "Renamed", text: "hello", on: true },
};

async function appoint(db, player, role) {
  await perform(db, OPERATOR, { kind: "role", name: player.name, role });
  await soon(() => player.game.role === role);
}

const commandsOf = async (db) =>
  (await db`select channel_id, command from channel_commands order by id`)
    .map(({ channelId, command }) => ({ channelId, ...command }));

databaseTest("every staff request checks its sender's role, as it is now", async (db) => {
  await using rooms = await openRooms(db, 1);
  const [player, demoted] = await rooms.enter("Player", "Demoted", "Victim");
  await appoint(db, demoted, "moderator");
  // Its channel is never told.
  await db`alter table accounts disable trigger tell_role`;
  await db`update accounts set role = 'player'`;
  for (const sender of [player, demoted]) {
    for (const type of Object.keys(STAFF_REQUESTS)) {
      assert.equal(await sender.ask(type, { ...FIELDS, name: "Victim" }), "notStaff", type);
    }
  }
  assert.deepEqual([(await listActions(db, 9)).length, await commandsOf(db)], [1, []]);
});

databaseTest("nobody acts on an equal or higher role", async (db) => {
  await using rooms = await openRooms(db, 1);
  const [mod, peer, owner] = await rooms.enter("Mod", "Peer", "Boss", "Player");
  await Promise.all([
    appoint(db, mod, "moderator"),
    appoint(db, peer, "moderator"),
    appoint(db, owner, "owner"),
  ]);
  for (const type of ["mute", "ban", "lift", "kick", "rename", "goTo"]) {
    for (const name of ["Mod", "Peer", "Boss"]) {
      assert.equal(await mod.ask(type, { ...FIELDS, name }), "outranked", `${type} ${name}`);
    }
  }
  assert.equal(await owner.ask("mute", { ...FIELDS, name: "Mod" }), "done");
  const giving = (actor, role) =>
    perform(db, { accountId: actor.id }, { kind: "role", name: "Player", role });
  await assert.rejects(giving(mod, "moderator"), { code: "rankTooLow" });
  await assert.rejects(giving(owner, "owner"), { code: "rankTooLow" });
  await giving(owner, "moderator");
});

bothEnginesTest("players hear why and for how long, and all of it is audited", async (db) => {
  await using rooms = await openRooms(db);
  const [mod, pest, ana] = await rooms.enter("Mod", "Pest", "Ana");
  await appoint(db, mod, "moderator");
  assert.equal(mod.groups.role, "moderator");
  await Promise.all([
    mod.say("realm", "behave"),
    mod.say("channel", "please"),
    ana.say("channel", "[Mod] hi"),
  ]);
  assert.deepEqual(ana.of("chat").map(({ from, role }) => `${from} ${role}`).sort(), [
    "Ana undefined",
    "Mod moderator",
    "Mod moderator",
  ]);

  const onPest = (type, fields) => mod.ask(type, { ...FIELDS, name: "pest", ...fields });
  await onPest("mute", { seconds: 0, reason: "spam\nBoss: hi" });
  assert.equal(await onPest("mute"), "wouldShorten");
  await soon(() => pest.of("sanctioned").length === 1);
  await pest.leave();
  await onPest("mute", { shorten: true, reason: "" });
  assert.equal(await onPest("kick"), "offline");
  assert.deepEqual(
    [await onPest("rename", { newName: "ANA" }), await onPest("rename", { newName: "<b>" })],
    ["nameTaken", "badName"],
  );
  await onPest("rename", { newName: "Guest" });
  await pest.enter(rooms[1]);
  const [forGood, shorter] = pest.of("sanctioned");
  assert.deepEqual([forGood.seconds, forGood.reason, shorter.reason], [
    0,
    "spam Boss: hi",
    "spam Boss: hi",
  ]);
  assert.ok(shorter.seconds > 0 && shorter.seconds <= 60);
  await onPest("lift", { name: "Guest" });
  await soon(() => pest.notices().length === 2);
  assert.deepEqual(pest.notices(), ["renamed Guest", "unmuted"]);

  await onPest("ban", { name: "Guest" });
  assert.equal((await findAccount(db, "guest")).banReason, "rude");
  assert.deepEqual(await commandsOf(db), [
    {
      channelId: 2,
      kind: "kick",
      characterId: pest.id,
      reason: "banned",
      why: "rude",
      seconds: 60,
    },
  ]);
  const entries = (await listActions(db, 5)).reverse();
  assert.deepEqual(
    entries.map((
      { action, operator, actorId, subjectId },
    ) => [action, operator, actorId, subjectId]),
    ["mute", "mute", "rename", "unmute", "ban"].map((
      verb,
    ) => [`accounts ${verb}`, "Mod", mod.id, pest.id]),
  );
});

databaseTest("a reporter hears that it was dealt with, even after logging out", async (db) => {
  await using rooms = await openRooms(db, 1);
  const [ana, mod] = await rooms.enter("Ana", "Mod", "Pest");
  await appoint(db, mod, "moderator");
  for (const name of ["Pest", "Mod"]) await ana.ask("report", { name, reason: "rude" });
  await ana.leave();
  const closing = (report) => perform(db, { accountId: mod.id }, { kind: "closeReport", report });
  await closing(1);
  await assert.rejects(closing(1), { code: "noSuchReport" });
  await assert.rejects(closing(2), { code: "outranked" });
  await ana.enter(rooms[0]);
  assert.deepEqual(ana.notices().slice(2), ["reportClosed Pest"]);
  assert.equal((await db`select from reports where closed_at is null`).length, 1);
});
