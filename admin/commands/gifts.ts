import { type Command, integer, Option } from "../../platform/cli.ts";
import { addGift, listGifts, removeGift, type WaitingGift } from "../../platform/realm/gifts.ts";
import { formatDuration, parseDuration } from "../../platform/values.ts";
import { COIN, gearOf, ITEMS } from "../../shared/content/mod.ts";
import { MAX_REFINE, stackLimit } from "../../shared/rules/mod.ts";
import { type CommandContext, withContext } from "../context.ts";
import { type Columns, table } from "../terminal.ts";
import { checkItem, duration, id } from "../values.ts";

const DEFAULT_TIME = "30d";

const COLUMNS: Columns<WaitingGift> = {
  id: (gift) => gift.id,
  item: (gift) => gift.item,
  refine: (gift) => gift.refine,
  count: (gift) => gift.count,
  expires: (gift) => gift.expiresAt,
};

export function addGifts(program: Command): void {
  const gifts = program.command("gifts").description("items or coins for everybody");
  gifts.command("add").description("give to every character that exists, now or when it next plays")
    .argument("<ITEM>", "an item's key")
    .argument("[COUNT]", "how many for each", integer(1, stackLimit(COIN)), 1)
    .option("--refine <N>", "for gear", integer(0, MAX_REFINE), 0)
    .addOption(
      new Option("--for <TIME>", "how long it waits for them").argParser(duration)
        .default(parseDuration(DEFAULT_TIME), DEFAULT_TIME),
    )
    .addHelpText(
      "after",
      `\nItems, besides those of packs: ${ITEMS.map(({ key }) => key).join(", ")}`,
    )
    .action(withContext(add));
  gifts.command("list").description("the gifts that have not expired").action(withContext(list));
  gifts.command("remove").description("withdraw a gift from those who have not taken it")
    .argument("<ID>", "as listed", id).action(withContext(remove));
}

async function add(
  context: CommandContext,
  item: string,
  count: number,
  { refine, for: seconds }: { refine: number; for: number },
): Promise<void> {
  checkItem(item);
  if (refine > 0 && gearOf(item) === undefined) throw new Error(`${item} can't be refined`);
  if (count > stackLimit(item)) {
    throw new Error(`a bag holds at most ${stackLimit(item)} of ${item}`);
  }
  const what = `${count} ${item}${refine > 0 ? ` +${refine}` : ""}`;
  context.terminal.confirm(
    `give ${what} to every character that plays within ${formatDuration(seconds)}`,
  );
  const stack = { item, refine, count };
  const gift = await context.change({ ...stack, seconds }, (sql) => addGift(sql, stack, seconds));
  context.terminal.show(gift, ...table([gift], COLUMNS));
}

async function list({ database, terminal }: CommandContext): Promise<void> {
  const gifts = await listGifts(database);
  terminal.show(gifts, ...table(gifts, COLUMNS, "There are no gifts."));
}

async function remove(context: CommandContext, giftId: number): Promise<void> {
  const gift = await context.change({ id: giftId }, (sql) => removeGift(sql, giftId));
  context.terminal.show(gift, `removed gift ${gift.id}: those who took it keep it`);
}
