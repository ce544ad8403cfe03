/**
 * Stores two recordings of this release, which every later one must open, and with each the
 * history that this release's replay gives of one player:
 *
 *   realm.ilharec        a real realm, from its start: three players chat, fight and gain items
 *   simulation.ilharec   a run among faults, begun in mid-game, so its checkpoint holds players
 */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { Recorder } from "../../channel/record/mod.ts";
import { command, runCommand } from "../../platform/cli.ts";
import { VERSION } from "../../platform/release.ts";
import { Bot, signUp } from "../../tools/bots/mod.ts";
import { Simulation } from "../../tools/simulate/simulation.ts";
import { Admin } from "../admin/cli.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";
import { FIXTURES, recordingsIn, runDeno } from "./command.ts";

const NAMES = ["Iracema", "João", "Moacir"];
const PATIENCE = { timeoutMs: 200_000 };

async function recordRealm(folder) {
  await using realm = await startRealm({ args: ["--record", folder, "--no-panoptico"] });
  const bots = [];
  for (const name of NAMES) {
    bots.push(new Bot({ siteUrl: realm.url, name, cookie: await signUp(realm.url, name) }));
  }
  await until(() => bots.every(({ client }) => client.game.bag.size > 0), PATIENCE);
  const [first, second] = bots.map(({ client }) => client);
  first.send({ type: "say", scope: "nearby", to: "", text: "Bom dia! Shall we hunt?" });
  first.send({ type: "invite", name: NAMES[1] });
  second.send({ type: "say", scope: "whisper", to: NAMES[0], text: "Já vou." });
  const admin = new Admin({ url: realm.databaseUrl });
  await admin.text("players", "give", NAMES[0], "copper_blade", "--refine", "5");
  await until(() => first.game.progress.goal >= 2, PATIENCE);
  first.send({ type: "say", scope: "party", to: "", text: "Three down." });
  await admin.text("players", "unstick", NAMES[0]);
  await admin.text("players", "kick", NAMES[0]);
  await Promise.all(bots.map((bot) => bot.stop()));
  return NAMES[0];
}

async function recordSimulation(folder) {
  const simulation = new Simulation(3, 6);
  const { world, channel } = simulation;
  while (world.tick < 300) await simulation.tick();
  const [{ name }] = world.players;
  await using _recorder = channel.recorder = new Recorder(
    { world, channelId: 7, folder, maxBytes: 1e9, log: console },
  );
  while (world.tick < 900) await simulation.tick();
  return name;
}

async function makeFixture() {
  const fixture = join(FIXTURES, VERSION);
  if (existsSync(fixture)) throw new Error(`${fixture} exists, and a fixture is never changed`);
  await using work = await temporaryFolder();
  const recorders = { realm: recordRealm, simulation: recordSimulation };
  const players = {};
  for (const [name, record] of Object.entries(recorders)) {
    players[name] = await record(join(work.path, name));
  }
  await Deno.mkdir(fixture, { recursive: true });
  for (const [name, player] of Object.entries(players)) {
    const path = join(fixture, `${name}.ilharec`);
    await Deno.writeFile(path, await Deno.readFile(recordingsIn(join(work.path, name))[0]));
    const replayed = await runDeno("task", "-q", "replay", path, "--player", player, "--json");
    if (replayed.code !== 0) throw new Error(replayed.err);
    const { files: [{ ticks }], history } = JSON.parse(replayed.out);
    const lines = history.map(({ time, tick, event, detail }) =>
      `${time} ${tick} ${event} ${detail}`
    );
    const expected = JSON.stringify({ player, ticks, history: lines }, null, 2);
    await Deno.writeTextFile(join(fixture, `${name}.json`), `${expected}\n`);
  }
  console.log(`Wrote ${fixture}. Commit it.`);
}

await runCommand(
  command("make_fixture", "Stores recordings that every later release must open.")
    .action(makeFixture),
);
