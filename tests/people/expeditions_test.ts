/** The group finder, the call to a party, and titles. */

import assert from "node:assert/strict";
import { dropSeekers, matchSeekers, startSeeking } from "../../platform/social/finder.ts";
import { joinGroup } from "../../platform/social/groups.ts";
import { setIgnored } from "../../platform/social/mod.ts";
import { addChannel, addCharacter, lease } from "../support/characters.ts";
import { bothEnginesTest, databaseTest, openPools } from "../support/database.ts";
import { addScores, finishSeason } from "../support/scores.ts";
import { namesOf, openRooms, soon } from "./rooms.ts";

const seek = (player, on = true) => player.ask("findGroup", { on });
const nobodySeeks = (players) => soon(() => players.every(({ game }) => !game.seeking));

/** Online, with no channel's services. `levels` is by name. */
async function addPlayers(db, levels) {
  await addChannel(db, 1);
  const players = [];
  for (const [name, level] of Object.entries(levels)) {
    const { characterId: id } = await lease(db, await addCharacter(db, name));
    await db`update characters set level = ${level} where id = ${id}`;
    players.push({ id, name });
  }
  return players;
}

async function parties(db) {
  const rows = await db`
    select string_agg(name, ' ' order by name) as names
    from group_members join accounts on id = character_id group by group_id order by 1`;
  return rows.map(({ names }) => names);
}

async function ask(sql, { id }) {
  assert.equal(await startSeeking(sql, id), undefined);
  await matchSeekers(sql);
}

bothEnginesTest("the finder fills a party across channels, and then stops", async (db) => {
  await using rooms = await openRooms(db);
  const players = await rooms.enter("Ana", "Bia", "Cid", "Duda", "Eva", "Fabi");
  const [ana, bia, cid, duda, eva, fabi] = players;
  assert.equal(await seek(ana), "levelTooLow");
  await db`update characters set level = 8`;
  assert.deepEqual([await seek(ana), ana.game.seeking], ["done", true]);
  assert.deepEqual([await seek(ana, false), ana.game.seeking], ["done", false]);

  await Promise.all([seek(ana), seek(bia)]);
  await soon(() => ana.people.party.length === 2 && bia.people.party.length === 2);
  await ana.leave();
  ana.game.seeking = false;
  await ana.enter(rooms[1]);
  assert.equal(ana.game.seeking, true);

  await seek(cid);
  assert.equal(await cid.ask("leaveGroup", { kind: "party" }), "done");
  await matchSeekers(db);
  assert.deepEqual([cid.game.seeking, await parties(db)], [false, ["Ana Bia"]]);

  await Promise.all([seek(cid), seek(duda)]);
  await ana.bring("party", eva);
  await nobodySeeks(players);
  assert.equal(await seek(eva), "partyFull");
  await seek(fabi);
  assert.deepEqual([fabi.game.seeking, await parties(db)], [true, ["Ana Bia Cid Duda Eva"]]);
});

bothEnginesTest("a seeker joins the longest wait that suits, by level and ignores", async (db) => {
  const levels = { High: 20, Host: 10, Friend: 30, Shy: 10, Rude: 10, Near: 15, Far: 26 };
  const [high, host, friend, shy, rude, near, far] = await addPlayers(db, levels);
  await joinGroup(db, friend, host.id, null);
  await setIgnored(db, shy.id, friend.id, true);
  await setIgnored(db, friend.id, rude.id, true);
  for (const player of [high, host, shy, rude, near, far]) await ask(db, player);
  assert.deepEqual(await parties(db), ["Friend Host", "High Near", "Rude Shy"]);
});

bothEnginesTest("seeking ends after ten minutes, and for one who is offline", async (db) => {
  const [late, gone, back] = await addPlayers(db, { Late: 9, Gone: 9, Back: 9 });
  const [stays] = await addPlayers(db, { Stays: 9 });
  for (const { id } of [late, gone, back]) await startSeeking(db, id);
  await db`update seekers set since = since - interval '601 s' where character_id = ${late.id}`;
  await db`update characters set channel_id = null where id in (${gone.id}, ${back.id})`;
  await db`update characters set saved_at = now() where id = ${back.id}`;
  await ask(db, stays);
  await dropSeekers(db);
  assert.deepEqual(await parties(db), []);
  assert.equal((await db`select from seekers`).length, 2);
  await lease(db, back.id);
  await matchSeekers(db);
  assert.deepEqual(await parties(db), ["Back Stays"]);
});

bothEnginesTest("of many who ask at once, all meet and no party has six", async (db, { url }) => {
  const levels = Object.fromEntries([..."ABCDEFGHJKMN"].map((letter) => [`${letter}x`, 9]));
  const players = await addPlayers(db, levels);
  await using pools = openPools(url, 4);
  await Promise.all(players.map((player, turn) => ask(pools[turn % 4], player)));
  const sizes = (await parties(db)).map((names) => names.split(" ").length);
  assert.ok(sizes.every((size) => size >= 2 && size <= 5), sizes.join());
  assert.equal(sizes.reduce((sum, size) => sum + size), players.length);
});

bothEnginesTest(
  "one who sets out calls the rest of the party, and ends its seeking",
  async (db) => {
    await using rooms = await openRooms(db);
    const [ana, bia, cid, duda] = await rooms.enter("Ana", "Bia", "Cid", "Duda");
    await db`update characters set level = case id when ${duda.id} then 30 else 8 end`;
    for (const player of [bia, cid, ana, duda]) await seek(player);
    const call = { zone: "desert", tier: 4, daily: false };
    ana.room.social.callParty(ana.peer, call);
    await soon(() => bia.of("called").length + cid.of("called").length === 2);
    assert.deepEqual(bia.of("called"), [{ type: "called", name: "Ana", channel: 1, ...call }]);
    await nobodySeeks([ana, bia, cid]);
    assert.deepEqual([namesOf(ana.of("called")), duda.of("called"), duda.game.seeking], [
      [],
      [],
      true,
    ]);
    duda.room.social.callParty(duda.peer, call);
    await nobodySeeks([duda]);
  },
);

databaseTest("a title reaches the simulation at once, and at every login", async (db) => {
  await using rooms = await openRooms(db);
  const ana = await rooms.add("Ana");
  await addScores(db, "Ana", { board: "kills", value: 1 }, { board: "tier", value: 1 });
  await ana.enter(rooms[0]);
  assert.equal("title" in ana.groups, false);
  await finishSeason(db);
  await soon(() => ana.groups.title);
  assert.deepEqual(ana.groups.title, { board: "tier", season: 1 });
  await ana.leave();
  await addScores(db, "Ana", { board: "kills", value: 1 });
  await finishSeason(db);
  await ana.enter(rooms[1]);
  assert.deepEqual(ana.groups.title, { board: "kills", season: 2 });
});
