import assert from "node:assert/strict";
import { addChannel } from "../../tests/support/characters.ts";
import { bothEnginesTest, databaseTest, openPools } from "../../tests/support/database.ts";
import { until } from "../../tests/support/wait.ts";
import { ensureBotAccounts } from "../accounts/mod.ts";
import { dropLease, takeLease } from "../characters/mod.ts";
import { connect, transaction } from "../database/mod.ts";
import { redeemTicket, requestJoin } from "./mod.ts";

const join = (db, characterId, more = {}, signal) =>
  requestJoin(db, { characterId, hostname: "isle.test", ...more }, signal);

async function addCrowd(db, length) {
  const wanted = Array.from({ length }, (_, n) => ({ name: `Player${n}`, faction: 1 }));
  return (await ensureBotAccounts(db, wanted)).map(({ id }) => id);
}

/** From a ticket to a lease, as a channel does it. */
async function enter(db, { url, ticket }) {
  const id = new URL(url).port - 9000;
  const characterId = await redeemTicket(db, ticket, id);
  return await until(async () => {
    const answer = await takeLease(db, characterId, { id, zone: "forest" });
    return answer !== "held" && answer;
  });
}

const leaseCounts = async (db) =>
  (await db`select count(*) from characters where channel_id is not null
    group by channel_id order by channel_id`).map(({ count }) => count);

const blocked = (db, count) =>
  until(async () =>
    (await db`select from pg_stat_activity
      where datname = current_database() and wait_event_type = 'Lock'`).length === count
  );

bothEnginesTest(
  "a rush through several sites fills every seat, and no more",
  async (db, { url }) => {
    const capacities = [25, 40, 7];
    for (const [index, capacity] of capacities.entries()) {
      await addChannel(db, index + 1, { capacity });
    }
    await using sites = openPools(url, 4);
    let waiting = await addCrowd(db, 150);
    const leases = [];
    // Each asks at another site each time, while those with tickets are on their way in.
    const askAll = async (turn) => {
      const left = await Promise.all(waiting.map(async (id) => {
        const answer = await join(sites[(id + turn) % 4], id, id % 5 ? {} : { channel: 3 });
        if (!answer.ticket) return [id];
        leases.push(await enter(db, answer));
        return [];
      }));
      waiting = left.flat();
    };
    for (let turn = 0; turn < 3 || leases.length < 72; turn++) {
      assert.ok(turn < 30, `only ${leases.length} got in`);
      await askAll(turn);
    }
    assert.deepEqual(await leaseCounts(db), capacities);

    // Seats that come free are known from the next heartbeat, and go to the head of the queue.
    const [{ characterId: first }] = await db`
      select character_id from join_queue where channel_id is null order by place limit 1`;
    const [{ id, epoch }] = await db`select id, epoch from characters where channel_id = 1 limit 1`;
    await dropLease(db, { characterId: id, epoch });
    await addChannel(db, 1, { capacity: 25 });
    await db`update join_queue set asked_at = now() + interval '1 hour'`;
    await askAll(0);
    assert.deepEqual([leases.length, leases.at(-1).characterId], [73, first]);
  },
);

databaseTest("of two sites that saw the same last seats, one gets them", async (db, { url }) => {
  await addChannel(db, 1, { capacity: 3 });
  const [early, ...ids] = await addCrowd(db, 5);
  await join(db, early);
  await using sites = openPools(url, 2);
  let answers;
  await transaction(db, async (sql) => {
    await sql`select from ticket_counts for update`;
    answers = Promise.all(ids.map((id) => join(sites[id % 2], id)));
    await blocked(db, 2);
  });
  assert.deepEqual((await answers).map(({ position }) => position ?? 0).sort(), [0, 0, 1, 2]);
  assert.equal((await db`select from tickets`).length, 3);
}, { engine: "postgres" });

databaseTest("a site is not sent back by others while there is room", async (db, { url }) => {
  await addChannel(db, 1, { capacity: 10 });
  const [early, ...ids] = await addCrowd(db, 5);
  await join(db, early);
  await using sites = openPools(url, 4);
  let answers;
  await transaction(db, async (sql) => {
    await sql`select from ticket_counts for update`;
    answers = Promise.all(ids.map((id, index) => join(sites[index], id)));
    await blocked(db, 4);
  });
  assert.ok((await answers).every(({ ticket }) => ticket));
  const [{ lastValue }] = await db`
    select last_value from pg_sequences where sequencename = 'join_queue_place_seq'`;
  assert.equal(lastValue, null, "nobody was ever queued");
}, { engine: "postgres" });

bothEnginesTest(
  "a crowd costs a few statements, and an abandoned request none",
  async (db, { url }) => {
    await addChannel(db, 1, { capacity: 100 });
    const [gone, ...ids] = await addCrowd(db, 101);
    const pool = connect(url);
    let statements = 0;
    pool.options.debug = () => statements++;
    const leaving = new AbortController();
    const abandoned = join(pool, gone, {}, leaving.signal);
    leaving.abort();
    const leases = await Promise.all(
      ids.map(async (id) => await enter(pool, await join(pool, id))),
    );
    await pool.end();
    assert.ok((await abandoned).position > 0);
    assert.deepEqual([leases.map(({ characterId }) => characterId), statements], [ids, 6]);
    assert.deepEqual([...await db`select from tickets union select from join_queue`], []);
  },
);

databaseTest("one locked character holds up nobody else's join", async (db) => {
  await addChannel(db, 1);
  const [stuck, other] = await addCrowd(db, 2);
  const channel = { id: 1, zone: "forest" };
  await transaction(db, async (sql) => {
    await sql`delete from accounts where id = ${stuck}`;
    const answers = await Promise.all([stuck, other].map((id) => join(db, id)));
    assert.deepEqual([answers[0], "ticket" in answers[1]], [{ position: 1 }, true]);
    const taken = await Promise.all([stuck, other].map((id) => takeLease(db, id, channel)));
    assert.deepEqual([taken[0], taken[1].characterId], ["held", other]);
  });
}, { engine: "postgres" });
