import type { Faction } from "../../shared/entity.ts";
import { createCharacter } from "../characters/mod.ts";
import { type Database, type Sql, transaction } from "../database/mod.ts";
import { nameSkeleton } from "./lookalikes.ts";
import { assertName, nameKey, normaliseName } from "./names.ts";
import { SESSION_COOKIE, startSessions } from "./sessions.ts";

/** Small enough that a transaction doesn't hold up the embedded database's other clients. */
const BOTS_PER_TRANSACTION = 50;

export interface WantedBot {
  readonly name: string;
  readonly faction: Faction;
}

export interface BotAccount {
  readonly id: number;
  readonly name: string;
  /** A `Cookie` header that is signed in to the site. */
  readonly cookie: string;
}

async function ensureBatch(sql: Sql, bots: readonly WantedBot[]): Promise<BotAccount[]> {
  const rows = bots.map(({ name }, place) => ({
    place,
    name: normaliseName(name),
    key: nameKey(name),
    skeleton: nameSkeleton(name),
  }));
  const wanted = sql`
    jsonb_to_recordset(${sql.json(rows)}::jsonb)
      as wanted (place integer, name text, key text, skeleton text)`;
  const created = await sql<{ id: number; nameKey: string }[]>`
    insert into accounts (name, name_key, name_skeleton, is_bot)
    select name, key, skeleton, true from ${wanted}
    on conflict (name_key) do nothing
    returning id, name_key`;
  for (const account of created) {
    const { faction } = bots[rows.findIndex(({ key }) => key === account.nameKey)];
    await createCharacter(sql, account.id, faction);
  }
  const accounts = await sql<{ id: number; name: string }[]>`
    select id, accounts.name from ${wanted} join accounts on name_key = key
    where is_bot order by place`;
  const tokens = await startSessions(sql, accounts.map(({ id }) => id));
  return accounts.map((account, index) => ({
    ...account,
    cookie: `${SESSION_COOKIE}=${tokens[index]}`,
  }));
}

/**
 * Makes the bots that don't exist yet, with no password to hash, and signs all of them in. They
 * come back in the order given, less any whose name belongs to a person.
 */
export async function ensureBotAccounts(
  database: Database,
  bots: readonly WantedBot[],
): Promise<BotAccount[]> {
  for (const { name } of bots) assertName(name);
  const accounts: BotAccount[] = [];
  for (let first = 0; first < bots.length; first += BOTS_PER_TRANSACTION) {
    const batch = bots.slice(first, first + BOTS_PER_TRANSACTION);
    accounts.push(...await transaction(database, (sql) => ensureBatch(sql, batch)));
  }
  return accounts;
}
