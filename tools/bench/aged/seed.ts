/** Fills an empty realm as years of play would, in SQL. Its ledger balances. */

import { type Database, transaction } from "../../../platform/database/mod.ts";
import { DAY_SECONDS } from "../../../platform/operations/backup/back_up.ts";
import { levelStart, MAX_LEVEL } from "../../../shared/rules/mod.ts";

const ITEMS = ["coin", "hide", "jade"];
const TABLES = ["accounts", "sessions", "characters", "holdings", "ledger", "ignores"];
const STATE = {
  ...{ position: { x: 512.5, z: 512.5 }, hp: 100, mana: 50, goalProgress: 0, pvp: false },
  equipment: { weapon: { item: "training_blade", refine: 0 } },
};

/**
 * One account in 1,000 is a bot at the top level, one in 97 is banned, and one in ten has a session
 * and ignores somebody. Each holds three stacks. A character's ledger lines lie far apart.
 */
export async function seed(database: Database, accounts: number, linesEach: number): Promise<void> {
  const starts = Array.from({ length: MAX_LEVEL }, (_, index) => levelStart(index + 1));
  const ids = `generate_series(1, ${accounts}) id`;
  const items = `array['${ITEMS.join("','")}']`;
  await transaction(database, async (sql) => {
    // Building an index or checking a key once is many times quicker than doing so for each row.
    const rebuilds = await sql`
      select format('alter table %s drop constraint %I', conrelid::regclass, conname) as undo,
        format('alter table %s add constraint %I %s %s', conrelid::regclass, conname,
          pg_get_constraintdef(oid), case contype when 'f' then 'not valid' end) as redo,
        contype = 'f' as is_last
      from pg_constraint where contype in ('f', 'p', 'u') and
        (conrelid::regclass::text in ${sql(TABLES)} or confrelid::regclass::text in ${sql(TABLES)})
      union all
      select format('drop index %I', indexname), indexdef, false from pg_indexes
      where tablename in ${sql(TABLES)} and schemaname = 'public'
        and indexname not in (select conname from pg_constraint)
      order by is_last`;
    await sql.unsafe(`
      ${rebuilds.toReversed().map(({ undo }) => `${undo};`).join("")}
      alter table ledger disable trigger user;
      insert into accounts (id, name, name_key, name_skeleton, password_hash, is_bot, banned_until)
      overriding system value
      select id, 'Aged' || id, 'aged' || id, 'aged' || id, repeat(md5(id::text), 3), id % 1000 = 0,
        case when id % 97 = 0 then 'infinity'::timestamptz end from ${ids};
      alter table accounts alter id restart with ${accounts + 1};
      insert into characters (id, faction, level, experience, state)
      select id, 1 + id % 2, level,
        (array[${starts}])[level] + case when id % 1000 = 0 then 100 else id % 89 end,
        '${JSON.stringify(STATE)}'
      from ${ids}, lateral (select case when id % 1000 = 0 then ${MAX_LEVEL}
        else 1 + floor(${MAX_LEVEL} * (id % 1009 / 1009::float8) ^ 3)::integer end as level) levels;
      insert into sessions (token_hash, account_id, expires_at)
      select md5(id::text), id, now() + interval '20 days' from generate_series(10, ${accounts}, 10) id;
      insert into ignores select id, id - 1 from generate_series(10, ${accounts}, 10) id;
      insert into holdings
      select id, (${items})[place], 0, (${linesEach} + 3 - place) / 3
      from ${ids}, lateral (values (1), (2), (3)) places (place) order by id;
      insert into ledger (id, character_id, reason, item, refine, count) overriding system value
      select n + 1, 1 + n % ${accounts}, 'loot', (${items})[1 + n / ${accounts} % 3], 0, 1
      from (select generate_series(0, ${accounts * linesEach - 1}) as n) lines;
      alter table ledger alter id restart with ${accounts * linesEach + 1};
      insert into item_totals select item, count * ${accounts}, 0 from holdings where character_id = 1;
      alter table ledger enable trigger user;
      ${rebuilds.map(({ redo }) => `${redo};`).join("")}`);
  }, { timeoutSeconds: DAY_SECONDS });
  await database`vacuum analyze`;
  await database`checkpoint`;
}
