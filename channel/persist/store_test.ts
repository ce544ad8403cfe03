import assert from "node:assert/strict";
import { deleteAccount } from "../../platform/accounts/mod.ts";
import {
  awaitResult,
  listChannels,
  requestJoin,
  sendCommand,
} from "../../platform/channels/mod.ts";
import { channelOf, checkLedger } from "../../platform/characters/mod.ts";
import { connect, transaction } from "../../platform/database/mod.ts";
import { setMaintenance } from "../../platform/operations/mod.ts";
import {
  addCharacter,
  held,
  lease,
  operation,
  silentLog,
  SOME_STATE,
} from "../../tests/support/characters.ts";
import { bothEnginesTest, databaseTest } from "../../tests/support/database.ts";
import { startRelay } from "../../tests/support/relay.ts";
import { sleep, until } from "../../tests/support/wait.ts";
import { openStore } from "./mod.ts";

/** A store on its own pool, with the least of a world around it. */
async function openChannel(url, { stubborn = false, takeoverMs = 60_000, ...pool } = {}) {
  const database = connect(url, { program: "channel", ...pool });
  const live = new Map();
  const heard = { committed: [], evicted: [], commands: [] };
  const leave = (id, state = SOME_STATE) => {
    const character = live.get(id);
    live.delete(id);
    return character && store.release({ ...character, state });
  };
  const commit = (id, counts) => {
    const character = live.get(id);
    store.commit(operation(character, ++character.lastOperation, counts));
  };
  const store = await openStore({
    database,
    log: silentLog,
    takeoverMs,
    identity: { zone: "forest", seed: 7, port: 9000, url: null, portraitUrl: null, capacity: 200 },
    health: () => ({
      ...{ state: "open", players: live.size, mobs: 0 },
      ...{ tickP50Ms: 1, tickP99Ms: 2, bytesPerPlayerSecond: 0 },
    }),
    listener: {
      committed: (_id, sequence) => heard.committed.push(sequence),
      evicted: (id) => live.delete(id) && heard.evicted.push(id),
      wanted: (id) => stubborn || leave(id),
      command(command) {
        heard.commands.push(command);
        if (command.kind === "give") commit(command.characterId, { [command.item]: command.count });
        if (command.kind === "spawn_boss") throw new Error("no boss here");
        return { applied: true };
      },
    },
  });
  await until(async () =>
    (await listChannels(database)).some((row) => (
      row.id === store.id && row.state === "open"
    ))
  );
  return {
    ...{ store, live, heard, leave, commit },
    async join(id) {
      const answer = await store.acquire(id);
      if (typeof answer === "object") live.set(id, { ...answer });
      return answer;
    },
    async [Symbol.asyncDispose]() {
      await store.close();
      await database.end({ timeout: 0 });
    },
  };
}

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Holds a lock that stalls every write to the ledger, until the returned function is called. */
async function stallSaves(db) {
  const [locked, freed] = [Promise.withResolvers(), Promise.withResolvers()];
  const done = transaction(db, async (sql) => {
    await sql`lock table ledger`;
    locked.resolve();
    await freed.promise;
  }, { timeoutSeconds: 120 });
  await locked.promise;
  return () => (freed.resolve(), done);
}

const stalledBackend = (db) =>
  until(async () => {
    const [row] = await db`select pid from pg_stat_activity
      where datname = current_database() and wait_event_type = 'Lock'`;
    return row?.pid;
  });

bothEnginesTest(
  "a hundred players go from ticket to saved, in few batches",
  async (db, { url }) => {
    await using channel = await openChannel(url);
    const ids = await transaction(db, async (sql) => {
      const made = [];
      for (const number of upTo(100)) made.push(await addCharacter(sql, `Player${number}`));
      return made;
    });
    const { ticket } = await requestJoin(db, { characterId: ids[0], hostname: "isle.test" });
    assert.equal(await channel.store.redeem(ticket), ids[0]);
    assert.equal(await channel.store.redeem(ticket), undefined);
    await Promise.all(ids.map(channel.join));

    for (const _ of upTo(20)) for (const id of ids) channel.commit(id, { coin: 3, hide: 1 });
    await Promise.all(ids.map((id) => channel.leave(id)));
    assert.equal(channel.heard.committed.length, 2000);
    assert.deepEqual(await held(db, ids[99]), { coin: 60, hide: 20 });
    assert.deepEqual(await checkLedger(db), { lines: 4000, imbalances: [] });
    assert.ok((await db`select distinct xmin::text from ledger`).length <= 2);
  },
);

