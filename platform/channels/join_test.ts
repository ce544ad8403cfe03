import assert from "node:assert/strict";
import { PROTOCOL_VERSION } from "../../shared/constants.ts";
import { addChannel, addCharacter, lease, silence } from "../../tests/support/characters.ts";
import { bothEnginesTest, databaseTest } from "../../tests/support/database.ts";
import { endAllSessions } from "../accounts/mod.ts";
import { setMaintenance } from "../operations/mod.ts";
import {
  awaitResult,
  directory,
  listChannels,
  queueLengths,
  redeemTicket,
  requestJoin,
  reserveChannel,
  sendCommand,
} from "./mod.ts";

const join = (db, characterId, more = {}) =>
  requestJoin(db, { characterId, hostname: "isle.test", ...more });

async function addCharacters(db, count) {
  const ids = [];
  for (let index = 0; index < count; index++) ids.push(await addCharacter(db, `Player${index}`));
  return ids;
}

bothEnginesTest("a ticket works once, at its own channel, and is stored hashed", async (db) => {
  await addChannel(db, 1);
  const id = await addCharacter(db, "Ana");
  const { url, ticket } = await join(db, id);
  assert.equal(url, "ws://isle.test:9001/");
  assert.ok(!JSON.stringify(await db`select * from tickets`).includes(ticket));
  assert.equal(await redeemTicket(db, ticket, 2), undefined);
  assert.equal(await redeemTicket(db, "\0", 1), undefined);
  const answers = await Promise.all([1, 2, 3, 4].map(() => redeemTicket(db, ticket, 1)));
  assert.deepEqual(answers.filter(Boolean), [id]);
});

databaseTest("a ticket ends when it expires or a newer one is given", async (db) => {
  await addChannel(db, 1, { capacity: 1 });
  const [ana, bia] = await addCharacters(db, 2);
  const [older, newer] = [await join(db, ana), await join(db, ana)];
  assert.equal(await redeemTicket(db, older.ticket, 1), undefined);
  await db`update tickets set expires_at = now()`;
  assert.equal(await redeemTicket(db, newer.ticket, 1), undefined);
  assert.ok((await join(db, bia)).ticket, "and its seat is free again");
});

bothEnginesTest(
  "a rush gets as many tickets as there are seats, and places for the rest",
  async (db) => {
    await addChannel(db, 1, { capacity: 2 });
    await addChannel(db, 2, { capacity: 3, players: 1 });
    const answers = await Promise.all((await addCharacters(db, 8)).map((id) => join(db, id)));
    assert.equal(answers.filter(({ ticket }) => ticket).length, 4);
    assert.deepEqual(answers.flatMap(({ position }) => position ?? []).sort(), [1, 2, 3, 4]);
  },
);

databaseTest("a seat counts once from ticket to lease, and its owner may come back", async (db) => {
  await addChannel(db, 1, { capacity: 2 });
  const [ana, bia, cid] = await addCharacters(db, 3);
  await redeemTicket(db, (await join(db, ana)).ticket, 1);
  await lease(db, ana);
  await redeemTicket(db, (await join(db, bia)).ticket, 1);
  assert.deepEqual(await join(db, cid), { position: 1 });
  assert.ok((await join(db, ana)).ticket);
});

databaseTest("the queue is in order, and passes over whoever stopped asking", async (db) => {
  await addChannel(db, 1, { capacity: 1, players: 1 });
  const [first, second, third] = await addCharacters(db, 3);
  const stillAsking = () => db`update join_queue set asked_at = now()`;
  for (const id of [first, second, third]) await join(db, id);
  await stillAsking();
  assert.deepEqual(await join(db, third), { position: 3 });
  assert.equal((await directory(db, "isle.test"))[0].queue, 3);

  await addChannel(db, 1, { capacity: 1, players: 0 });
  await stillAsking();
  assert.deepEqual(await join(db, second), { position: 1 });
  await db`update join_queue set asked_at = now() - interval '1 minute'
    where character_id = ${first}`;
  assert.ok((await join(db, second)).ticket);
  assert.deepEqual(await join(db, first), { position: 1 }, "the place was kept");
});

databaseTest("every refusal has its code", async (db) => {
  const id = await addCharacter(db, "Ana");
  const refusal = async (more) => (await join(db, id, more)).error;
  await addChannel(db, 1, { state: "draining" });
  await addChannel(db, 2, { zone: "ice" });
  await addChannel(db, 3);
  await silence(db, 3);
  assert.equal(await refusal(), "no_channel");
  assert.deepEqual(await queueLengths(db), { forest: 1 });

  await addChannel(db, 4);
  assert.equal(await refusal({ channel: 1 }), "unknown_channel");
  assert.equal(await refusal({ channel: 2 }), "wrong_zone");
  assert.equal(await refusal({ version: PROTOCOL_VERSION + 1 }), "wrong_version");
  assert.equal((await join(db, id + 1)).error, "no_character");
  await setMaintenance(db, 600);
  assert.equal(await refusal(), undefined);
  await setMaintenance(db, 0);
  assert.equal(await refusal(), "maintenance");
  await db`update accounts set banned_until = 'infinity'`;
  assert.equal(await refusal(), "banned");
});

