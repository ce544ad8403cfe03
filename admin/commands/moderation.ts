/** The staff's actions on accounts, as commands. */

import { type Command, Option } from "../../platform/cli.ts";
import { type Action, type Outcome, StaffRefusal } from "../../platform/staff/mod.ts";
import { findReports, listEntries, listStaff } from "../../platform/staff/records.ts";
import { describeSanction, type SanctionKind } from "../../platform/staff/sanctions.ts";
import { formatDuration } from "../../platform/values.ts";
import { type Role, ROLES } from "../../shared/rules/mod.ts";
import { awaitDeliveries, describe } from "../live.ts";
import { type CommandContext, withContext } from "../context.ts";
import { table } from "../terminal.ts";
import { duration, limitOption, reasonOption } from "../values.ts";

const STATES = { ban: "banned", mute: "muted" } as const;

export function addModeration(accounts: Command): void {
  const named = (name: string, description: string): Command =>
    accounts.command(name).description(description).argument("<NAME>");
  const term = new Option("--for <TIME>", "such as 30m or 7d; otherwise for good")
    .argParser(duration);

  named("ban", "throw a player out and keep them out").addOption(term).addOption(reasonOption())
    .action(withContext(imposing("ban")));
  named("unban", "lift a ban").action(withContext(lifting("ban")));
  named("mute", "stop a player from chatting").addOption(term).addOption(reasonOption())
    .action(withContext(imposing("mute")));
  named("unmute", "lift a mute").action(withContext(lifting("mute")));
  named("rename", "give an account another name, which is also its login").argument("<NEW>")
    .action(withContext(rename));
  named("role", "make an account an owner, a moderator or a player")
    .addArgument(accounts.createArgument("<ROLE>").choices(ROLES)).action(withContext(setRole));
  accounts.command("staff").description("the owners and moderators").action(withContext(staff));
  named("note", "leave a note about an account, for staff").argument("<TEXT>", "in quotes")
    .action(withContext(note));
  named("history", "what staff did and noted, and the reports about and by an account")
    .addOption(limitOption(50)).action(withContext(history));
}

/** Asks before it ends a sanction sooner, and again if somebody has changed that meanwhile. */
export async function impose(
  context: Pick<CommandContext, "perform" | "terminal">,
  action: Extract<Action, { kind: SanctionKind }>,
): Promise<Outcome> {
  try {
    return await context.perform(action);
  } catch (error) {
    if (!(error instanceof StaffRefusal && error.code === "wouldShorten")) throw error;
    context.terminal.confirm(error.message);
    return await impose(context, { ...action, shorten: error.message });
  }
}

function imposing(
  kind: SanctionKind,
): (
  context: CommandContext,
  name: string,
  flags: { for?: number; reason?: string },
) => Promise<void> {
  return async (context, typed, { for: seconds, reason: given }) => {
    const outcome = await impose(context, { kind, name: typed, seconds, reason: given });
    const { name, reason, replaced } = outcome.details;
    const deliveries = kind === "ban" ? await awaitDeliveries(context, outcome) : undefined;
    const term = seconds === undefined ? "for good" : `for ${formatDuration(seconds)}`;
    context.terminal.show(
      { name, [STATES[kind]]: true, reason, replaced, deliveries },
      `${name} is ${STATES[kind]} ${term}${reason ? `: ${reason}` : "."}`,
      ...replaced ? [`It replaces a ${describeSanction(kind, replaced)}.`] : [],
      ...deliveries?.map(describe) ?? [],
    );
  };
}

function lifting(kind: SanctionKind): (context: CommandContext, name: string) => Promise<void> {
  return async (context, typed) => {
    const { name, lifted } = (await context.perform({ kind: `un${kind}`, name: typed })).details;
    context.terminal.show(
      { name, [STATES[kind]]: false, lifted },
      ...lifted ? [`Lifted a ${describeSanction(kind, lifted)}.`] : [],
      `${name} is not ${STATES[kind]}.`,
    );
  };
}

async function rename(context: CommandContext, typed: string, wanted: string): Promise<void> {
  const outcome = await context.perform({ kind: "rename", name: typed, newName: wanted });
  const { name, newName } = outcome.details;
  const deliveries = await awaitDeliveries(context, outcome);
  context.terminal.show(
    { name: newName, formerName: name, deliveries },
    `${name} is now ${newName}, and logs in by that name.`,
    ...deliveries.map(describe),
  );
}

async function setRole(context: CommandContext, typed: string, role: Role): Promise<void> {
  const { name } = (await context.perform({ kind: "role", name: typed, role })).details;
  context.terminal.show({ name, role }, `${name}'s role is ${role}.`);
}

async function staff({ database, terminal }: CommandContext): Promise<void> {
  const rows = await listStaff(database);
  terminal.show(
    rows,
    ...table(rows, {
      "name": (row) => row.name,
      "role": (row) => row.isBanned ? `${row.role} (banned)` : row.role,
      "last login": (row) => row.lastLoginAt,
    }, 'There is no staff. To appoint somebody, run "accounts role NAME owner".'),
  );
}

async function note(context: CommandContext, typed: string, written: string): Promise<void> {
  const { details } = await context.perform({ kind: "note", name: typed, text: written });
  context.terminal.show(details, `Left a note about ${details.name}.`);
}

async function history(
  context: CommandContext,
  typed: string,
  { limit }: { limit: number },
): Promise<void> {
  const { database, terminal } = context;
  const { id, name } = await context.account(typed);
  const actions = await listEntries(database, { subjectId: id, limit });
  const reportsAbout = await findReports(database, { subjectId: id, limit });
  const reportsBy = await findReports(database, { reporterId: id, limit });
  terminal.show(
    { id, name, actions, reportsAbout, reportsBy },
    ...table(actions, {
      at: (row) => row.at,
      by: (row) => row.operator,
      action: (row) => row.action,
      details: (row) => JSON.stringify(row.details),
    }, `Staff have done nothing to ${name}.`),
    "",
    ...table([...reportsAbout, ...reportsBy], {
      report: (row) => row.id,
      at: (row) => row.at,
      state: (row) => row.closedAt === null ? "open" : "closed",
      about: (row) => row.subject,
      by: (row) => row.reporter,
      reason: (row) => row.reason,
    }, `There is no report about or by ${name}.`),
  );
}
