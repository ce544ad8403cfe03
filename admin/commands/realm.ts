import { type Command, Option } from "../../platform/cli.ts";
import { readRealm, setMaintenance, setSignupOpen } from "../../platform/operations/mod.ts";
import { readLiveRealm } from "../../platform/realm/mod.ts";
import {
  deliver,
  type Delivery,
  describe,
  liveChannel,
  liveChannels,
  showDeliveries,
} from "../live.ts";
import { inSession, type Session } from "../session.ts";
import { fields } from "../terminal.ts";
import { roughly } from "../../platform/values.ts";
import { duration, id, sentence } from "../values.ts";
import { addSettings } from "./settings.ts";

export function addRealm(program: Command): void {
  program.command("broadcast").description("say something to every player")
    .argument("<TEXT>", "in quotes", sentence).option("--channel <ID>", "only there", id)
    .action(inSession(broadcast));
  program.command("spawn-boss").description("bring a channel's boss back now")
    .argument("<CHANNEL>", "the channel", id).action(inSession(spawnBoss));

  const realm = program.command("realm").description("settings, signup and maintenance")
    .action(inSession((session) => showRealm(session)));
  addSettings(realm);
  realm.command("status").description("whether signup is open and maintenance planned")
    .action(inSession((session) => showRealm(session)));
  realm.command("close-signup").description("let nobody new sign up")
    .action(inSession((session) => switchSignup(session, false)));
  realm.command("open-signup").description("let anybody sign up")
    .action(inSession((session) => switchSignup(session, true)));
  realm.command("maintenance").description("count down, then save everybody and let nobody in")
    .addOption(new Option("--in <TIME>", "the countdown").argParser(duration).default(300, "5m"))
    .addOption(new Option("--now", "without a countdown").conflicts("in"))
    .action(inSession(beginMaintenance));
  realm.command("resume").description("end maintenance, or call it off")
    .action(inSession(resume));
}

async function broadcast(
  session: Session,
  text: string,
  flags: { channel?: number },
): Promise<void> {
  const ids = flags.channel === undefined
    ? await liveIds(session)
    : [(await liveChannel(session, flags.channel)).id];
  if (ids.length === 0) throw new Error("no channel is running");
  showDeliveries(session, await deliver(session, { text }, { kind: "broadcast", text }, () => ids));
}

async function spawnBoss(session: Session, channelId: number): Promise<void> {
  await liveChannel(session, channelId);
  showDeliveries(session, await deliver(session, {}, { kind: "spawn_boss" }, () => [channelId]));
}

async function switchSignup(session: Session, open: boolean): Promise<void> {
  await session.change({}, (sql) => setSignupOpen(sql, open));
  await showRealm(session);
}

async function beginMaintenance(
  session: Session,
  flags: { in: number; now?: boolean },
): Promise<void> {
  const seconds = flags.now ? 0 : flags.in;
  const planned = (await readRealm(session.database)).maintenanceInSeconds;
  // A countdown would let players in again until it ended.
  if (planned === 0 && seconds > 0) {
    throw new Error('the realm is already in maintenance: end that first, with "realm resume"');
  }
  const when = flags.now ? "now" : `in ${roughly(seconds)}`;
  const instead = planned ? `, instead of in ${roughly(planned)}` : "";
  session.terminal.confirm(`disconnect every player ${when}${instead}`);
  const ids = await liveIds(session);
  const command = { kind: "maintenance", seconds } as const;
  const deliveries = await deliver(
    session,
    { seconds, replacedSeconds: planned ?? undefined },
    command,
    async (sql) => {
      await setMaintenance(sql, seconds);
      return ids;
    },
  );
  await showRealm(session, deliveries);
}

async function resume(session: Session): Promise<void> {
  await session.change({}, (sql) => setMaintenance(sql, null));
  await showRealm(session);
}

async function showRealm(session: Session, deliveries?: readonly Delivery[]): Promise<void> {
  const realm = await readRealm(session.database);
  const { signup } = (await readLiveRealm(session.database)).settings;
  const seconds = realm.maintenanceInSeconds;
  session.terminal.show(
    { ...realm, deliveries },
    ...fields({
      signup,
      maintenance: seconds === null ? "none" : seconds === 0 ? "now" : `in ${roughly(seconds)}`,
    }),
    ...(deliveries ?? []).map(describe),
  );
}

async function liveIds(session: Session): Promise<number[]> {
  return (await liveChannels(session)).map((row) => row.id);
}
