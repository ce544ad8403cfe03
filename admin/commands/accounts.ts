import {
  assertName,
  checkPassword,
  createAccount,
  deleteAccount,
  hashPassword,
  PASSWORD_MAX_CHARACTERS,
  PASSWORD_MIN_CHARACTERS,
  setPassword,
} from "../../platform/accounts/mod.ts";
import { readSignupRecord } from "../../platform/accounts/invites.ts";
import { channelOf, readCharacterSummary, readHoldings } from "../../platform/characters/mod.ts";
import { type Command, Option } from "../../platform/cli.ts";
import { readOrders } from "../../platform/goods/market.ts";
import { readParcels } from "../../platform/goods/parcels.ts";
import { type AccountRow, listAccounts } from "../../platform/operations/mod.ts";
import { exportAccount } from "../../platform/privacy/export.ts";
import { readScores } from "../../platform/seasons/boards.ts";
import { readTitles } from "../../platform/seasons/titles.ts";
import { randomToken } from "../../platform/secrets.ts";
import { countFriends } from "../../platform/social/friends.ts";
import { Faction } from "../../shared/entity.ts";
import { pieceKey } from "../../shared/rules/mod.ts";
import { type CommandContext, withContext } from "../context.ts";
import { deliver, describe } from "../live.ts";
import { fields, table } from "../terminal.ts";
import { factionName, limitOption } from "../values.ts";
import { addBars } from "./bars.ts";
import { addModeration } from "./moderation.ts";

type PasswordFlags = { passwordStdin?: boolean };

export function addAccounts(program: Command): void {
  const accounts = program.command("accounts").description("find, make, ban, mute and delete");
  const named = (name: string, description: string): Command =>
    accounts.command(name).description(description).argument("<NAME>");
  const password = new Option("--password-stdin", "read the password; otherwise one is made up");

  accounts.command("list").description("accounts, newest first")
    .option("--search <TEXT>", "part of the name").option("--banned", "only the banned")
    .option("--bots", "bots too").addOption(limitOption(50)).action(withContext(list));
  named("show", "an account, its character and what it holds").action(withContext(show));
  named("create", "make an account, even while signup is closed")
    .addOption(new Option("--faction <FACTION>").choices(["tide", "ember"]).default("tide"))
    .addOption(password).action(withContext(create));
  named("reset-password", "set a new password, and sign the account out everywhere")
    .addOption(password).action(withContext(resetPassword));
  addModeration(accounts);
  addBars(accounts);
  named("export", "all that the realm stores about an account, as JSON")
    .action(withContext(exportData));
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
  const parcels = await readParcels(context.database, id);
  const orders = await readOrders(context.database, id);
  const guild = (await readCharacterSummary(context.database, id))?.guild;
  const { invitedBy } = await readSignupRecord(context.database, id) ?? {};
  const friends = await countFriends(context.database, id);
  const scores = await readScores(context.database, id);
  const titles = await readTitles(context.database, id);
  context.terminal.show(
    { ...row, guild, friends, holdings, parcels, orders, invitedBy, scores, titles },
    ...fields({
      "name": row.isBot ? `${row.name} (bot)` : row.name,
      "id": row.id,
      "role": row.role,
      "created": row.createdAt,
      "invited by": invitedBy && (invitedBy.name ?? "(deleted)"),
      "last login": row.lastLoginAt,
      "faction": row.faction,
      "level": `${row.level} (${row.experience} experience)`,
      "where": `${row.zone}, ${row.channelId === null ? "offline" : `channel ${row.channelId}`}`,
      "guild": guild && `${guild.name} [${guild.tag}]`,
      "friends": friends,
      "open orders": orders.length,
      "this season": Object.entries(scores).map((score) => score.join(" ")).join(", ") || null,
      "titles": titles.map(({ board, season }) => `${board} in season ${season}`).join(", ") ||
        null,
      "banned until": row.bannedUntil,
      "ban reason": row.banReason,
      "muted until": row.mutedUntil,
      "mute reason": row.muteReason,
    }),
    "",
    ...table([...holdings.map((stack) => ({ ...stack, place: "bag" })), ...parcels], {
      item: pieceKey,
      count: (stack) => stack.count,
      where: (stack) => stack.place,
    }, "It holds nothing."),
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
  const kick = { kind: "kick", characterId: account.id, reason: "signed_out" } as const;
  const deliveries = await deliver(context, { name: account.name }, kick, async (sql) => {
    await setPassword(sql, account.id, passwordHash);
    const channelId = await channelOf(sql, account.id);
    return channelId === undefined ? [] : [channelId];
  });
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

/** A channel that holds the character evicts it at its next heartbeat. */
async function remove(context: CommandContext, typed: string): Promise<void> {
  const { id, name } = await context.account(typed);
  context.terminal.confirm(`delete ${name} and all that they hold, for good`);
  await context.change({ name, id }, (sql) => deleteAccount(sql, id));
  context.terminal.show({ name, deleted: true }, `Deleted ${name}.`);
}

async function exportData(context: CommandContext, typed: string): Promise<void> {
  const { id, name } = await context.account(typed);
  const data = await exportAccount(context.database, id);
  await context.record(context.database, { name });
  context.terminal.show(data, ...JSON.stringify(data, null, 1).split("\n"));
}
