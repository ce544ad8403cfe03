import assert from "node:assert/strict";
import { listReports, readReport } from "../../platform/social/mod.ts";
import { addChannel, addCharacter, lease, silentLog } from "../../tests/support/characters.ts";
import { databaseTest } from "../../tests/support/database.ts";
import { until } from "../../tests/support/wait.ts";
import { createSocial } from "./mod.ts";

/** A channel where those with the same `place` are near each other, and likewise `party`. */
async function openRoom(database, channelId) {
  await addChannel(database, channelId);
  const peers = [];
  const sharing = (key) => (peer) => peers.filter((other) => peer[key] && other[key] === peer[key]);
  const audience = { nearby: sharing("place"), party: sharing("party") };
  const social = createSocial({ database, channelId, log: silentLog, audience });
  return {
    social,
    async enter(name, traits = {}) {
      const characterId = traits.characterId ?? await addCharacter(database, name);
      await lease(database, characterId, channelId);
      const inbox = [];
      const of = (type) => inbox.filter((message) => message.type === type);
      const peer = {
        ...{ characterId, name, entityId: peers.length + 1, ...traits, of },
        send: (message) => inbox.push(message),
        ask: (message) => social.handle(peer, message),
        say: (scope, text, to = "") => peer.ask({ type: "say", scope, text, to }),
        lines: () => of("chat").map(({ text }) => text),
        notices: () => of("notice").map(({ code }) => code),
      };
      peers.push(peer);
      social.join(peer);
      await until(() => of("ignoring").length > 0, { everyMs: 5 });
      return peer;
    },
    [Symbol.asyncDispose]: () => social.close(),
  };
}

databaseTest("each scope reaches its own audience and nobody else", async (db) => {
  await using room = await openRoom(db, 1);
  const ana = await room.enter("Ana", { place: "forge", party: "ours" });
  const near = await room.enter("Near", { place: "forge" });
  const mate = await room.enter("Mate", { place: "summit", party: "ours" });
  const far = await room.enter("Far");
  for (const scope of ["nearby", "party", "channel", "system"]) ana.say(scope, `${scope}\u202e`);
  ana.say("whisper", "psst", " fAR ");
  far.say("party", "anyone?");
  await until(() => far.lines().includes("psst"));
  room.social.announce("news");

  assert.deepEqual(ana.lines(), ["nearby", "party", "channel", "psst", "news"]);
  assert.deepEqual(near.lines(), ["nearby", "channel", "news"]);
  assert.deepEqual(mate.lines(), ["party", "channel", "news"]);
  assert.deepEqual(far.lines(), ["channel", "psst", "news"]);
  assert.deepEqual([ana.notices(), far.notices()], [["cannotUse"], ["notInParty"]]);
});

databaseTest("whispers and who is online cross channels", async (db) => {
  await using here = await openRoom(db, 1);
  await using there = await openRoom(db, 2);
  const [ana, bia] = [await here.enter("Ana"), await there.enter("Bia")];
  await addCharacter(db, "Asleep");
  for (const to of ["Asleep", "no\0body"]) ana.say("whisper", "hello?", to);
  for (const text of ["one", "two"]) ana.say("whisper", text, "bia");
  ana.ask({ type: "askWho" });
  await until(() => bia.lines().length === 2 && ana.of("who").length === 1);

  assert.deepEqual(ana.notices(), ["noSuchPlayer", "noSuchPlayer"]);
  assert.deepEqual(bia.of("chat").map(({ from, to, text }) => [from, to, text]), [
    ["Ana", "Bia", "one"],
    ["Ana", "Bia", "two"],
  ]);
  const [{ total, players }] = ana.of("who");
  assert.equal(total, 2);
  assert.deepEqual(players.map(({ name, channel }) => [name, channel]), [["Ana", 1], ["Bia", 2]]);
});

databaseTest("too long and too fast are refused, and rejoining resets nothing", async (db) => {
  await using room = await openRoom(db, 1);
  const ana = await room.enter("Ana");
  ana.say("nearby", "🌴".repeat(201));
  for (let count = 0; count < 4; count++) ana.say("channel", "🌴".repeat(200));
  await until(() => ana.notices().length === 2);
  assert.deepEqual([ana.notices(), ana.lines().length], [["tooLong", "tooFast"], 3]);

  room.social.leave(ana);
  const again = await room.enter("Ana", { characterId: ana.characterId });
  again.say("channel", "again");
  assert.deepEqual(await until(() => again.notices()[0]), "tooFast");
});

databaseTest("an ignored player isn't heard, on any channel, until forgiven", async (db) => {
  await using here = await openRoom(db, 1);
  await using there = await openRoom(db, 2);
  const [first, pest] = [await here.enter("Ana"), await there.enter("Pest")];
  first.ask({ type: "ignore", name: "pest", on: true });
  await until(() => first.of("ignoring").length === 2);
  here.social.leave(first);
  await db`update characters set channel_id = null where id = ${first.characterId}`;

  const ana = await there.enter("Ana", { characterId: first.characterId });
  assert.deepEqual(ana.of("ignoring")[0].names, ["Pest"]);
  assert.ok(there.social.ignores(ana.characterId, pest.characterId));
  pest.say("channel", "boo");
  pest.say("whisper", "boo", "Ana");
  await until(() => pest.lines().length === 2);
  ana.ask({ type: "ignore", name: "Pest", on: false });
  await until(() => ana.of("ignoring").length === 2);
  pest.say("channel", "sorry");
  await until(() => pest.lines().length === 3);
  assert.deepEqual(ana.lines(), ["sorry"]);
});

databaseTest("a mute holds from the first word, and ends without a new login", async (db) => {
  await using room = await openRoom(db, 1);
  const characterId = await addCharacter(db, "Loud");
  await db`update accounts set muted_until = 'infinity'`;
  const loud = await room.enter("Loud", { characterId });
  loud.say("nearby", "first");
  assert.equal(await until(() => loud.notices()[0]), "muted");
  await db`update accounts set muted_until = null`;
  await until(() => loud.lines().length > 0 || loud.say("nearby", "later"));
  assert.equal(loud.lines()[0], "later");
});

databaseTest("a report keeps what its reporter heard before and after", async (db) => {
  await using room = await openRoom(db, 1);
  const [ana, pest, other] = [
    await room.enter("Ana"),
    await room.enter("Pest"),
    await room.enter("Cid"),
  ];
  pest.say("whisper", "private", "Cid");
  pest.say("whisper", "before", "Ana");
  await until(() => ana.lines().length + other.lines().length === 2);
  ana.ask({ type: "report", name: "PEST", reason: "rude\u001b" });
  assert.equal(await until(() => ana.notices()[0]), "reported");
  pest.say("channel", "after");
  await until(() => ana.lines().length === 2);
  await room.social.close();

  const [{ id }] = await listReports(db, { withClosed: false, limit: 10 });
  const { reporter, subject, reason, lines } = await readReport(db, id);
  assert.deepEqual([reporter, subject, reason], ["Ana", "Pest", "rude"]);
  assert.deepEqual(lines.map(({ text }) => text), ["before", "after"]);
});
