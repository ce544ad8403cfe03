import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { frameBlock, OPENING, readBlocks } from "../../channel/record/blocks.ts";
import { Recorder } from "../../channel/record/mod.ts";
import { History } from "../../tools/replay/history.ts";
import { replay } from "../../tools/replay/replay.ts";
import { Rig } from "../../tools/rig/mod.ts";
import { Simulation } from "../../tools/simulate/simulation.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { recordingsIn, runDeno } from "./command.ts";

function record({ world, channel }, folder, maxBytes = 1e9) {
  const errors = [];
  const log = { error: ({ err }) => errors.push(err.message) };
  channel.recorder = new Recorder({ world, channelId: 7, folder, maxBytes, log });
  return Object.assign(channel.recorder, { errors });
}

/** The one file that `play` leaves. */
async function recordingOf(game, play) {
  await using folder = await temporaryFolder();
  const recorder = record(game, folder.path);
  await play();
  await recorder[Symbol.asyncDispose]();
  assert.deepEqual(recorder.errors, []);
  return await Deno.readFile(recordingsIn(folder.path)[0]);
}

const fileOf = (blocks) => Buffer.concat([OPENING, ...blocks.map((block) => frameBlock(block))]);

function outline(file) {
  const { outcome, ticks, failedTick } = replay(file);
  return [outcome, ticks, failedTick];
}

Deno.test("a recording", async (t) => {
  const simulation = new Simulation(3, 8);
  while (simulation.world.tick < 200) await simulation.tick();
  const file = await recordingOf(simulation, async () => {
    while (simulation.world.tick < 500) await simulation.tick();
  });
  const blocks = [...readBlocks(file)];

  await t.step("begun in mid-game replays every tick", () => {
    assert.deepEqual(outline(file), ["complete", 300, undefined]);
  });

  await t.step("replays up to where it is cut or damaged", () => {
    const whole = fileOf(blocks.slice(0, 4));
    assert.deepEqual(outline(whole), ["unfinished", 60, undefined]);
    for (const more of [1, 4, 40]) {
      assert.deepEqual(outline(file.subarray(0, whole.length + more)), ["damaged", 60, 261]);
    }
    const flipped = file.with(whole.length + 20, file[whole.length + 20] ^ 1);
    assert.deepEqual(outline(flipped), ["damaged", 60, 261]);
    assert.match(replay(flipped).cause, new RegExp(`byte ${whole.length} does not match`));
    assert.match(replay(fileOf(blocks.toSpliced(3, 1))).cause, /tick 261 stands where 231/);
  });

  const withHeader = (change) => {
    const header = { ...JSON.parse(Buffer.from(blocks[0])), ...change };
    return fileOf(blocks.with(0, Buffer.from(JSON.stringify(header))));
  };

  await t.step("of another release replays if its rules are the same, or else is listed", () => {
    assert.deepEqual(outline(withHeader({ release: "9.0.0" })), ["complete", 300, undefined]);
    const { outcome, ticks, release, contents } = replay(withHeader({ release: "9.0.0", hash: 1 }));
    assert.deepEqual([outcome, ticks, release], ["listed", 300, "9.0.0"]);
    for (const { name } of simulation.world.players) assert.ok(contents.players.includes(name));
  });

  await t.step("that can't be begun says why", () => {
    for (
      const [bytes, cause] of [
        [new Uint8Array(), /not an Ilha recording/],
        [gzipSync(OPENING), /gzipped/],
        [Buffer.from("ilha-recording 2\n"), /in format 2; this release reads 1/],
        [Buffer.from("ilha-recording 1\r\n"), /copied as text/],
        [fileOf(blocks.slice(0, 1)), /ends before its checkpoint/],
        [file.subarray(0, 5000), /cut short/],
        [withHeader({ fingerprint: 1 }), /release that recorded it/],
        [withHeader({ hash: 1 }), /checkpoint does not fit/],
        [withHeader({ zone: "moon" }), /no island moon/],
        [withHeader({ seed: "moon" }), /its header/],
      ]
    ) {
      assert.equal(replay(bytes).outcome, "unreadable");
      assert.match(replay(bytes).cause, cause);
    }
  });
});

Deno.test("a replay names the first tick that differs", async () => {
  const rig = new Rig();
  const { id } = await rig.join();
  const file = await recordingOf(rig, () => {
    while (rig.world.tick < 76) rig.tick();
    // As a bug would, behind the inbox's back.
    rig.world.bodies.x[id] += 1e-9;
    rig.run(1);
  });
  assert.deepEqual(outline(file), ["differs", 75, 77]);
});

