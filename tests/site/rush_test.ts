import assert from "node:assert/strict";
import { siteTickets } from "../../client/net/mod.ts";
import { ensureBotAccounts } from "../../platform/accounts/mod.ts";
import { writeBatch } from "../../platform/characters/mod.ts";
import { transaction } from "../../platform/database/mod.ts";
import { IN_FLIGHT, InFlightLimit } from "../../web/in_flight.ts";
import { addChannel, lease, operation } from "../support/characters.ts";
import { databaseTest } from "../support/database.ts";
import { until } from "../support/wait.ts";
import { serveSite } from "./site.ts";

databaseTest(
  "while joins are stuck they are told to queue, and all else goes on",
  async (db, { url }) => {
    await using site = await serveSite(url);
    await addChannel(db, 1, { capacity: 100 });
    const wanted = Array.from({ length: 42 }, (_, n) => ({ name: `Player${n}`, faction: 1 }));
    const [player, first, ...crowd] = await ensureBotAccounts(db, wanted);
    const join = ({ cookie }) => siteTickets(site.url, cookie)(undefined);
    await join(player);
    const character = await lease(db, player.id);
    const stuckStatements = async () =>
      (await db`select from pg_stat_activity
        where datname = current_database() and wait_event_type = 'Lock'`).length;

    await transaction(db, async (sql) => {
      await sql`select from ticket_counts for update`;
      const stuck = join(first);
      await until(stuckStatements);
      const answers = Promise.all([stuck, ...crowd.map(join)]);

      for (const path of ["/healthz", "/", "/account", "/api/channels"]) {
        assert.equal((await site.visitor().get(path, { cookie: player.cookie })).status, 200);
      }
      const operations = [operation(character, 1, { coin: 1 })];
      assert.deepEqual(await writeBatch(db, [{ ...character, operations }]), [{ kind: "written" }]);
      await addChannel(db, 1, { capacity: 100 });

      assert.ok((await answers).every(({ position }) => position > 0));
      assert.equal(await stuckStatements(), 1);
    }, { timeoutSeconds: 120 });

    // Those who were told to queue left no work behind.
    await until(async () => (await join(first)).ticket);
    const holders = await db`select character_id from tickets`;
    assert.ok(holders.every(({ characterId }) => [player.id, first.id].includes(characterId)));
    await Promise.all(crowd.map((account) => until(async () => (await join(account)).ticket)));
  },
  { engine: "postgres" },
);

Deno.test("joins can't use up the places for pages", () => {
  const inFlight = new InFlightLimit();
  for (let n = 0; n < IN_FLIGHT.inAll; n++) assert.ok(inFlight.enter(`net${n % 8}`, "joins"));
  assert.equal(inFlight.enter(undefined, "joins"), undefined);
  assert.ok(inFlight.enter("net0", "pages"));
});
