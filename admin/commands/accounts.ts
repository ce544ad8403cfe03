import {
  type Account,
  assertName,
  checkPassword,
  createAccount,
  deleteAccount,
  hashPassword,
  PASSWORD_MAX_CHARACTERS,
  PASSWORD_MIN_CHARACTERS,
  setPassword,
} from "../../platform/accounts/mod.ts";
import type { KickReason } from "../../platform/channels/mod.ts";
import { channelOf, readCharacterSummary, readHoldings } from "../../platform/characters/mod.ts";
import { type Command, Option } from "../../platform/cli.ts";
import type { Sql } from "../../platform/database/mod.ts";
import { type AccountRow, listAccounts, setBan, setMute } from "../../platform/operations/mod.ts";
import { randomToken } from "../../platform/secrets.ts";
import { countFriends } from "../../platform/social/friends.ts";
import { Faction } from "../../shared/entity.ts";
import { pieceKey } from "../../shared/rules/mod.ts";
import { deliver, type Delivery, describe } from "../live.ts";
import { describeSanction, prepareToReplace, readSanction } from "../sanctions.ts";
import { type CommandContext, withContext } from "../context.ts";
import { fields, table } from "../terminal.ts";
import { formatDuration } from "../../platform/values.ts";
import { duration, factionName, limitOption, messageText } from "../values.ts";

type PasswordFlags = { passwordStdin?: boolean };

export function addAccounts(program: Command): void {
  const accounts = program.command("accounts").description("find, make, ban, mute and delete");
  const named = (name: string, description: string): Command =>
    accounts.command(name).description(description).argument("<NAME>");
  const password = new Option("--password-stdin", "read the password; otherwise one is made up");
  const term = new Option("--for <TIME>", "such as 30m or 7d; otherwise for good")
    .argParser(duration);

  accounts.command("list").description("accounts, newest first")
    .option("--search <TEXT>", "part of the name").option("--banned", "only the banned")
    .option("--bots", "bots too").addOption(limitOption(50)).action(withContext(list));
  named("show", "an account, its character and what it holds").action(withContext(show));
  named("create", "make an account, even while signup is closed")
    .addOption(new Option("--faction <FACTION>").choices(["tide", "ember"]).default("tide"))
    .addOption(password).action(withContext(create));
  named("reset-password", "set a new password, and sign the account out everywhere")
    .addOption(password).action(withContext(resetPassword));
  named("ban", "throw a player out and keep them out").addOption(term)
    .option("--reason <TEXT>", "which the player is shown", messageText).action(withContext(ban));
  named("unban", "lift a ban").action(withContext((context, name) => lift(context, name, "ban")));
  named("mute", "stop a player from chatting").addOption(term).action(withContext(mute));
  named("unmute", "lift a mute").action(
    withContext((context, name) => lift(context, name, "mute")),
  );
  named("delete", "delete an account, its character and all it holds").action(withContext(remove));
}

async function list(
  { database, terminal }: CommandContext,
  flags: { search?: string; banned?: boolean; bots?: boolean; limit: number },
): Promise<void> {
  const { search, banned: bannedOnly, bots: withBots = false, limit } = flags;
  const rows = (await listAccounts(database, { search, bannedOnly, withBots, limit })).map(
    withFactionName,
  );
  terminal.show(
    rows,
    ...table(rows, {
      "id": (row) => row.id,
      "name": (row) => row.isBot ? `${row.name} (bot)` : row.name,
      "level": (row) => row.level,
      "channel": (row) => row.channelId,
      "created": (row) => row.createdAt,
      "banned until": (row) => row.bannedUntil,
      "muted until": (row) => row.mutedUntil,
    }, "No account matches."),
  );
}

async function show(context: CommandContext, name: string): Promise<void> {
  const { id } = await context.account(name);
  const [row] = (await listAccounts(context.database, { id, withBots: true, limit: 1 })).map(
    withFactionName,
  );
  const holdings = await readHoldings(context.database, id);
  const guild = (await readCharacterSummary(context.database, id))?.guild;
  const friends = await countFriends(context.database, id);
  context.terminal.show(
    { ...row, guild, friends, holdings },
    ...fields({
      "name": row.isBot ? `${row.name} (bot)` : row.name,
      "id": row.id,
      "created": row.createdAt,
      "last login": row.lastLoginAt,
      "faction": row.faction,
      "level": `${row.level} (${row.experience} experience)`,
      "where": `${row.zone}, ${row.channelId === null ? "offline" : `channel ${row.channelId}`}`,
      "guild": guild && `${guild.name} [${guild.tag}]`,
      "friends": friends,
      "banned until": row.bannedUntil,
      "ban reason": row.banReason,
      "muted until": row.mutedUntil,
    }),
    "",
    ...table(holdings, { item: pieceKey, count: (stack) => stack.count }, "It holds nothing."),
  );
}

function withFactionName(row: AccountRow): Omit<AccountRow, "faction"> & { faction: string } {
  return { ...row, faction: factionName(row.faction) };
}

