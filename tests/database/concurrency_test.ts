import assert from "node:assert/strict";
import { spawnProgram } from "../../platform/process.ts";
import { bothEnginesTest } from "../support/database.ts";

bothEnginesTest("four processes run 800 transactions without mixing them", async (db, { url }) => {
  await db`create table purses as select id, 0 as coins from generate_series(0, 5) id`;
  await db`create table transfers (token text primary key)`;
  const statuses = await Promise.all(
    [1, 2, 3, 4].map((worker) =>
      spawnProgram("tests/database/transfer_worker.ts", {
        args: [String(worker), "200"],
        env: { DATABASE_URL: url },
        stopsWith: "nothing",
      }).status
    ),
  );
  assert.deepEqual(statuses.map(({ code }) => code), [0, 0, 0, 0]);

  // Every fifth transfer fails half-way, and must leave no trace.
  const committed = Array.from({ length: 200 }, (_, i) => i).filter((i) => i % 5 !== 0);
  const [{ count }] = await db`select count(*) from transfers`;
  const [{ received }] = await db`select sum(coins) as received from purses where id >= 3`;
  assert.equal(count, 4 * committed.length);
  assert.equal(received, 4 * committed.reduce((sum, coins) => sum + coins));
}, { migrated: false });
