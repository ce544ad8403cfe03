import assert from "node:assert/strict";
import { createSocial } from "../../channel/social/mod.ts";
import { sweepEvents } from "../../platform/events/mod.ts";
import { setMute } from "../../platform/operations/mod.ts";
import * as stored from "../../platform/social/mod.ts";
import { addChannel, addCharacter, lease, silentLog } from "../support/characters.ts";
import { bothEnginesTest, databaseTest } from "../support/database.ts";
import { namesOf, openRooms, soon } from "./rooms.ts";

bothEnginesTest("each scope reaches its own audience and nobody else", async (db) => {
  await using rooms = await openRooms(db);
  const [ana, mate, here, guildmate, , stranger] = await rooms
    .enter("Ana", "Mate", "Here", "Guildmate", "Spare", "Stranger");
  const near = await (await rooms.add("Near")).enter(rooms[0], ana.peer.place = "forge");
  await ana.found("Os Piratas", "PIR");
  await Promise.all([ana.bring("party", mate), ana.bring("guild", guildmate)]);

  for (const scope of ["nearby", "party", "channel", "guild"]) ana.say(scope, `${scope}\u202e`);
  ana.say("whisper", "psst", " sTRANGER ");
  ana.say("realm", "realm");
  const everybody = [ana, near, here, mate, guildmate, stranger];
  await soon(() => everybody.every((one) => one.lines().includes("realm")));
  rooms[0].social.announce("news");
  assert.deepEqual(everybody.map((one) => one.lines().join(" ")), [
    "nearby party channel guild psst realm news",
    "nearby channel realm news",
    "channel realm news",
    "party realm",
    "guild realm",
    "psst realm",
  ]);
  assert.equal(stranger.of("chat")[0].to, "Stranger");
  const refusals = ["party", "guild", "system"].map((scope) => stranger.say(scope, "anyone?"));
  assert.deepEqual(await Promise.all(refusals), ["notInParty", "notInGuild", "cannotUse"]);
});

databaseTest(
  "every refusal gives its true reason, or to an old client one that it knows",
  async (db) => {
    await using rooms = await openRooms(db, 1);
    const [ana] = await rooms.enter("Ana");
    await rooms.add("Asleep");
    const cases = [
      ["say", { scope: "whisper", to: "asleep", text: "hi" }, "offline", "noSuchPlayer asleep"],
      [
        "say",
        { scope: "whisper", to: "Nobody", text: "hi" },
        "noSuchPlayer",
        "noSuchPlayer Nobody",
      ],
      [
        "say",
        { scope: "whisper", to: "no\0body", text: "hi" },
        "noSuchPlayer",
        "noSuchPlayer nobody",
      ],
      ["ignore", { name: "ana", on: true }, "notYourself", "cannotUse"],
      ["invite", { name: "Asleep" }, "offline", "noSuchPlayer Asleep"],
      ["answerInvite", { accept: true }, "noInvite", "noInvite"],
      ["leaveParty", {}, "notInParty", "notInParty"],
      ["unfriend", { name: "Asleep" }, "notFriends", "notFriends Asleep"],
    ];
    for (const [type, fields, code, notice] of cases) {
      ana.send({ type, ...fields });
      assert.deepEqual([await ana.ask(type, fields), ana.notices().at(-1)], [code, notice]);
    }
  },
);

databaseTest("too long and too fast are refused, and rejoining resets nothing", async (db) => {
  await using rooms = await openRooms(db, 1);
  const [ana] = await rooms.enter("Ana");
  assert.equal(await ana.say("nearby", "🌴".repeat(201)), "tooLong");
  const answers = Array.from({ length: 4 }, () => ana.say("channel", "🌴".repeat(200)));
  assert.deepEqual(await Promise.all(answers), ["done", "done", "done", "tooFast"]);
  await ana.leave();
  await ana.enter(rooms[0]);
  assert.equal(await ana.say("channel", "again"), "tooFast");
});

