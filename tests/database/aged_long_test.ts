/** What runs for every page, join, save and heartbeat reads few rows, however many the realm has. */

import assert from "node:assert/strict";
import * as accounts from "../../platform/accounts/mod.ts";
import * as channels from "../../platform/channels/mod.ts";
import * as characters from "../../platform/characters/mod.ts";
import { transaction } from "../../platform/database/mod.ts";
import * as events from "../../platform/events/mod.ts";
import * as operations from "../../platform/operations/mod.ts";
import * as boards from "../../platform/seasons/boards.ts";
import { readWinners } from "../../platform/seasons/titles.ts";
import * as finder from "../../platform/social/finder.ts";
import { dropOfflinePartyMembers } from "../../platform/social/groups.ts";
import * as guilds from "../../platform/social/guild_records.ts";
import { readEvidence } from "../../platform/social/reports.ts";
import * as social from "../../platform/social/mod.ts";
import { seed } from "../../tools/bench/aged/seed.ts";
import { addChannel, lease, operation } from "../support/characters.ts";
import { bothEnginesTest } from "../support/database.ts";

const ACCOUNTS = 20_000;
const ONLINE = 200;
/** Fewer than any table that grows with the accounts has. */
const MAX_ROWS = 1500;

const USES = {
  leaderboard: (sql) => characters.leaderboard(sql, 100),
  tiers: (sql) => boards.readBoard(sql, "tier", 2),
  times: (sql) => boards.readTimes(sql, 2, 3, 20),
  daysWon: (sql) => boards.readBoard(sql, "daily", 2),
  pastGuilds: (sql) => boards.readGuildBoard(sql, 1, true),
  winners: (sql) => readWinners(sql, "tier", 2, 10),
  async finder(sql) {
    await sql`update characters set level = 9 where id in (1, 101)`;
    for (const id of [1, 101]) await finder.startSeeking(sql, id);
    await finder.matchSeekers(sql);
    await finder.dropSeekers(sql);
    await finder.stopPartySeeking(sql, 1);
  },
  summary: (sql) => characters.readCharacterSummary(sql, 7),
  directory: (sql) => channels.directory(sql, "localhost"),
  totals: (sql) => characters.itemTotals(sql),
  login: (sql) => accounts.findAccount(sql, "Aged7"),
  signup: (sql) => accounts.createAccount(sql, { name: "Newcomer", passwordHash: "-", faction: 1 }),
  async session(sql) {
    await accounts.findSession(sql, (await accounts.startSessions(sql, [7]))[0]);
  },
  sweep: (sql) => accounts.deleteExpiredSessions(sql),
  deletion: (sql) => accounts.deleteAccount(sql, 9),
  join: (sql) => channels.requestJoin(sql, { characterId: 7, hostname: "localhost" }),
  async save(sql) {
    const held = await lease(sql, 7);
    const scored = { ...operation(held, 1, { hide: -1 }), scores: [{ board: "tier", value: 9 }] };
    await characters.writeBatch(sql, [{ ...held, operations: [scored] }]);
  },
  heartbeat: (sql) => addChannel(sql, 1),
  async events(sql) {
    const drafts = [{ to: "name", nameKeys: ["aged101"] }, { to: "guild" }].map((address) => (
      { key: address.to, senderId: 1, address, body: {}, live: true, keepSeconds: 1 }
    ));
    const cursor = await events.exchangeEvents(sql, 1, undefined, { drafts: [], confirmed: [] });
    await events.exchangeEvents(sql, 1, cursor, { drafts, confirmed: [5] });
    await events.readRecentEvents(sql, [1, 101], cursor);
    await events.sweepEvents(sql);
  },
  profiles: (sql) => social.readProfiles(sql, [1, 10, 101]),
  parties: (sql) => dropOfflinePartyMembers(sql),
  guilds: (sql) => guilds.listGuilds(sql, 51),
  olderGuilds: (sql) => guilds.listGuilds(sql, 51, 300),
  guild: async (sql) => guilds.listGuildMembers(sql, (await guilds.findGuild(sql, "771")).id),
  disbanding: (sql) => guilds.disbandGuild(sql, 7),
  evidence: (sql) => readEvidence(sql, 1, 10),
  who: (sql) => social.readWho(sql, 50),
  person: (sql) => social.findPerson(sql, "Aged7"),
  online: (sql) => characters.listOnline(sql, 50),
  newest: (sql) => operations.listAccounts(sql, { withBots: false, limit: 50 }),
  account: (sql) => operations.listAccounts(sql, { id: 7, withBots: true, limit: 1 }),
  banned: (sql) => operations.listAccounts(sql, { bannedOnly: true, withBots: false, limit: 50 }),
};

async function rowsRead(sql) {
  const [{ rows }] = await sql`
    select sum(seq_tup_read + coalesce(idx_tup_fetch, 0))::bigint as rows
    from pg_stat_xact_user_tables`;
  return rows;
}

bothEnginesTest("no everyday statement reads a whole table of an old realm", async (db) => {
  await seed(db, ACCOUNTS, 3);
  await db.unsafe(`
    insert into friendships select id, ${ACCOUNTS + 1} - id from characters;
    insert into groups (kind, leader_id, tag_key)
      select 'guild', id, translate(id::text, '10', 'lo') from characters where id % 10 = 1;
    insert into group_members select id, 'guild', (id + 9) / 10 from characters;
    insert into invitations
      select id, 'friend', id - 1, null, now() + interval '1 day' from characters where id > 18000;
    insert into ignores select id, id - 1 from characters where id > 18000 on conflict do nothing;
    insert into seasons values (1);
    insert into scores select id, 2, 'tier', 0, id % 9 from characters where id % 4 = 0;
    insert into scores select id, 2, 'daily', id % 3 + 1, id from characters where id % 4 = 0;
    insert into guild_standings select 1, id, id, 1 from groups where id <= 100;
    insert into titles select id, 1, 'tier' from characters where id > 18000;
    truncate realm_events;
    insert into realm_events (xact, sender_id, at, body)
      select (id % 500)::text::xid8, id, now() - interval '1 hour', '{"kind": "line"}' from characters;
    analyze`);
  await addChannel(db, 1, { capacity: 2 * ONLINE });
  await db`update characters set channel_id = 1 where id % ${ACCOUNTS / ONLINE} = 1`;
  const costly = [];
  // The planner's statistics may be from before the players came, or from after.
  for (const statistics of ["stale", "fresh"]) {
    for (const [name, use] of Object.entries(USES)) {
      const undone = new Error("undone");
      await assert.rejects(
        transaction(db, async (sql) => {
          const before = await rowsRead(sql);
          await use(sql);
          const rows = await rowsRead(sql) - before;
          if (rows > MAX_ROWS) costly.push(`${name}, with ${statistics} statistics: ${rows} rows`);
          throw undone;
        }),
        undone,
      );
    }
    await db`analyze`;
  }
  assert.deepEqual(costly, []);
});
