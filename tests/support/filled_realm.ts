/** A database with something in every table that a backup holds, and a way to compare two. */

import { deleteAccount } from "../../platform/accounts/mod.ts";
import { createInvite, spendInvite } from "../../platform/accounts/invites.ts";
import { recordSources } from "../../platform/accounts/sources.ts";
import { dropLease, writeBatch } from "../../platform/characters/mod.ts";
import { type Database, type Sql, transaction } from "../../platform/database/mod.ts";
import { ACTIONS } from "../../platform/goods/calls.ts";
import { KEPT_TABLES } from "../../platform/operations/backup/tables.ts";
import { recordAction, setBan, setMute, setSignupOpen } from "../../platform/operations/mod.ts";
import { writePacks } from "../../platform/packs/store.ts";
import { writeLogo } from "../../platform/realm/logo.ts";
import { writeSetting } from "../../platform/realm/mod.ts";
import { endSeason } from "../../platform/seasons/seasons.ts";
import { foundGuild } from "../../platform/social/guilds.ts";
import { acceptInvitation, invite } from "../../platform/social/invitations.ts";
import { fileReport, setIgnored } from "../../platform/social/mod.ts";
import { barSignups } from "../../platform/staff/bars.ts";
import { INVITATION_KINDS } from "../../shared/rules/mod.ts";
import { addCharacter, lease, operation, SOME_STATE } from "./characters.ts";
import { Dealings } from "./dealings.ts";

export const AWKWARD_TEXT = 'it\'s "quoted" \\ \n\t\u001b[31m\u202e\u009b 🌴 $1';

/** Ana, Zoë and 海海 remain. The newest account is deleted, so its id must never come back. */
export async function fillRealm(sql: Database): Promise<void> {
  const ids: number[] = [];
  const scores = [{ board: "renown", value: 5 }, { board: "daily", day: 9, value: 300 }] as const;
  for (const name of ["Ana", "Zoë", "海海", "Gone"]) {
    const character = await lease(sql, await addCharacter(sql, name));
    const operations = [{ ...operation(character, 1, { coin: 2_000_000_000, hide: 3 }), scores }];
    await writeBatch(sql, [{ ...character, operations, state: SOME_STATE, release: true }]);
    ids.push(character.characterId);
  }
  const [ana, zoe, umi, gone] = ids;
  // More than one page.
  await sql`
    insert into ledger (character_id, reason, item, refine, count)
    select ${ana}, 'loot', 'jade', 0, 1 - 2 * (n % 2) from generate_series(1, 5200) n`;
  await deleteAccount(sql, gone);
  await sql`insert into sessions values ('hash', ${ana}, now(), now() + interval '1 day')`;
  await setBan(sql, zoe, Infinity, AWKWARD_TEXT);
  await setMute(sql, umi, 3600);
  await setIgnored(sql, ana, zoe, true);
  const [host, guest] = [{ id: ana, name: "Ana" }, { id: umi, name: "海海" }];
  await sql`insert into charters values (${ana}, 1), (${zoe}, 1)`;
  await foundGuild(sql, host, { name: "Maré Alta", tag: "MARÉ" });
  for (const kind of INVITATION_KINDS) {
    await invite(sql, kind, ana, guest);
    await acceptInvitation(sql, kind, host, guest);
  }
  await invite(sql, "friend", zoe, guest);
  await deal(sql, ana, umi);
  await transaction(sql, (sql) => endSeason(sql, 1));
  await writePacks(sql, [{ name: "marsh", description: AWKWARD_TEXT }]);
  await recordSources(sql, { accountId: umi, sources: [{ kind: "address", value: "192.0.2.1" }] });
  await barSignups(sql, guest, { seconds: 3600 });
  await spendInvite(sql, (await createInvite(sql, host, { uses: 2 }))!.id, umi);
  await setSignupOpen(sql, false);
  await writeSetting(sql, "rules", AWKWARD_TEXT);
  await sql`
    insert into scheduled_events (name, starts, ends, time_zone, weekly, xp_rate)
    values ('Maré', '2027-01-08 18:00', '2027-01-11 00:00', 'America/Sao_Paulo', true, 1.5)`;
  await sql`
    insert into gifts (item, refine, count, last_character_id, expires_at)
    values ('jade', 0, 3, 0, now() + interval '1 day')`;
  await writeLogo(sql, { bytes: Uint8Array.from({ length: 256 }, (_, n) => n), extension: "png" });
  await recordAction(sql, "test", "stock", { text: AWKWARD_TEXT });
  const lines = [
    { at: "2026-01-01T10:00:00.000Z", scope: "nearby", from: "Zoë", to: "", text: AWKWARD_TEXT },
  ];
  await fileReport(sql, {
    channelId: 1,
    reporter: "Ana",
    subject: "Zoë",
    reason: AWKWARD_TEXT,
    lines,
  });
}

/** Leaves a letter, an open order, a past price and something in the guild's bank. */
async function deal(sql: Sql, ...ids: number[]): Promise<void> {
  const [seller, buyer] = [
    new Dealings(sql, await lease(sql, ids[0]), 1),
    new Dealings(sql, await lease(sql, ids[1]), 1),
  ];
  const hide = { item: "hide", refine: 0, count: 1 };
  await seller.spend(
    { hide: 2 },
    ACTIONS.placeOrder({ side: "sell", ...hide, count: 2, price: 40 }),
  );
  await buyer.spend({ coin: 40 }, ACTIONS.placeOrder({ side: "buy", ...hide, price: 40 }));
  await seller.spend({ hide: 1 }, ACTIONS.sendLetter(buyer.id, AWKWARD_TEXT));
  await buyer.spend({ hide: 2 }, ACTIONS.deposit("guild", { ...hide, count: 2 }));
  await buyer.call(ACTIONS.takeOut("guild", hide));
  for (const { lease } of [seller, buyer]) await dropLease(sql, lease);
}

/** Every lasting row as text, by table, the same on either database. */
export async function contentsOf(sql: Sql): Promise<Record<string, string[]>> {
  const contents: Record<string, string[]> = {};
  for (const { name, omit = [] } of [...KEPT_TABLES, { name: "item_totals" }]) {
    const rows = await sql`
      select (to_jsonb(t) - ${`{${omit.join()}}`}::text::text[])::text as row
      from ${sql(name)} t, set_config('timezone', 'UTC', true)`;
    contents[name] = rows.map(({ row }): string => row).sort();
  }
  return contents;
}