bothEnginesTest("lines follow a player between channels, once and in order", async (db) => {
  await using rooms = await openRooms(db, 3);
  const [ana, bia] = await rooms.enter("Ana", "Bia");
  await ana.bring("party", bia);
  await ana.say("party", "before");
  await soon(() => bia.lines().length === 1);
  await bia.leave();
  await ana.say("party", "between");
  assert.equal(await ana.say("whisper", "psst", "Bia"), "done");
  await bia.connect(rooms[2]);
  await ana.say("party", "after");
  await soon(() => bia.lines().includes("after"));
  assert.deepEqual(bia.lines(), ["before", "between", "psst", "after"]);
  await soon(async () => (await db`select from realm_events where awaited_id > 0`).length === 0);
});

databaseTest("a whisper to a paused page arrives later, or returns to its sender", async (db) => {
  await using rooms = await openRooms(db);
  const [ana, bia] = await rooms.enter("Ana", "Bia");
  bia.paused = true;
  await ana.say("whisper", "lost", "Bia");
  ana.send({ type: "say", scope: "whisper", to: "Bia", text: "lost too" });
  await ana.say("whisper", "late", "Bia");
  await bia.leave();
  await ana.leave();
  await db`update realm_events set at = at - interval '31 seconds' where body ->> 'text' ^@ 'lost'`;
  await Promise.all([sweepEvents(db), sweepEvents(db)]);

  bia.paused = false;
  await Promise.all([ana.enter(rooms[1]), bia.enter(rooms[0])]);
  assert.deepEqual(bia.lines(), ["late"]);
  assert.deepEqual(ana.of("undelivered"), [{ type: "undelivered", to: "Bia", text: "lost" }]);
  assert.deepEqual(ana.notices(), ["noSuchPlayer Bia"]);
});

databaseTest("ignoring covers every way to reach somebody, on any channel", async (db) => {
  await using rooms = await openRooms(db);
  const [ana, pest, cid] = await rooms.enter("Ana", "Pest", "Cid");
  await pest.found("Pests", "PEST");
  assert.equal(await ana.ask("ignore", { name: "pest", on: true }), "done");
  await ana.leave();
  await ana.connect(rooms[1], pest.peer.place = "forge");

  const attempts = [
    ...["nearby", "channel", "realm", "whisper"].map((scope) => pest.say(scope, "boo", "Ana")),
    pest.ask("emote", { emote: "laugh" }),
    ...["party", "guild", "friend"].map((kind) => pest.ask("inviteTo", { kind, name: "Ana" })),
  ];
  assert.deepEqual(new Set(await Promise.all(attempts)), new Set(["done"]));
  await cid.ask("inviteTo", { kind: "party", name: "Ana" });
  await soon(() => ana.of("invited").length > 0);
  assert.deepEqual([ana.game.ignoring, ana.lines(), ana.of("emoted")], [["Pest"], [], []]);
  assert.deepEqual(namesOf([...ana.people.invitations.received, ...ana.of("invited")]), [
    "Cid",
    "Cid",
  ]);

  await ana.ask("ignore", { name: "Pest", on: false });
  await pest.ask("emote", { emote: "bow" });
  assert.deepEqual(ana.of("emoted").map(({ from, emote }) => [from, emote]), [["Pest", "bow"]]);
});

databaseTest("the ignore list holds when the database blinks at login", async (db) => {
  await using rooms = await openRooms(db, 1);
  const [ana, pest, cid] = await rooms.enter("Ana", "Pest", "Cid");
  await ana.ask("ignore", { name: "Pest", on: true });
  await ana.leave();
  await db`alter table ignores rename to away`;
  await ana.connect(rooms[0]);
  for (const scope of ["channel", "realm", "realm"]) {
    await Promise.all([pest.say(scope, "boo"), cid.say(scope, scope)]);
  }
  assert.deepEqual(ana.lines(), []);
  await db`alter table away rename to ignores`;
  await soon(() => ana.lines().length >= 3);
  await pest.say("channel", "boo");
  assert.deepEqual(ana.lines(), ["channel", "realm", "realm"]);
});

