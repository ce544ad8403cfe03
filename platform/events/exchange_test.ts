import assert from "node:assert/strict";
import { addCharacter, lease } from "../../tests/support/characters.ts";
import { bothEnginesTest, databaseTest } from "../../tests/support/database.ts";
import { transaction } from "../database/mod.ts";
import { exchangeEvents, sweepEvents } from "./mod.ts";

function draft(text, address = { to: "realm" }, keepSeconds = 60) {
  return { key: text, senderId: 1, address, body: { kind: "line", text }, live: true, keepSeconds };
}

/** A channel's calls, each of which gives the texts that it fetched. */
async function reader(sql, channelId) {
  let cursor;
  const exchange = async (drafts = [], { lost } = {}) => {
    const incoming = await exchangeEvents(sql, channelId, cursor, { drafts, confirmed: [] });
    if (!lost) cursor = incoming;
    return incoming.events.map(({ body }) => body.text);
  };
  await exchange();
  return exchange;
}

databaseTest("an event whose commit is slow is fetched once, after later ones", async (db) => {
  const [here, there] = [await reader(db, 1), await reader(db, 2)];
  await transaction(db, async (sql) => {
    await exchangeEvents(sql, 3, undefined, { drafts: [draft("slow")], confirmed: [] });
    assert.deepEqual(await here([draft("quick")]), ["quick"]);
    assert.deepEqual([await there(), await there(), await here()], [["quick"], [], []]);
  });
  assert.deepEqual([await here(), await there(), await there()], [["slow"], ["slow"], []]);
}, { engine: "postgres" });

bothEnginesTest("an exchange whose answer was lost loses and doubles nothing", async (db) => {
  const [here, there] = [await reader(db, 1), await reader(db, 2)];
  await here([draft("zero")]);
  await there([draft("one")]);
  await here([draft("two")], { lost: true });
  assert.deepEqual(await here([draft("two"), draft("three")]), ["one", "two", "three"]);
  assert.deepEqual([await here(), await there()], [[], ["two", "three"]]);
});

bothEnginesTest(
  "a channel fetches only what concerns its players, until it expires",
  async (db) => {
    await lease(db, await addCharacter(db, "Ana"), 1);
    await lease(db, await addCharacter(db, "Bia"), 2);
    const [here, there] = [await reader(db, 1), await reader(db, 2)];
    const to = (...ids) => ({ to: "characters", ids });
    const drafts = [draft("Ana's", to(1), 0), draft("Bia's", to(2)), {
      ...draft("kept"),
      live: false,
    }];
    assert.deepEqual([await here(drafts), await there()], [["Ana's"], ["Bia's"]]);
    await sweepEvents(db);
    const left = await db`select key from realm_events order by id`;
    assert.deepEqual(left.map(({ key }) => key), ["Bia's", "kept"]);
  },
);
