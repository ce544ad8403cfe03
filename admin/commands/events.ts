import { type Command, InvalidArgumentError } from "../../platform/cli.ts";
import { transaction } from "../../platform/database/mod.ts";
import {
  addEvent,
  listEvents,
  readClockMs,
  removeEvent,
  type ScheduledEvent,
} from "../../platform/realm/events.ts";
import { readLiveRealm } from "../../platform/realm/mod.ts";
import { findTimeZone, parseTimeZone } from "../../platform/realm/time_zones.ts";
import { parseWhen, resolveSchedule, type When } from "../../platform/realm/when.ts";
import { plainLine } from "../../platform/text.ts";
import { parseRate } from "../../platform/values.ts";
import type { Rates } from "../../shared/rules/mod.ts";
import { type CommandContext, withContext } from "../context.ts";
import { type Columns, fields, table } from "../terminal.ts";
import { argument } from "../values.ts";

const MAX_NAME_CHARACTERS = 60;

const WHEN_HELP = `
WHEN is now, today, tomorrow, friday, "fri 18:00", "fri 6pm", 18:00, 2027-01-08, "2027-01-08 18:00",
or ISO 8601 with Z or an offset. A day with no time is the whole day: --until sunday includes Sunday.`;

const COLUMNS: Columns<ScheduledEvent> = {
  "name": (event) => event.name,
  "state": (event) => event.state,
  "from": (event) => event.from,
  "until": (event) => event.until,
  "time zone": (event) => event.timeZone,
  "weekly": (event) => event.weekly,
  "rates": ({ xpRate, dropRate, coinRate }) =>
    Object.entries({ xp: xpRate, drops: dropRate, coins: coinRate })
      .filter(([, rate]) => rate !== 1).map(([what, rate]) => `${what} x${rate}`).join(", ") ||
    "unchanged",
};

interface AddFlags extends Rates {
  readonly from: When;
  readonly until: When;
  readonly weekly?: boolean;
  readonly timeZone?: string;
}

export function addEvents(program: Command): void {
  const events = program.command("events").description("times with other rates, and a banner");
  events.command("add").description("schedule an event, which starts and ends by itself")
    .argument("<NAME>", "what players see, in quotes", eventName)
    .requiredOption("--from <WHEN>", "its start", argument(parseWhen))
    .requiredOption("--until <WHEN>", "its end", argument(parseWhen))
    .option("--xp-rate <N>", "multiplies experience", argument(parseRate), 1)
    .option("--drop-rate <N>", "multiplies the chance of items", argument(parseRate), 1)
    .option("--coin-rate <N>", "multiplies coins", argument(parseRate), 1)
    .option("--weekly", "repeat it every week, at the same hour on the zone's clocks")
    .option(
      "--time-zone <ZONE>",
      "such as Europe/Lisbon (default: the realm's time-zone)",
      argument(parseTimeZone),
    )
    .addHelpText("after", WHEN_HELP).action(withContext(add));
  events.command("list").description("every event, with its present or next times")
    .action(withContext(list));
  events.command("remove").description("delete an event, which ends it if it is running")
    .argument("<NAME>").action(withContext(remove));
}

function eventName(text: string): string {
  const name = plainLine(text);
  if (name !== "" && [...name].length <= MAX_NAME_CHARACTERS) return name;
  throw new InvalidArgumentError(`Expected 1 to ${MAX_NAME_CHARACTERS} characters.`);
}

async function add(context: CommandContext, name: string, flags: AddFlags): Promise<void> {
  const { database, terminal } = context;
  const { from, until, weekly = false, xpRate, dropRate, coinRate } = flags;
  const zone = flags.timeZone ?? (await readLiveRealm(database)).settings["time-zone"];
  const asked = { from, until, weekly, timeZone: await findTimeZone(database, zone) };
  const schedule = await resolveSchedule(database, asked, await readClockMs(database));
  const event = await transaction(database, async (sql) => {
    const event = await addEvent(sql, { name, ...schedule, xpRate, dropRate, coinRate });
    await context.record(sql, event);
    return event;
  });
  const cells = Object.entries(COLUMNS).map(([label, fill]) => [label, fill(event)]);
  terminal.show(event, ...fields(Object.fromEntries(cells)));
}

async function list({ database, terminal }: CommandContext): Promise<void> {
  const events = await listEvents(database);
  terminal.show(events, ...table(events, COLUMNS, "There are no events."));
}

async function remove(context: CommandContext, typed: string): Promise<void> {
  const name = plainLine(typed);
  const event = await context.change({ name }, (sql) => removeEvent(sql, name));
  context.terminal.show(event, `removed ${event.name}`);
}
