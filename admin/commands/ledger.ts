import { findAccount } from "../../platform/accounts/mod.ts";
import { checkLedger, type Imbalance, itemTotals } from "../../platform/characters/mod.ts";
import { type Command, integer, Option } from "../../platform/cli.ts";
import { parcelTotals } from "../../platform/goods/parcels.ts";
import { type Owner, traceItem } from "../../platform/goods/trace.ts";
import { MAX_REFINE, pieceKey, type Stack } from "../../shared/rules/mod.ts";
import { type CommandContext, withContext } from "../context.ts";
import { table } from "../terminal.ts";
import { checkItem, duration, limitOption } from "../values.ts";

export function addLedger(program: Command): void {
  const ledger = program.command("ledger").description("the record of every item and coin");
  ledger.command("check").description("compare the ledger with what bags and parcels hold")
    .action(withContext(check));
  ledger.command("totals").description("how many of each item were made and destroyed")
    .action(withContext(totals));
  ledger.command("trace").description("how an item has passed from player to player, oldest first")
    .argument("<ITEM>", "its key, with or without a refinement, as in jade_blade+3")
    .option("--refine <N>", "only with this refinement", integer(0, MAX_REFINE))
    .option(
      "--from <NAME>",
      "only what left this player, and where it went from there; an id for a deleted one",
    )
    .addOption(
      new Option("--since <TIME>", "how far back").argParser(duration).default(7 * 86_400, "7d"),
    )
    .addOption(limitOption(100)).action(withContext(trace));
}

function whereIs({ characterId, place, id }: Imbalance): string {
  return id === undefined ? `${place ?? "bag"} of character ${characterId}` : `${place} ${id}`;
}

async function check({ database, terminal }: CommandContext): Promise<void> {
  const { lines, imbalances } = await terminal.withProgress(
    "checking",
    (advance) => checkLedger(database, advance),
  );
  terminal.show(
    { balanced: imbalances.length === 0, lines, imbalances },
    ...table(imbalances, {
      "where": whereIs,
      "item": pieceKey,
      "held": (row) => row.held,
      "in the ledger": (row) => row.booked,
    }, `The ledger balances, over ${lines} lines.`),
  );
  if (imbalances.length > 0) terminal.fail(`${imbalances.length} stack(s) differ from the ledger`);
}

async function totals({ database, terminal }: CommandContext): Promise<void> {
  const inParcels = await parcelTotals(database);
  const rows = (await itemTotals(database)).map((row) => ({
    ...row,
    inParcels: inParcels[row.item] ?? 0,
  }));
  terminal.show(
    rows,
    ...table(rows, {
      "item": (row) => row.item,
      "made": (row) => row.made,
      "destroyed": (row) => row.destroyed,
      "held": (row) => row.made - row.destroyed,
      "of it, in parcels": (row) => row.inParcels,
    }, "The ledger is empty."),
  );
}

/** A name comes first. An id may be given alone, or as a trace prints it. */
async function characterId(context: CommandContext, from: string): Promise<number> {
  const id = /^\(?(?:deleted character )?([1-9]\d{0,8})\)?$/.exec(from)?.[1];
  if (id === undefined) return (await context.account(from)).id;
  return (await findAccount(context.database, from))?.id ?? Number(id);
}

async function trace(
  context: CommandContext,
  key: string,
  flags: { refine?: number; from?: string; since: number; limit: number },
): Promise<void> {
  const { from, since, limit } = flags;
  const [, item = key, suffix] = /^(.+)\+(\d{1,2})$/.exec(key) ?? [];
  const refine = suffix === undefined ? flags.refine : Number(suffix);
  if (refine !== (flags.refine ?? refine)) throw new Error(`${key} and --refine disagree`);
  const fromId = from === undefined ? undefined : await characterId(context, from);
  const rows = await traceItem(context.database, {
    item,
    refine,
    fromId,
    sinceSeconds: since,
    limit,
  });
  // An item whose pack is gone can still be traced.
  if (rows.length === 0) checkItem(item);
  const named = ({ kind, id, name }: Owner): string =>
    name === null ? `(deleted ${kind} ${id})` : kind === "guild" ? `guild ${name}` : name;
  const counted = (stack: Stack): string => `${stack.count} ${pieceKey(stack)}`;
  context.terminal.show(
    rows,
    ...table(rows, {
      "at": (row) => row.at,
      "how": (row) => row.how,
      "from": (row) => named(row.from),
      "to": (row) => named(row.to),
      "what": counted,
      "in exchange for": (row) => row.inExchangeFor.map(counted).join(", "),
    }, `No ${key} has changed hands in that time.`),
    ...rows.length === limit
      ? [`These are the first ${limit}. Raise --limit, or shorten --since.`]
      : [],
  );
}