bothEnginesTest(
  "joins racing across channels leave one live, and nothing doubled",
  async (db, { url }) => {
    await using a = await openChannel(url);
    await using b = await openChannel(url);
    await using c = await openChannel(url);
    const id = await addCharacter(db, "Ana");
    const liveCount = () => [a, b, c].filter(({ live }) => live.has(id)).length;
    let turns = 0;
    await Promise.all([a, b, c].map(async (channel) => {
      for (const _ of upTo(2)) {
        const { holdings } = await channel.join(id);
        assert.equal(liveCount(), 1);
        assert.equal(holdings[0]?.count ?? 0, turns++, "each sees all that the last one did");
        channel.commit(id, { coin: 1 });
      }
    }));
    await Promise.all([a, b, c].map((channel) => channel.leave(id)));
    assert.deepEqual(await held(db, id), { coin: 6 });
  },
);

databaseTest(
  "logging in again waits for a slow save, so what was spent stays spent",
  async (db, { url }) => {
    await using first = await openChannel(url);
    await using second = await openChannel(url);
    const id = await addCharacter(db, "Ana");
    for (const next of [first, second]) {
      if (!first.live.has(id)) await first.join(id);
      const before = first.heard.committed.length;
      first.commit(id, { potion: 1 });
      await until(() => first.heard.committed.length > before);

      const resume = await stallSaves(db);
      first.commit(id, { potion: -1 });
      first.leave(id);
      await stalledBackend(db);
      const again = next.join(id);
      assert.equal(await Promise.race([again, sleep(400, "waiting")]), "waiting");
      await resume();
      assert.deepEqual((await again).holdings, []);
    }
  },
  { engine: "postgres" },
);

databaseTest(
  "a backend killed in the middle of a save loses and doubles nothing",
  async (db, { url }) => {
    await using channel = await openChannel(url);
    const id = await addCharacter(db, "Ana");
    await channel.join(id);
    const resume = await stallSaves(db);
    channel.commit(id, { coin: 5, hide: 1 });
    await db`select pg_terminate_backend(${await stalledBackend(db)})`;
    assert.deepEqual([await held(db, id), channel.heard.committed], [{}, []]);
    await resume();
    await channel.leave(id);
    assert.deepEqual([await held(db, id), channel.heard.committed], [{ coin: 5, hide: 1 }, [1]]);
  },
  { engine: "postgres" },
);

databaseTest(
  "a save whose answer is lost is recognised when it is retried",
  async (db, { url }) => {
    using relay = startRelay(url);
    await using channel = await openChannel(relay.url);
    const id = await addCharacter(db, "Ana");
    await channel.join(id);
    // Stalled on a row, the statement is already running, and commits with nobody listening.
    await db`insert into item_totals values ('coin', 0, 0)`;
    await transaction(db, async (sql) => {
      await sql`select from item_totals for update`;
      channel.commit(id, { coin: 5 });
      await stalledBackend(db);
      relay.freeze();
    });
    await until(async () => (await held(db, id)).coin === 5);
    assert.deepEqual(channel.heard.committed, []);
    relay.cut();
    relay.restore();
    await channel.leave(id);
    assert.deepEqual([await held(db, id), channel.heard.committed], [{ coin: 5 }, [1]]);
  },
  { engine: "postgres" },
);

bothEnginesTest(
  "connections cut at any moment change no total and evict nobody",
  async (db, { url }) => {
    using relay = startRelay(url);
    await using channel = await openChannel(relay.url);
    const id = await addCharacter(db, "Ana");
    await channel.join(id);
    for (const round of upTo(60)) {
      channel.commit(id, round % 3 === 0 ? { coin: -3, hide: 1 } : { coin: 2 });
      await sleep(round * 7 % 40);
      if (round % 12 === 0) {
        relay.cut();
        relay.restore();
      }
    }
    await channel.leave(id);
    assert.deepEqual([channel.heard.committed, channel.heard.evicted], [upTo(60), []]);
    assert.deepEqual(await held(db, id), { coin: 20, hide: 20 });
    assert.deepEqual((await checkLedger(db)).imbalances, []);
  },
);

