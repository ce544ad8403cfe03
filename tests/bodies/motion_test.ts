/** What is drawn of a real channel's stream, after 150 ms of delay and 30 ms of jitter. */

import assert from "node:assert/strict";
import { removeCorpse } from "../../channel/sim/mobs/camps.ts";
import { shortestArc } from "../../client/render/bodies/motion/smoothing.ts";
import { Actors } from "../../client/render/bodies/actors.ts";
import { TICK_SECONDS, WALK_TILES_PER_SECOND } from "../../shared/constants.ts";
import { headingOf, headingRadians } from "../../shared/heading.ts";
import { JUMP_TICKS, jumpHeightTiles } from "../../shared/movement/mod.ts";
import { POSITION_SCALE } from "../../shared/protocol/mod.ts";
import { Rig } from "../../tools/rig/mod.ts";
import { DELAY_MS, delayed, groundOf, JITTER_MS, joinRecorded, Playback } from "./stream.ts";

const RATES = [30, 60, 144];
const JITTER_SEEDS = [1, 2, 3];
const EPSILON = 1e-9;
/** Positions are sent floored, and drawn in the middle of that step. */
const HALF_STEP = 0.5 / POSITION_SCALE;
const TICK_TILES = WALK_TILES_PER_SECOND * TICK_SECONDS;

const rig = new Rig();
const groundAt = groundOf(rig);
const { lair, summit, spawn } = rig.world.terrain.layout;

/** Plays scenes one after another, each followed by a rest, and notes when each was played. */
async function record(position, scenes) {
  const { visitor, packets } = await joinRecorded(rig, { level: 30, state: { position } });
  rig.run(0.5);
  const spans = {};
  for (const [name, play] of Object.entries(scenes)) {
    const startMs = visitor.game.nowMs();
    play(visitor);
    visitor.hold({});
    rig.run(1.2);
    spans[name] = { startMs, endMs: visitor.game.nowMs() };
  }
  rig.run(1.5);
  return { packets: [...packets], spans };
}

function walk(...legs) {
  return (visitor) => {
    for (const [x, z, seconds] of legs) {
      visitor.hold({ move: headingOf(x, z) });
      rig.run(seconds);
    }
  };
}

/** Every frame that is drawn of a recording, with what the server had said by then. */
function draw({ packets, spans }, rate, seed) {
  const playback = new Playback(delayed(packets, seed));
  const actors = new Actors(playback.game, groundAt);
  const frames = [];
  for (let count = Math.floor(packets[0].atMs / 1000) * rate; !playback.ended; count++) {
    playback.advanceTo(count * 1000 / rate);
    actors.advance(1 / rate);
    if (!actors.self) continue;
    const { x, y, z, yaw, liftTiles } = actors.self.track;
    const told = { x: playback.game.self.x + HALF_STEP, z: playback.game.self.z + HALF_STEP };
    frames.push({ count, atMs: playback.nowMs, x, y, z, yaw, liftTiles, told });
  }
  const during = (scene) =>
    frames.filter(({ atMs }) => atMs >= spans[scene].startMs && atMs < spans[scene].endMs);
  return { rate, frames, during, spans, label: `${rate} frames a second, seed ${seed}` };
}

const pairsOf = (frames) => frames.slice(1).map((frame, at) => [frames[at], frame]);
const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

// The lair is flat and open. Its boss is put out of the way, so that nothing shoves the walker.
removeCorpse(rig.world, rig.world.boss);
rig.world.bossReturnsAt = Infinity;
const STRAIGHTS = { east: [1, 0, 2], northWest: [-1, -0.6, 1.5], tap: [0, 1, 0.1] };
const onFlat = await record({ x: lair.x, z: lair.z }, {
  ...Object.fromEntries(Object.entries(STRAIGHTS).map(([name, leg]) => [name, walk(leg)])),
  thereAndBack: walk([-1, 0, 0.8], [1, 0, 0.8]),
  acrossNorth: walk([-0.4, 1, 0.6], [0.4, 1, 0.6]),
  acrossSouth: walk([0.4, -1, 0.6], [-0.4, -1, 0.6]),
  jump(visitor) {
    visitor.hold({ jump: true });
    rig.run(0.1);
  },
});
const journeyTo = (goal) => ({
  journey(visitor) {
    visitor.send({ type: "moveTo", ...goal });
    rig.run(15);
  },
});
const downhill = await record(summit, journeyTo(spawn));
const foot = { x: rig.visitors.at(-1).game.self.x, z: rig.visitors.at(-1).game.self.z };
rig.run(2);
const uphill = await record(foot, journeyTo(summit));
const drawAll = (recording) =>
  JITTER_SEEDS.map((seed) => RATES.map((rate) => draw(recording, rate, seed)));
const flatRuns = drawAll(onFlat), hillRuns = [downhill, uphill].flatMap(drawAll);