databaseTest("a mute covers every way to reach somebody, with no new login", async (db) => {
  await using rooms = await openRooms(db, 1);
  const [, loud] = [await rooms.enter("Ana"), await rooms.add("Loud")];
  await setMute(db, loud.id, Infinity);
  await loud.connect(rooms[0]);
  const attempts = [
    ...["nearby", "realm", "whisper"].map((scope) => loud.say(scope, "first", "Ana")),
    loud.ask("emote", { emote: "cry" }),
    loud.ask("inviteTo", { kind: "friend", name: "Ana" }),
    loud.ask("setGuildNotice", { text: "read this" }),
    loud.found("Read This", "READ"),
  ];
  assert.deepEqual(new Set(await Promise.all(attempts)), new Set(["muted"]));
  for (const [seconds, answer] of [[0.2, "done"], [3600, "muted"]]) {
    await setMute(db, loud.id, seconds);
    await soon(async () =>
      await loud.ask("setGuildNotice", { text: "" }) !== "muted" === (answer === "done") ||
      void await loud.ask("askPeople")
    );
  }
});

bothEnginesTest("a report holds what concerns its subject, from any channel", async (db) => {
  await using rooms = await openRooms(db);
  const [ana, pest, cid] = await rooms.enter("Ana", "Pest", "Cid");
  await pest.say("whisper", "to another", "Cid");
  await pest.say("nearby", "out of earshot");
  await pest.say("whisper", "abuse", "Ana");
  await ana.say("whisper", "stop it", "Pest");
  await ana.say("whisper", "a secret", "Cid");
  await cid.say("whisper", "another secret", "Ana");
  await ana.leave();
  await ana.enter(rooms[1]);
  await pest.say("channel", "just now");
  assert.equal(await ana.ask("report", { name: "PEST", reason: "rude\u001b" }), "done");
  const [{ id }] = await stored.listReports(db, { withClosed: false, limit: 10 });
  const textsOf = async () => (await stored.readReport(db, id)).lines.map(({ text }) => text);
  assert.deepEqual(await textsOf(), ["abuse", "stop it", "just now"]);

  await pest.say("channel", "after");
  await rooms[1].social.close();
  assert.deepEqual(await textsOf(), ["abuse", "stop it", "just now", "after"]);
  const { reporter, subject, reason } = await stored.readReport(db, id);
  assert.deepEqual([reporter, subject, reason], ["Ana", "Pest", "rude"]);
});

bothEnginesTest(
  "a search covers everybody online, and a card says where they are now",
  async (db) => {
    await using rooms = await openRooms(db);
    const [ana, zoe] = await rooms.enter("Ana", "Zoë");
    for (let n = 0; n < 103; n++) await lease(db, await addCharacter(db, `Crowd${n}`));
    const search = async (query) => (await ana.request("findPlayers", { query })).reply;
    const { total, players } = await search("");
    assert.deepEqual([total, players.length], [105, 100]);
    for (const typed of [" ZOË", "zoe", "z’ó"]) {
      assert.deepEqual(namesOf((await search(typed)).players), ["Zoë"]);
    }
    assert.deepEqual([(await search("%")).total, (await search("wd10\0")).total], [0, 4]);

    const channelOf = async () => (await ana.request("askPlayer", { name: "zoë" })).reply.channel;
    assert.equal(await channelOf(), 2);
    await zoe.leave();
    assert.equal(await channelOf(), 0);
    await zoe.enter(rooms[0]);
    assert.equal(await channelOf(), 1);
  },
);

databaseTest(
  "the first release's functions still carry whispers and a party's lines",
  async (db) => {
    await addChannel(db, 1);
    const peers = [];
    for (const name of ["Ana", "Bia"]) {
      const { characterId } = await lease(db, await addCharacter(db, name));
      const heard = [];
      peers.push({
        characterId,
        name,
        entityId: characterId,
        heard,
        send: (m) => heard.push(m.text),
      });
    }
    const whisper = { toId: 2, fromId: 1, fromName: "Ana", text: "psst" };
    await stored.sendWhisper(db, 1, whisper);
    await setMute(db, 2, 60);
    assert.deepEqual({ ...await stored.collectPost(db, 1) }, {
      whispers: [whisper],
      mutedIds: [2],
    });
    assert.deepEqual((await stored.collectPost(db, 1)).whispers, []);
    assert.deepEqual(await stored.readStanding(db, 2), { ignored: [], muted: true });

    const audience = { nearby: () => [], party: () => peers };
    const social = createSocial({ database: db, channelId: 1, log: silentLog, audience });
    peers.forEach(social.join);
    social.handle(peers[0], { type: "say", scope: "party", to: "", text: "go" });
    await social.close();
    assert.ok(peers[1].heard.includes("go"));
  },
);