databaseTest("in an outage work waits, up to a limit, and everybody stays", async (db, { url }) => {
  using relay = startRelay(url);
  await using channel = await openChannel(relay.url, { queryTimeoutSeconds: 3 });
  const [ana, bia] = [await addCharacter(db, "Ana"), await addCharacter(db, "Bia")];
  await channel.join(ana);
  relay.cut();
  await db`delete from channels`;
  while (!channel.store.congested) channel.commit(ana, { coin: 1 });
  assert.equal(await channel.join(bia), "unavailable");

  relay.restore();
  await until(async () => !channel.store.congested && await channelOf(db, ana));
  assert.deepEqual([await held(db, ana), channel.heard.evicted], [{ coin: 5000 }, []]);

  relay.cut();
  const left = channel.leave(ana);
  assert.equal(await channel.store.close(100), false);
  await left;
});

databaseTest("a holder that won't let go keeps the character", async (db, { url }) => {
  await using holder = await openChannel(url, { stubborn: true, takeoverMs: 200 });
  await using other = await openChannel(url, { takeoverMs: 200 });
  const id = await addCharacter(db, "Ana");
  await holder.join(id);
  assert.deepEqual([await other.join(id), await holder.join(id)], ["held", "held"]);
});

databaseTest("a login that is abandoned stops waiting for the holder", async (db, { url }) => {
  await using holder = await openChannel(url, { stubborn: true });
  await using other = await openChannel(url);
  const id = await addCharacter(db, "Ana");
  await holder.join(id);
  const leaving = new AbortController();
  const answer = other.store.acquire(id, leaving.signal);
  await until(async () => (await db`select from characters where wanted`).length);
  leaving.abort();
  assert.equal(await answer, "unavailable");
});

databaseTest("a character that is taken, deleted or overspent is evicted", async (db, { url }) => {
  await using channel = await openChannel(url);
  const ids = [];
  for (const name of ["Taken", "Deleted", "Spender", "Stays"]) {
    ids.push(await addCharacter(db, name));
  }
  await Promise.all(ids.map(channel.join));
  await db`update characters set epoch = epoch + 1, channel_id = 99 where id = ${ids[0]}`;
  await deleteAccount(db, ids[1]);
  channel.commit(ids[2], { coin: -1 });
  await until(() => channel.heard.evicted.length === 3);
  assert.deepEqual([[...channel.live.keys()], channel.heard.committed], [[ids[3]], []]);
});

databaseTest("a lease that the channel doesn't know it has is let go", async (db, { url }) => {
  await using channel = await openChannel(url);
  const id = await addCharacter(db, "Ana");
  await lease(db, id, channel.store.id);
  await until(async () => await channelOf(db, id) === undefined);
});

databaseTest(
  "closing writes what waits, frees the characters and removes the row",
  async (db, { url }) => {
    await using channel = await openChannel(url);
    const id = await addCharacter(db, "Ana");
    channel.store.save({ ...await channel.join(id), state: SOME_STATE });
    channel.commit(id, { coin: 2 });
    assert.equal(await channel.store.close(), true);
    assert.deepEqual(await listChannels(db), []);
    const { state, holdings } = await lease(db, id, 99);
    assert.deepEqual([state, holdings[0].count], [SOME_STATE, 2]);
  },
);

databaseTest("commands are answered, and bans and maintenance need none", async (db, { url }) => {
  await using channel = await openChannel(url);
  const characterId = await addCharacter(db, "Ana");
  await channel.join(characterId);
  const ask = async (command) =>
    await awaitResult(db, await sendCommand(db, channel.store.id, command), 60_000);
  const gift = { kind: "give", characterId, item: "jade", refine: 0, count: 2 };
  assert.deepEqual(await ask(gift), { applied: true });
  assert.deepEqual(await held(db, characterId), { jade: 2 });
  assert.deepEqual(await ask({ kind: "spawn_boss" }), { applied: false, detail: "no boss here" });
  assert.equal((await ask({ kind: "from_the_future" })).applied, false);

  const heard = (test) => until(() => channel.heard.commands.some(test));
  await db`update accounts set banned_until = 'infinity'`;
  await heard(({ kind, reason }) => kind === "kick" && reason === "banned");
  await setMaintenance(db, 3000);
  await ask({ kind: "drain" });
  await setMaintenance(db, 299);
  await heard(({ kind, seconds }) => kind === "maintenance" && seconds === 300);
  await setMaintenance(db, 0);
  await heard(({ kind, seconds }) => kind === "maintenance" && seconds === 0);
});