async function create(
  context: CommandContext,
  name: string,
  flags: PasswordFlags & { faction: string },
): Promise<void> {
  assertName(name);
  const { passwordHash, password } = await choosePassword(flags);
  const faction = flags.faction === "ember" ? Faction.Ember : Faction.Tide;
  const account = await context.change({ name, faction: flags.faction }, async (sql) => {
    const made = await createAccount(sql, { name, passwordHash, faction });
    if (made === undefined) {
      throw new Error(`the name ${JSON.stringify(name)} is taken, or looks like one that is`);
    }
    return made;
  });
  context.terminal.show(
    { ...account, password },
    `Made ${account.name}.`,
    ...passwordLines(password),
  );
}

async function resetPassword(
  context: CommandContext,
  name: string,
  flags: PasswordFlags,
): Promise<void> {
  const account = await context.account(name);
  context.terminal.confirm(`replace the password of ${account.name}, and sign them out`);
  const { passwordHash, password } = await choosePassword(flags);
  const deliveries = await changeAndKick(
    context,
    account,
    { reason: "signed_out", details: {} },
    (sql) => setPassword(sql, account.id, passwordHash),
  );
  context.terminal.show(
    { name: account.name, password, deliveries },
    `${account.name} has a new password, and is signed out everywhere.`,
    ...passwordLines(password),
    ...deliveries.map(describe),
  );
}

/** A password is never an argument, which other users of the machine could see. */
async function choosePassword(
  { passwordStdin }: PasswordFlags,
): Promise<{ passwordHash: string; password?: string }> {
  if (!passwordStdin) {
    const password = randomToken(12);
    return { password, passwordHash: await hashPassword(password) };
  }
  const typed = (await new Response(Deno.stdin.readable).text()).replace(/\r?\n$/, "");
  if (checkPassword(typed) === undefined) return { passwordHash: await hashPassword(typed) };
  throw new Error(
    `a password needs ${PASSWORD_MIN_CHARACTERS} to ${PASSWORD_MAX_CHARACTERS} characters`,
  );
}

function passwordLines(password: string | undefined): string[] {
  return password === undefined ? [] : [`Password: ${password}`];
}

async function ban(
  context: CommandContext,
  name: string,
  flags: { for?: number; reason?: string },
): Promise<void> {
  const account = await context.account(name);
  const seconds = flags.for ?? Infinity;
  const { replaced, assertUnchanged } = await prepareToReplace(context, account, "ban", seconds);
  const reason = flags.reason ?? replaced?.reason;
  const deliveries = await changeAndKick(
    context,
    account,
    { reason: "banned", details: { seconds: flags.for, reason, replaced } },
    async (sql) => {
      await assertUnchanged(sql);
      await setBan(sql, account.id, seconds, reason ?? null);
    },
  );
  context.terminal.show(
    { name: account.name, banned: true, reason, replaced, deliveries },
    `${account.name} is banned ${termOf(flags.for)}${reason ? `: ${reason}` : "."}`,
    ...replaced ? [`It replaces a ${describeSanction("ban", replaced)}.`] : [],
    ...deliveries.map(describe),
  );
}

async function mute(
  context: CommandContext,
  typed: string,
  flags: { for?: number },
): Promise<void> {
  const account = await context.account(typed);
  const { id, name } = account;
  const seconds = flags.for ?? Infinity;
  const { replaced, assertUnchanged } = await prepareToReplace(context, account, "mute", seconds);
  await context.change({ name, seconds: flags.for, replaced }, async (sql) => {
    await assertUnchanged(sql);
    await setMute(sql, id, seconds);
  });
  context.terminal.show(
    { name, muted: true, replaced },
    `${name} is muted ${termOf(flags.for)}.`,
    ...replaced ? [`It replaces a ${describeSanction("mute", replaced)}.`] : [],
  );
}

async function lift(context: CommandContext, typed: string, kind: "ban" | "mute"): Promise<void> {
  const { id, name } = await context.account(typed);
  const lifted = await readSanction(context.database, id, kind);
  const [state, set] = kind === "ban" ? ["banned", setBan] : ["muted", setMute];
  await context.change({ name, lifted }, (sql) => set(sql, id, 0, null));
  context.terminal.show(
    { name, [state]: false, lifted },
    ...lifted ? [`Lifted a ${describeSanction(kind, lifted)}.`] : [],
    `${name} is not ${state}.`,
  );
}

/** A channel that holds the character evicts it at its next heartbeat. */
async function remove(context: CommandContext, typed: string): Promise<void> {
  const { id, name } = await context.account(typed);
  context.terminal.confirm(`delete ${name} and all that they hold, for good`);
  await context.change({ name, id }, (sql) => deleteAccount(sql, id));
  context.terminal.show({ name, deleted: true }, `Deleted ${name}.`);
}

function changeAndKick(
  context: CommandContext,
  { id: characterId, name }: Account,
  { reason, details }: { reason: KickReason; details: object },
  change: (sql: Sql) => Promise<void>,
): Promise<Delivery[]> {
  const command = { kind: "kick", characterId, reason } as const;
  return deliver(context, { name, ...details }, command, async (sql) => {
    await change(sql);
    const channelId = await channelOf(sql, characterId);
    return channelId === undefined ? [] : [channelId];
  });
}

function termOf(seconds: number | undefined): string {
  return seconds === undefined ? "for good" : `for ${formatDuration(seconds)}`;
}
