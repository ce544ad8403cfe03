import type { Command } from "../../platform/cli.ts";
import { listActions } from "../../platform/operations/mod.ts";
import { type Pruned, pruneOnce } from "../../platform/privacy/retention.ts";
import { type CommandContext, withContext } from "../context.ts";
import { fields, table } from "../terminal.ts";
import { limitOption } from "../values.ts";
import { addLedger } from "./ledger.ts";

export function addRecords(program: Command): void {
  addLedger(program);
  program.command("audit").description("what operators have done, newest first")
    .addOption(limitOption(50)).action(withContext(audit));
  program.command("prune").description("apply the realm's keep- settings now")
    .action(withContext(prune));
}

async function prune(context: CommandContext): Promise<void> {
  const total = { reports: 0, auditEntries: 0, chatLines: 0, ledgerLines: 0, scores: 0 };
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
      "scores deleted": total.scores,
    }),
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
