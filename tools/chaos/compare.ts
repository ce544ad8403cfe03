/** Once a realm has stopped: compares what its players were told with all that the database holds. */

import {
  checkLedger,
  itemTotals,
  readHoldings,
  readLedger,
} from "../../platform/characters/mod.ts";
import type { Sql } from "../../platform/database/mod.ts";
import { parcelTotals } from "../../platform/goods/parcels.ts";
import { countTransfers } from "../../platform/goods/trace.ts";
import {
  BANK_SLOTS,
  MAILBOX_SIZE,
  MAX_ORDERS,
  PARTY_SIZE,
  pieceKey,
  type Stack,
} from "../../shared/rules/mod.ts";
import { checkCharacter, type Finding, type StoredCharacter } from "./check.ts";
import { type ClientLog, sumOf, termsOf } from "./client_log.ts";

export interface Witness {
  readonly id: number;
  readonly name: string;
  readonly log: ClientLog;
}

export interface Comparison {
  readonly acknowledged: number;
  readonly unheard: number;
  /** Parcels that changed hands. */
  readonly transfers: number;
  readonly lost: number;
  readonly duplicated: number;
  /** Each loss and duplicate in words, and each rule of the stored data that is broken. */
  readonly problems: readonly string[];
}

/** Each query finds the rows that break its rule. */
const RULES: Readonly<Record<string, string>> = {
  "a parcel has no owner": `select * from parcels where case place
    when 'guild' then not exists (select from groups where id = owner_id)
    when 'letter' then not exists (select from letters where (id, recipient_id) = (number, owner_id))
    when 'order' then not exists (select from orders where (id, character_id) = (number, owner_id))
    else not exists (select from characters where id = owner_id) end`,
  "an order's parcel is not what it offers": `select * from orders o where not exists (
    select from contents((character_id, 'order', id)) p where case side
      when 'sell' then (p.item, p.refine, p.count) = (o.item, o.refine, remaining)
      else (p.item, p.count) = ('coin', remaining::bigint * price) end)`,
  "two orders should have met": `select * from offers sell join offers buy using (item, refine)
    where (sell.side, buy.side) = ('sell', 'buy') and sell.rank <= -buy.rank`,
  "the offers are not the orders' sums": `select * from offers full join (
      select item, refine, side, offer_rank(side, price) as rank, sum(remaining) from orders group by 1, 2, 3, 4
    ) summed using (item, refine, side, rank) where count is distinct from sum`,
  "the market made a coin":
    "select * from ledger where reason like 'market%' and transfer_id is null and count > 0",
  "a limit was passed": `
    select character_id from orders group by 1 having count(*) > ${MAX_ORDERS}
    union all select recipient_id from letters group by 1 having count(*) > ${MAILBOX_SIZE}
    union all select group_id from group_members where kind = 'party' group by 1 having count(*) > ${PARTY_SIZE}
    union all select owner_id from parcels where place in ('bank', 'guild') and item <> 'coin'
      group by owner_id, place having count(*) > ${BANK_SLOTS}`,
  "a group's leader is no member": `select * from groups
    where not exists (select from group_members where (group_id, character_id) = (id, leader_id))`,
};

export async function compareRecords(sql: Sql, witnesses: readonly Witness[]): Promise<Comparison> {
  const findings: Finding[] = [];
  let [acknowledged, unheard] = [0, 0];
  for (const { id, name, log } of witnesses) {
    const stored = await readStored(sql, id);
    // A deleted character counts in the totals.
    if (stored === undefined) continue;
    const result = checkCharacter(log, stored);
    acknowledged += result.acknowledged;
    unheard += result.unheard;
    findings.push(
      ...result.findings.map(({ kind, detail }) => ({ kind, detail: `${name}: ${detail}` })),
    );
  }
  findings.push(
    ...await checkBooks(sql),
    ...await checkTotals(sql),
    ...await checkTrades(sql, witnesses),
  );
  const problems = findings.map(({ kind, detail }) => `${kind}: ${detail}`);
  for (const [rule, query] of Object.entries(RULES)) {
    for (const row of await sql.unsafe(query)) problems.push(`${rule}: ${JSON.stringify(row)}`);
  }
  const count = (wanted: Finding["kind"]): number =>
    findings.filter(({ kind }) => kind === wanted).length;
  const transfers = await countTransfers(sql);
  return {
    acknowledged,
    unheard,
    transfers,
    lost: count("lost"),
    duplicated: count("duplicated"),
    problems,
  };
}

export async function readStored(sql: Sql, id: number): Promise<StoredCharacter | undefined> {
  const [row] = await sql`select level, goal from characters where id = ${id}`;
  if (row === undefined) return undefined;
  const { level, goal } = row;
  return { level, goal, ledger: await readLedger(sql, id), holdings: await readHoldings(sql, id) };
}

function finding(excess: number, detail: string): Finding {
  return { kind: excess > 0 ? "duplicated" : "lost", detail };
}

/** What `ledger check` finds beyond bags, which `checkCharacter` has covered. */
async function checkBooks(sql: Sql): Promise<Finding[]> {
  const { imbalances } = await checkLedger(sql);
  return imbalances.filter(({ place }) => place).map((row) => {
    const { place, id = row.characterId, held, booked } = row;
    const excess = place === "transfer" ? booked : held - booked;
    return finding(excess, `${place} ${id} has ${held} ${pieceKey(row)}, and the ledger ${booked}`);
  });
}

/** Checks that the items made, less those destroyed, equal those in bags and parcels. */
async function checkTotals(sql: Sql): Promise<Finding[]> {
  const held = await sql`select item, sum(count)::bigint as count from holdings group by item`;
  const excesses = sumOf([
    ...held.map(({ item, count }) => [item, count] as const),
    ...Object.entries(await parcelTotals(sql)),
    ...(await itemTotals(sql)).map(({ item, made, destroyed }) =>
      [item, destroyed - made] as const
    ),
  ]);
  return Object.entries(excesses).map(([item, excess]) =>
    finding(excess, `the ${item} held and the realm's totals differ by ${excess}`)
  );
}

/** Each stored trade is one that both sides confirmed, and each that a side was told of is stored. */
async function checkTrades(sql: Sql, witnesses: readonly Witness[]): Promise<Finding[]> {
  const lines = await sql<(Stack & { transferId: number; characterId: number; otherId: number })[]>`
    select transfer_id, character_id, other_id, item, refine, count from ledger
    where reason = 'trade' order by id`;
  return witnesses.flatMap(({ id, name, log }) => {
    const own = lines.filter(({ characterId }) => characterId === id);
    const trades = [...Map.groupBy(own, ({ transferId }) => transferId).values()];
    const confirmed = new Set(log.confirmed.keys());
    const findings = trades.flatMap((legs) => {
      const partner = witnesses.find((other) => other.id === legs[0].otherId)!.name;
      const given = legs.filter(({ count }) => count < 0).map((leg) => ({
        ...leg,
        count: -leg.count,
      }));
      const terms = termsOf(partner, given, legs.filter(({ count }) => count > 0));
      const match = confirmed.values().find((key) => log.confirmed.get(key) === terms);
      return confirmed.delete(match!)
        ? []
        : finding(1, `${name} never confirmed the trade ${terms}`);
    });
    if (log.swaps <= trades.length) return findings;
    return [
      ...findings,
      finding(-1, `${name} was told of ${log.swaps} trades, and has ${trades.length}`),
    ];
  });
}
