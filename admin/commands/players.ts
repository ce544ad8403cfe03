import type { Account } from "../../platform/accounts/mod.ts";
import type { ChannelCommand } from "../../platform/channels/mod.ts";
import {
  channelOf,
  giveOffline,
  listOnline,
  readHoldings,
  setLevelOffline,
  type StoredStack,
  unstickOffline,
} from "../../platform/characters/mod.ts";
import { type Command, integer } from "../../platform/cli.ts";
import type { Sql } from "../../platform/database/mod.ts";
import { COIN, gearOf, ITEMS } from "../../shared/content/mod.ts";
import { BAG_SLOTS, MAX_LEVEL, MAX_REFINE, samePiece, stackLimit } from "../../shared/rules/mod.ts";
import { awaitDeliveries, deliver, showDeliveries } from "../live.ts";
import { type CommandContext, withContext } from "../context.ts";
import { table } from "../terminal.ts";
import { checkItem, factionName, limitOption, reasonOption } from "../values.ts";

export function addPlayers(program: Command): void {
  const players = program.command("players").description(
    "who is online; kick, unstick, give and set-level",
  );
  players.command("list").description("who is online, people before bots")
    .addOption(limitOption(1000)).action(withContext(list));
  players.command("kick").description("save a player and end their connection")
    .argument("<NAME>").addOption(reasonOption()).action(withContext(kick));
  players.command("unstick").description("move a player, online or not, to the village")
    .argument("<NAME>").action(withContext(unstick));
  players.command("give").description("give a player, online or not, items or coins")
    .argument("<NAME>").argument("<ITEM>", "an item's key")
    .argument("[COUNT]", "how many", integer(1, stackLimit(COIN)), 1)
    .option("--refine <N>", "for gear", integer(0, MAX_REFINE), 0)
    .addHelpText(
      "after",
      `\nItems, besides those of packs: ${ITEMS.map(({ key }) => key).join(", ")}`,
    )
    .action(withContext(give));
  players.command("set-level").description("put a player, online or not, at the start of a level")
    .argument("<NAME>").argument("<N>", `from 1 to ${MAX_LEVEL}`, integer(1, MAX_LEVEL))
    .action(withContext(setLevel));
}

async function list(
  { database, terminal }: CommandContext,
  flags: { limit: number },
): Promise<void> {
  const rows = (await listOnline(database, flags.limit))
    .map((row) => ({ ...row, faction: factionName(row.faction) }));
  terminal.show(
    rows,
    ...table(rows, {
      name: (row) => row.name,
      level: (row) => row.level,
      faction: (row) => row.faction,
      zone: (row) => row.zone,
      channel: (row) => row.channelId,
    }, "Nobody is online."),
  );
}

async function kick(
  context: CommandContext,
  name: string,
  { reason }: { reason?: string },
): Promise<void> {
  const outcome = await context.perform({ kind: "kick", name, reason });
  showDeliveries(context, await awaitDeliveries(context, outcome));
}

async function unstick(context: CommandContext, name: string): Promise<void> {
  const account = await context.account(name);
  const command = { kind: "unstick", characterId: account.id } as const;
  await applyToCharacter(context, account, {}, command, (sql) => unstickOffline(sql, account.id));
}

async function give(
  context: CommandContext,
  name: string,
  item: string,
  count: number,
  { refine }: { refine: number },
): Promise<void> {
  checkItem(item);
  if (refine > 0 && gearOf(item) === undefined) throw new Error(`${item} can't be refined`);
  const account = await context.account(name);
  const gift = { item, refine, count };
  checkRoom(await readHoldings(context.database, account.id), gift);
  const command = { kind: "give", characterId: account.id, ...gift } as const;
  await applyToCharacter(
    context,
    account,
    gift,
    command,
    (sql) => giveOffline(sql, account.id, gift),
  );
}

async function setLevel(context: CommandContext, name: string, level: number): Promise<void> {
  const account = await context.account(name);
  const { id } = account;
  const command = { kind: "set_level", characterId: id, level } as const;
  await applyToCharacter(
    context,
    account,
    { level },
    command,
    (sql) => setLevelOffline(sql, id, level),
  );
}

function checkRoom(holdings: readonly StoredStack[], gift: StoredStack): void {
  const held = holdings.find((stack) => samePiece(stack, gift))?.count ?? 0;
  const limit = stackLimit(gift.item);
  if (held + gift.count > limit) throw new Error(`a bag holds at most ${limit} of ${gift.item}`);
  const slotsUsed = holdings.filter(({ item }) => item !== COIN).length;
  if (held === 0 && gift.item !== COIN && slotsUsed >= BAG_SLOTS) {
    throw new Error("the bag is full");
  }
}

/** Through the channel that holds the character, or else by `offline`, which is false if one does. */
async function applyToCharacter(
  context: CommandContext,
  { id, name }: Account,
  details: object,
  command: ChannelCommand,
  offline: (sql: Sql) => Promise<boolean>,
): Promise<void> {
  const deliveries = await deliver(context, { name, ...details }, command, async (sql) => {
    const channelId = await channelOf(sql, id);
    if (channelId !== undefined) return [channelId];
    if (await offline(sql)) return [];
    throw new Error(`${name} is just logging in: try again`);
  });
  if (deliveries.length > 0) showDeliveries(context, deliveries);
  else context.terminal.show({ applied: true, deliveries }, `applied: ${name} is offline`);
}
