import type { Command } from "../../platform/cli.ts";
import type { BarDetails, BarRequest } from "../../platform/staff/bars.ts";
import { listSignupBars, relatedAccounts, StaffRefusal } from "../../platform/staff/mod.ts";
import { type CommandContext, withContext } from "../context.ts";
import { table } from "../terminal.ts";
import { duration, id } from "../values.ts";

export function addBars(accounts: Command): void {
  accounts.command("related").description("accounts that share an address or a browser with one")
    .argument("<NAME>").action(withContext(related));
  accounts.command("bar-signups")
    .description("refuse new accounts from an account's addresses and browsers").argument("<NAME>")
    .requiredOption("--for <TIME>", "such as 12h or 7d", duration)
    .option("--skip-shared", "leave out addresses that many people may share, without asking")
    .action(withContext(bar));
  accounts.command("bars").description("the bars on signups that are in force")
    .action(withContext(list));
  accounts.command("unbar-signups").description("lift an account's bars on signups, or one bar")
    .argument("[NAME]").option("--id <ID>", 'from "accounts bars", as for a deleted account', id)
    .action(withContext(unbar));
}

async function related(context: CommandContext, typed: string): Promise<void> {
  const { id, name } = await context.account(typed);
  const rows = await relatedAccounts(context.database, id);
  context.terminal.show(
    rows,
    ...table(rows, {
      "name": (row) => row.name,
      "in common": (row) => row.isWeak ? "a shared address" : row.shares.join(" and "),
      "last seen there": (row) => row.lastSeenAt,
      "banned": (row) => row.isBanned,
    }, `No account has an address or a browser in common with ${name}.`),
    ...rows.some(({ isWeak }) => isWeak)
      ? ["", "A shared address says little: it is private, a proxy's, or used by many."]
      : [],
  );
}

async function bar(
  context: CommandContext,
  name: string,
  flags: { for: number; skipShared?: boolean },
): Promise<void> {
  const attempt = (shared: BarRequest["shared"]): ReturnType<CommandContext["perform"]> =>
    context.perform({ kind: "barSignups", name, seconds: flags.for, shared });
  const { details } = await attempt(flags.skipShared ? "skip" : undefined).catch((error) => {
    if (!(error instanceof StaffRefusal && error.code === "sharedAddress")) throw error;
    context.terminal.confirm(`${error.message}, which --skip-shared leaves out`);
    return attempt("bar");
  });
  const { addresses, browsers, until, shared, sharedAddresses } = details as Partial<BarDetails>;
  const fate = shared === "bar" ? "are barred too, for everybody there" : "were left out";
  context.terminal.show(
    details,
    `Signups from ${addresses} address(es) and ${browsers} browser(s) of ${details.name} are ` +
      `barred until ${until}. Existing accounts can still log in.`,
    ...sharedAddresses ? [`${sharedAddresses} shared address(es) ${fate}.`] : [],
  );
}

async function list({ database, terminal }: CommandContext): Promise<void> {
  const bars = await listSignupBars(database);
  terminal.show(
    bars,
    ...table(bars, {
      id: (bar) => bar.id,
      account: (bar) => bar.name ?? "(deleted)",
      addresses: (bar) => bar.addresses,
      browsers: (bar) => bar.browsers,
      since: (bar) => bar.createdAt,
      until: (bar) => bar.endsAt,
    }, "No signups are barred."),
  );
}

async function unbar(
  context: CommandContext,
  name: string | undefined,
  flags: { id?: number },
): Promise<void> {
  if ((name === undefined) === (flags.id === undefined)) {
    throw new Error("give either an account's name or --id");
  }
  const { details } = await context.perform(
    name === undefined ? { kind: "liftBar", bar: flags.id! } : { kind: "unbarSignups", name },
  );
  context.terminal.show(details, `Lifted bar ${(details.bars as number[]).join(", ")}.`);
}