Deno.test("drawn motion never goes backwards, nor past what the server has said", () => {
  for (const { during, label } of flatRuns.flat()) {
    for (const [scene, [x, z, seconds]] of Object.entries(STRAIGHTS)) {
      const frames = during(scene);
      const walked = apart(frames[0], frames.at(-1));
      assert.ok(Math.abs(walked - seconds * WALK_TILES_PER_SECOND) < 0.4, `${scene}: ${walked}`);
      for (const [before, frame] of pairsOf(frames)) {
        for (const [axis, way] of [["x", Math.sign(x)], ["z", Math.sign(z)]]) {
          const where = `${scene} at ${frame.atMs} ms, ${label}`;
          assert.ok((frame[axis] - before[axis]) * way > -EPSILON, `backwards in ${where}`);
          assert.ok((frame.told[axis] - frame[axis]) * way > -EPSILON, `overshot in ${where}`);
        }
      }
      assert.ok(apart(frames.at(-1), frames.at(-1).told) < 1e-4, `${scene} ends short, ${label}`);
    }
  }
});

Deno.test("a body that turns back does so once, and short of where the server turned it", () => {
  for (const { during, label } of flatRuns.flat()) {
    const frames = during("thereAndBack");
    const ways = pairsOf(frames).map(([a, b]) => b.x - a.x).filter((dx) => Math.abs(dx) > 1e-4)
      .map(Math.sign);
    assert.equal(pairsOf(ways).filter(([a, b]) => a !== b).length, 1, label);
    const westmost = (points) => Math.min(...points.map(({ x }) => x));
    assert.ok(westmost(frames) >= westmost(frames.map(({ told }) => told)), label);
  }
});

Deno.test("nothing is predicted: a body stands still until the news of its walk arrives", () => {
  for (const { during, spans, label } of flatRuns.flat()) {
    const frames = during("east");
    const first = frames.find((frame) => apart(frame, frames[0]) > 1e-4);
    assert.ok(first.atMs - spans.east.startMs >= DELAY_MS - JITTER_MS, label);
  }
});

Deno.test("a steady walk is drawn without the stalls and leaps in which it arrives", () => {
  for (const { during, spans, rate, label } of flatRuns.flat()) {
    const { startMs } = spans.east;
    const steady = during("east").filter(({ atMs }) =>
      atMs > startMs + 600 && atMs < startMs + 2000
    );
    const paces = (points) =>
      pairsOf(points).map(([a, b]) => apart(a, b) * rate / WALK_TILES_PER_SECOND);
    const arriving = paces(steady.map(({ told }) => told)), drawn = paces(steady);
    assert.ok(Math.min(...arriving) === 0 && Math.max(...arriving) > 1.7, label);
    assert.ok(Math.min(...drawn) > 0.5 && Math.max(...drawn) < 1.5, label);
  }
});

Deno.test("at 30, 60 and 144 frames a second, a body is within one tick's walk of itself", () => {
  for (const runs of [...flatRuns, ...hillRuns]) {
    // The three rates share six instants in every second.
    const [slowest, ...others] = runs.map(({ frames, rate }) =>
      frames.filter(({ count }) => count % (rate / 6) === 0)
    );
    assert.ok(slowest.length > 80);
    for (const frames of others) {
      for (const [at, frame] of frames.slice(0, slowest.length).entries()) {
        assert.ok(Math.abs(frame.atMs - slowest[at].atMs) < 1e-6);
        assert.ok(apart(frame, slowest[at]) < TICK_TILES, `at ${frame.atMs} ms`);
      }
    }
  }
});

Deno.test("on a route over hills, a body neither sinks, leaps nor moves away from its place", () => {
  for (const { during, rate, label } of hillRuns.flat()) {
    const frames = during("journey");
    const heights = frames.map(({ y }) => y);
    assert.ok(Math.max(...heights) > Math.min(...heights) + 5);
    for (const [before, frame] of pairsOf(frames)) {
      const where = `at ${frame.atMs} ms, ${label}`;
      assert.ok(frame.y >= groundAt(frame.x, frame.z), `underground ${where}`);
      assert.ok(apart(before, frame) * rate < WALK_TILES_PER_SECOND * 1.5, `leapt ${where}`);
      assert.ok(apart(frame, frame.told) < apart(before, frame.told) + EPSILON, `strayed ${where}`);
    }
  }
});

Deno.test("a body turns by the shortest arc, across either seam of the circle", () => {
  for (const { during, spans, label } of flatRuns.flat()) {
    for (const [scene, x, z] of [["acrossNorth", 0.4, 1], ["acrossSouth", -0.4, -1]]) {
      const turnMs = spans[scene].startMs + 600 + DELAY_MS - JITTER_MS;
      const frames = during(scene).filter(({ atMs }) => atMs >= turnMs);
      const turned = pairsOf(frames).reduce((sum, [a, b]) => sum + Math.abs(b.yaw - a.yaw), 0);
      assert.ok(Math.abs(turned - 2 * Math.atan(0.4)) < 0.1, `${scene} turned ${turned}, ${label}`);
      const wanted = headingRadians(headingOf(x, z));
      assert.ok(Math.abs(shortestArc(frames.at(-1).yaw, wanted)) < 0.03, `${scene}, ${label}`);
    }
  }
});

Deno.test("a jump is drawn once, as the very arc that the server's rule uses", () => {
  for (const { during, rate, label } of flatRuns.flat()) {
    const frames = during("jump");
    const takeOff = frames.findIndex(({ liftTiles }) => liftTiles > 0);
    assert.ok(takeOff > 0, label);
    frames.slice(takeOff).forEach(({ y }, at) => {
      const arc = jumpHeightTiles((at + 1) / rate / (JUMP_TICKS * TICK_SECONDS));
      assert.ok(Math.abs(y - frames[0].y - arc) < 1e-3, `frame ${at}, ${label}`);
    });
  }
});
