import { type Command, Option } from "../../platform/cli.ts";
import { readRealm, setMaintenance, setSignupOpen } from "../../platform/operations/mod.ts";
import { readLiveRealm } from "../../platform/realm/mod.ts";
import { formatDuration } from "../../platform/values.ts";
import { asText, sendPost } from "../../platform/webhook/discord.ts";
import {
  awaitDeliveries,
  deliver,
  type Delivery,
  describe,
  liveChannel,
  liveChannels,
  showDeliveries,
} from "../live.ts";
import { type CommandContext, withContext } from "../context.ts";
import { fields } from "../terminal.ts";
import { duration, id, messageText } from "../values.ts";
import { addSettings } from "./settings.ts";

export function addRealm(program: Command): void {
  program.command("broadcast").description("say something to every player")
    .argument("<TEXT>", "in quotes", messageText).option("--channel <ID>", "only there", id)
    .action(withContext(broadcast));
  program.command("spawn-boss").description("bring a channel's boss back now")
    .argument("<CHANNEL>", "the channel", id).action(withContext(spawnBoss));

  const realm = program.command("realm").description("settings, signup and maintenance")
    .action(withContext((context) => showRealm(context)));
  addSettings(realm);
  realm.command("test-webhook").description("send a line to the webhook, and say how it went")
    .action(withContext(testWebhook));
  realm.command("status").description("whether signup is open and maintenance planned")
    .action(withContext((context) => showRealm(context)));
  realm.command("close-signup").description("let nobody new sign up")
    .action(withContext((context) => switchSignup(context, false)));
  realm.command("open-signup").description("let anybody sign up")
    .action(withContext((context) => switchSignup(context, true)));
  realm.command("maintenance").description("count down, then save everybody and let nobody in")
    .addOption(new Option("--in <TIME>", "the countdown").argParser(duration).default(300, "5m"))
    .addOption(new Option("--now", "without a countdown").conflicts("in"))
    .action(withContext(beginMaintenance));
  realm.command("resume").description("end maintenance, or call it off")
    .action(withContext(resume));
}

async function broadcast(
  context: CommandContext,
  text: string,
  flags: { channel?: number },
): Promise<void> {
  const outcome = await context.perform({ kind: "announce", text, channel: flags.channel });
  showDeliveries(context, await awaitDeliveries(context, outcome));
}

async function spawnBoss(context: CommandContext, channelId: number): Promise<void> {
  await liveChannel(context, channelId);
  showDeliveries(context, await deliver(context, {}, { kind: "spawn_boss" }, () => [channelId]));
}

async function switchSignup(context: CommandContext, open: boolean): Promise<void> {
  await context.change({}, (sql) => setSignupOpen(sql, open));
  await showRealm(context);
}

async function beginMaintenance(
  context: CommandContext,
  flags: { in: number; now?: boolean },
): Promise<void> {
  const seconds = flags.now ? 0 : flags.in;
  const planned = (await readRealm(context.database)).maintenanceInSeconds;
  // A countdown would let players in again until it ended.
  if (planned === 0 && seconds > 0) {
    throw new Error('the realm is already in maintenance: end that first, with "realm resume"');
  }
  const when = flags.now ? "now" : `in ${formatDuration(seconds)}`;
  const instead = planned ? `, instead of in ${formatDuration(planned)}` : "";
  context.terminal.confirm(`disconnect every player ${when}${instead}`);
  const ids = (await liveChannels(context)).map((row) => row.id);
  const command = { kind: "maintenance", seconds } as const;
  const deliveries = await deliver(
    context,
    { seconds, replacedSeconds: planned ?? undefined },
    command,
    async (sql) => {
      await setMaintenance(sql, seconds);
      return ids;
    },
  );
  await showRealm(context, deliveries);
}

async function resume(context: CommandContext): Promise<void> {
  await context.change({}, (sql) => setMaintenance(sql, null));
  await showRealm(context);
}

async function showRealm(context: CommandContext, deliveries?: readonly Delivery[]): Promise<void> {
  const realm = await readRealm(context.database);
  const { signup } = (await readLiveRealm(context.database)).settings;
  const seconds = realm.maintenanceInSeconds;
  context.terminal.show(
    { ...realm, deliveries },
    ...fields({
      signup,
      maintenance: seconds === null
        ? "none"
        : seconds === 0
        ? "now"
        : `in ${formatDuration(seconds)}`,
    }),
    ...(deliveries ?? []).map(describe),
  );
}

async function testWebhook({ database, terminal }: CommandContext): Promise<void> {
  const { name, "webhook-url": url } = (await readLiveRealm(database)).settings;
  if (!url) throw new Error('there is no webhook: run "realm set webhook-url URL"');
  const { failure } = await sendPost(url, `The webhook of ${asText(name)} works.`);
  if (failure) throw new Error(`the webhook failed: ${failure}`);
  terminal.show({ sent: true }, "The webhook took the line.");
}
