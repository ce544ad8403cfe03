import { checkLedger, itemTotals } from "../../platform/characters/mod.ts";
import type { Command } from "../../platform/cli.ts";
import { listActions } from "../../platform/operations/mod.ts";
import { type Pruned, pruneOnce } from "../../platform/privacy/retention.ts";
import { pieceKey } from "../../shared/rules/mod.ts";
import { type CommandContext, withContext } from "../context.ts";
import { fields, table } from "../terminal.ts";
import { limitOption } from "../values.ts";

export function addRecords(program: Command): void {
  const ledger = program.command("ledger").description("the record of every item and coin");
  ledger.command("check").description("compare the ledger with what characters hold")
    .action(withContext(check));
  ledger.command("totals").description("how many of each item were made and destroyed")
    .action(withContext(totals));
  program.command("audit").description("what operators have done, newest first")
    .addOption(limitOption(50)).action(withContext(audit));
  program.command("prune").description("apply the realm's keep- settings now")
    .action(withContext(prune));
}

async function prune(context: CommandContext): Promise<void> {
  const total = { reports: 0, auditEntries: 0, chatLines: 0, ledgerLines: 0 };
  for (let count = 1; count > 0;) {
    count = 0;
    for (const [kind, pruned] of Object.entries(await pruneOnce(context.database))) {
      total[kind as keyof Pruned] += pruned;
      count += pruned;
    }
  }
  await context.record(context.database, total);
  context.terminal.show(
    total,
    ...fields({
      "reports deleted": total.reports,
      "audit entries deleted": total.auditEntries,
      "chat lines deleted": total.chatLines,
      "ledger lines folded": total.ledgerLines,
    }),
  );
}

async function check({ database, terminal }: CommandContext): Promise<void> {
  const { lines, imbalances } = await terminal.withProgress(
    "checking",
    (advance) => checkLedger(database, advance),
  );
  terminal.show(
    { balanced: imbalances.length === 0, lines, imbalances },
    ...table(imbalances, {
      "character": (row) => row.characterId,
      "item": pieceKey,
      "held": (row) => row.held,
      "in the ledger": (row) => row.booked,
    }, `The ledger balances, over ${lines} lines.`),
  );
  if (imbalances.length > 0) terminal.fail(`${imbalances.length} stack(s) differ from the ledger`);
}

async function totals({ database, terminal }: CommandContext): Promise<void> {
  const rows = await itemTotals(database);
  terminal.show(
    rows,
    ...table(rows, {
      item: (row) => row.item,
      made: (row) => row.made,
      destroyed: (row) => row.destroyed,
      held: (row) => row.made - row.destroyed,
    }, "The ledger is empty."),
  );
}

async function audit(
  { database, terminal }: CommandContext,
  flags: { limit: number },
): Promise<void> {
  const rows = await listActions(database, flags.limit);
  terminal.show(
    rows,
    ...table(rows, {
      at: (row) => row.at,
      operator: (row) => row.operator,
      action: (row) => row.action,
      details: (row) => JSON.stringify(row.details),
    }, "No operator has changed anything."),
  );
}