Deno.test("a history holds one player's deeds, and nobody else's", async () => {
  const rig = new Rig();
  const file = await recordingOf(rig, async () => {
    const { x, z } = rig.world.terrain.layout.camps[0];
    const holdings = [{ item: "pelt", refine: 0, count: 3 }];
    const ana = await rig.join({ name: "Aná", holdings, state: { position: { x, z } } });
    const bo = await rig.join({ name: "Bo" });
    ana.send({ type: "discard", item: "pelt", refine: 0, count: 2 });
    ana.send({ type: "say", scope: "whisper", to: "Bo", text: "psst" });
    bo.send({ type: "say", scope: "nearby", to: "", text: "not hers" });
    rig.run(0.3);
    const mob = ana.game.entities.values().find(({ id }) => rig.world.mobs.has(id));
    ana.send({ type: "target", id: mob.id });
    assert.ok(rig.run(20, () => mob.hp < mob.maxHp));
    rig.channel.listener.command({ kind: "set_level", characterId: ana.characterId, level: 9 });
    rig.run(0.3);
    rig.channel.roster.dismiss(ana.characterId, "kicked");
    rig.tick();
  });
  const lines = [];
  replay(file, new History(" ANÁ", ({ event, detail }) => lines.push(`${event} ${detail}`)));
  assert.deepEqual(lines.slice(0, 5), [
    "joined level 1, holding 3 pelt",
    'chat say scope="whisper" to="Bo" text="psst"',
    'asked discard item="pelt" refine=0 count=2',
    "operation #2 discard -2 pelt",
    "committed #2",
  ]);
  assert.ok(lines.some((line) => /^hit Aná -> \w+\[\d+\]: \w+ \d+$/.test(line)));
  assert.match(lines.join(), /operator set-level 9,operation #\d+ set_level 9/);
  assert.equal(lines.at(-1), "left saved in the forest");
  assert.doesNotMatch(lines.join(), /not hers|starter/);
});

Deno.test("the folder stays within its bound, and each file replays alone", async () => {
  await using home = await temporaryFolder();
  const folder = join(home.path, "recordings");
  const maxBytes = 1_500_000;
  const rig = new Rig();
  const talker = await rig.join();
  const recorder = record(rig, folder, maxBytes);
  await recorder.settled();
  const [first] = recordingsIn(folder);
  await Deno.writeTextFile(join(folder, "notes.txt"), "an operator's own");
  for (let tick = 0; tick < 450; tick++) {
    for (let n = 0; n < 2; n++) recorder.heard(1, { type: "invite", name: "x".repeat(1000) });
    talker.hold({ move: 1 + tick % 200 });
    rig.tick();
    await recorder.settled();
    const sizes = recordingsIn(folder).map((path) => Deno.statSync(path).size);
    assert.ok(sizes.reduce((sum, size) => sum + size) <= maxBytes);
  }
  await recorder[Symbol.asyncDispose]();
  assert.ok(!existsSync(first) && existsSync(join(folder, "notes.txt")));
  assert.equal(Deno.statSync(folder).mode & 0o777, 0o700);
  const paths = recordingsIn(folder);
  assert.ok(paths.length >= 3);
  let tick;
  for (const path of paths) {
    assert.equal(Deno.statSync(path).mode & 0o777, 0o600);
    const { outcome, header, ticks } = replay(await Deno.readFile(path));
    assert.deepEqual([outcome, header.tick], ["complete", tick ?? header.tick]);
    tick = header.tick + ticks;
  }
  assert.equal(tick, rig.world.tick);
});

Deno.test("a bad disk stops the recording, and the channel goes on", async (t) => {
  const { write } = Deno.FsFile.prototype;
  const step = (name, misbehave, cause) =>
    t.step(name, async () => {
      await using folder = await temporaryFolder();
      const rig = new Rig();
      const { game } = await rig.join();
      await using recorder = record(rig, folder.path);
      rig.run(2);
      await recorder.settled();
      try {
        await misbehave(rig, recorder);
      } finally {
        Deno.FsFile.prototype.write = write;
      }
      rig.run(2);
      await recorder.settled();
      assert.equal(recorder.errors.length, 1);
      assert.match(recorder.errors[0], cause);
      assert.ok(rig.world.tick - game.tick <= 30 && rig.world.players.length === 1);
      assert.ok(replay(await Deno.readFile(recordingsIn(folder.path)[0])).ticks >= 60);
    });

  await step("a full one", (rig, recorder) => {
    Deno.FsFile.prototype.write = () => Promise.reject(new Error("No space left on device"));
    rig.run(1);
    return recorder.settled();
  }, /No space left/);

  await t.step("one that never answers", async () => {
    await using folder = await temporaryFolder();
    const rig = new Rig();
    // Nothing is written while this thread ticks without a pause, and each tick begins a file.
    await using recorder = record(rig, folder.path, 1);
    assert.ok(rig.run(60, () => recorder.errors.length > 0));
    assert.deepEqual(recorder.errors, ["the disk is too slow"]);
    rig.run(1);
  });

  await t.step("a folder that can't be made", async () => {
    const rig = new Rig();
    await using recorder = record(rig, join(import.meta.filename, "recordings"));
    await recorder.settled();
    rig.run(2);
    assert.equal(recorder.errors.length, 1);
  });
});

Deno.test("the tick that crashes a channel is kept, and crashes the replay", async () => {
  await using folder = await temporaryFolder();
  const crash = await runDeno("run", "-A", "tests/replay/crashing_channel.ts", folder.path);
  assert.equal(crash.code, 1);
  const { outcome, failedTick, cause } = replay(await Deno.readFile(recordingsIn(folder.path)[0]));
  assert.deepEqual([outcome, failedTick], ["threw", 60]);
  assert.match(cause, /regrowNodes/);
  assert.ok(crash.err.includes(cause.split("\n")[0]));
});