databaseTest("a silent channel leaves the directory but stays listed", async (db) => {
  await addChannel(db, 1, { url: "wss://isle.test/1", players: 10 });
  await addChannel(db, 2);
  await silence(db, 2);
  assert.equal(await reserveChannel(db, "ice"), 3);
  assert.deepEqual(await directory(db, "other.test"), [{
    ...{ id: 1, zone: "forest", url: "wss://isle.test/1" },
    ...{ players: 10, capacity: 10, queue: 0, state: "full" },
  }]);
  const rows = await listChannels(db);
  assert.deepEqual(rows.map(({ state }) => state), ["open", "open", "starting"]);
  assert.ok(rows[1].silentMs >= 60_000);
});

databaseTest("a command that no channel takes is withdrawn", async (db) => {
  const report = await awaitResult(db, await sendCommand(db, 1, { kind: "drain" }), 100);
  assert.equal(report.applied, false);
  assert.equal((await db`select from channel_commands`).length, 0);
});

databaseTest("a ticket ends with its account's sessions", async (db) => {
  await addChannel(db, 1);
  const id = await addCharacter(db, "Ana");
  const { ticket } = await join(db, id);
  await endAllSessions(db, id);
  assert.equal(await redeemTicket(db, ticket, 1), undefined);
});

databaseTest("a ticket says when the character's last channel died holding it", async (db) => {
  await addChannel(db, 1);
  await addChannel(db, 2);
  const id = await addCharacter(db, "Ana");
  const isUnsaved = async () => (await join(db, id)).unsaved ?? false;
  assert.equal(await isUnsaved(), false);
  await lease(db, id, 1);
  assert.equal(await isUnsaved(), false);
  await silence(db, 1);
  assert.equal(await isUnsaved(), true);
  await lease(db, id, 2);
  assert.equal(await isUnsaved(), false);
});

databaseTest("a lapsed place is lost, and the newcomer goes ahead", async (db) => {
  await addChannel(db, 1, { capacity: 1, players: 1 });
  const [away, newcomer] = await addCharacters(db, 2);
  await join(db, away);
  await join(db, newcomer);
  await db`update join_queue set asked_at = now() + case character_id
    when ${away} then interval '-1 hour' else interval '1 hour' end`;
  for (const _ of [1, 2]) assert.deepEqual(await join(db, away), { position: 2 });
});

/** Parties of three, whose channel has died. */
async function strand(db, count) {
  await addChannel(db, 1, { capacity: 3 * count });
  const ids = await addCharacters(db, 3 * count);
  for (const id of ids) await lease(db, id);
  const parties = Array.from({ length: count }, (_, n) => ids.slice(3 * n, 3 * n + 3));
  for (const party of parties) {
    const [{ id: group }] = await db`insert into groups (kind, leader_id) values ('party', ${
      party[0]
    }) returning id`;
    for (const id of party) await db`insert into group_members values (${id}, 'party', ${group})`;
  }
  await silence(db, 1);
  return parties;
}

databaseTest("a party that fits nowhere waits a while, and then takes single seats", async (db) => {
  const [[ana]] = await strand(db, 1);
  await addChannel(db, 2, { capacity: 2 });
  await db`update characters set saved_at = now()`;
  assert.deepEqual(await join(db, ana), { position: 1 });
  await db`update characters set saved_at = now() - interval '1 minute'`;
  assert.ok((await join(db, ana)).ticket);
});

bothEnginesTest("parties come back together from a dead channel, in a crowd", async (db) => {
  const parties = await strand(db, 4);
  const ids = parties.flat();
  for (const id of [2, 3]) await addChannel(db, id, { capacity: 6 });

  // Some ask beside a member of their party, and some long after it.
  const answers = new Map();
  for (const wave of [[0, 3, 6, 9, 1], [4, 7], [10, 2, 5, 8, 11]]) {
    const asking = wave.map(async (n) => answers.set(ids[n], await join(db, ids[n])));
    // These still ask for the dead channel.
    const late = [5, 8, 11].filter((n) => !wave.includes(n));
    await Promise.all([...asking, ...late.map((n) => join(db, ids[n], { channel: 1 }))]);
    assert.equal((await db`select from tickets`).length, ids.length);
  }
  const ports = parties.map((party) => [...new Set(party.map((id) => answers.get(id).url))]);
  assert.deepEqual(ports.map(String).sort(), [2, 2, 3, 3].map((n) => `ws://isle.test:900${n}/`));
  for (const [id, { url, ticket }] of answers) {
    assert.equal(await redeemTicket(db, ticket, new URL(url).port - 9000), id);
  }
  assert.deepEqual(await join(db, await addCharacter(db, "Late")), { position: 1 });
});
