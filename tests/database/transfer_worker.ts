/** Moves money about in transactions, checking that no other process's work shows in its own. */

import assert from "node:assert/strict";
import { databaseUrl } from "../../platform/config.ts";
import { connect, transaction } from "../../platform/database/mod.ts";

const [worker, transfers] = Deno.args.map(Number);
const database = connect(databaseUrl(), { queryTimeoutSeconds: 60 });
const REFUSED = "22012";

async function transfer(index: number): Promise<void> {
  const [low, high] = [index % 3, 3 + (index + worker) % 3];
  const token = `${worker}/${index}`;
  await transaction(database, async (sql) => {
    await sql`update purses set coins = coins - ${index} where id = ${low}`;
    const [echo] = await sql`insert into transfers values (${token}) returning token`;
    assert.equal(echo.token, token);
    await sql`select 1 / ${index % 5}::int`;
    await sql`update purses set coins = coins + ${index} where id = ${high}`;
  }).catch((error) => assert.equal(error.code, REFUSED, error));
  const [{ total, mine }] =
    await database`select sum(coins) as total, ${token} as mine from purses`;
  assert.deepEqual([total, mine], [0, token]);
}

await Promise.all([0, 1].map(async (lane) => {
  for (let index = lane; index < transfers; index += 2) await transfer(index);
}));
await database.end();
