import assert from "node:assert/strict";
import fc from "fast-check";
import { decide } from "./decide.ts";
import { emptyMemory } from "./model.ts";
import { DEFAULT_POLICY } from "./policy.ts";

/** A realm on paper: it carries out the decisions, and a test moves its players and its clock. */
class PaperRealm {
  nowMs = 1e6;
  contactMs = 1e6;
  channels = [];
  queues = {};
  machine = { cores: 2, busyPercent: 20, freeMb: 4000 };
  memory = emptyMemory();
  reasons = [];
  lastId = 0;

  constructor(populations, policy = {}) {
    this.policy = { ...DEFAULT_POLICY, minChannels: { forest: 1, desert: 0, ice: 0 }, ...policy };
    for (const players of populations) this.add({ players });
  }

  add(fields) {
    const healthy = { state: "open", retire: null, tickP99Ms: 5, silentMs: 0, ageMs: 0 };
    const id = ++this.lastId;
    this.channels.push({ id, zone: "forest", players: 0, capacity: 100, ...healthy, ...fields });
    return id;
  }

  set(id, fields) {
    Object.assign(this.channels.find((channel) => channel.id === id), fields);
  }

  drop(id) {
    this.channels = this.channels.filter((channel) => channel.id !== id);
  }

  /** Runs a round a second, and lists what was decided. */
  run(seconds = 1) {
    return Array.from({ length: seconds }, () => this.round()).flat();
  }

  round() {
    this.nowMs += 1000;
    this.contactMs += 1000;
    for (const channel of this.channels) {
      channel.ageMs += 1000;
      if (channel.silentMs > 0) channel.silentMs += 1000;
    }
    const { decisions, memory } = decide(this, this.memory, this.policy);
    this.memory = memory;
    return decisions.map(({ action, zone, channelId, reason }) => {
      this.reasons.push(reason);
      if (action === "open") channelId = this.add({ zone, state: "starting" });
      if (action === "close") this.set(channelId, { state: "draining" });
      if (action === "remove") this.drop(channelId);
      return `${action} ${channelId ?? zone}`;
    });
  }
}

const ONE_EACH = { forest: 1, desert: 1, ice: 1 };

Deno.test("deciding changes none of its arguments", () => {
  const realm = new PaperRealm([90, 0]);
  realm.run(3);
  const before = JSON.stringify(realm);
  const first = decide(realm, realm.memory, realm.policy);
  assert.deepEqual(decide(realm, realm.memory, realm.policy), first);
  assert.equal(JSON.stringify(realm), before);
});

Deno.test("zones reach their minimum one start at a time, the one with a queue first", () => {
  const realm = new PaperRealm([], { minChannels: ONE_EACH });
  assert.deepEqual(realm.run(5), ["open 1"]);
  realm.set(1, { state: "open" });
  realm.queues = { ice: 1 };
  assert.deepEqual(realm.run(5), ["open 2"]);
  assert.deepEqual(realm.channels.map(({ zone }) => zone), ["forest", "ice"]);
});

Deno.test("a zone with no minimum opens for one traveller, and closes after them", () => {
  const realm = new PaperRealm([0]);
  realm.machine.busyPercent = 100;
  assert.deepEqual(realm.run(60), []);
  realm.queues = { desert: 1 };
  assert.deepEqual(realm.run(3), ["open 2"]);
  realm.set(2, { state: "open" });
  assert.deepEqual(realm.run(60), []);
  realm.queues = {};
  assert.deepEqual(realm.run(31), ["close 2"]);
});

Deno.test("one channel opens when a zone passes 80% of its seats", () => {
  const realm = new PaperRealm([100, 60]);
  assert.deepEqual(realm.run(10), []);
  realm.set(2, { players: 61 });
  assert.deepEqual(realm.run(10), ["open 3"]);
  assert.equal(realm.reasons[0], "161 of 200 seats are wanted, over 80%");
  realm.set(3, { state: "open" });
  assert.deepEqual(realm.run(300), []);
});

for (const [sign, fields] of [["its p99", { tickP99Ms: 45 }], ["its word", { state: "full" }]]) {
  Deno.test(`a half-empty channel that is slow by ${sign} gets one sibling`, () => {
    const realm = new PaperRealm([50]);
    realm.set(1, fields);
    assert.deepEqual(realm.run(12), []);
    assert.deepEqual(realm.run(1), ["open 2"]);
    assert.match(realm.reasons[0], /channel 1 is slow/);
    realm.set(2, { state: "open" });
    assert.deepEqual(realm.run(300), []);
  });
}

Deno.test("a short spike opens nothing", () => {
  const realm = new PaperRealm([50]);
  for (let spike = 0; spike < 10; spike++) {
    realm.set(1, { tickP99Ms: 55 });
    assert.deepEqual(realm.run(10), []);
    realm.set(1, { tickP99Ms: 5 });
    assert.deepEqual(realm.run(1), []);
  }
});

for (const shortage of [{ busyPercent: 97 }, { freeMb: 100 }]) {
  Deno.test(`a machine with ${JSON.stringify(shortage)} gets no more channels`, () => {
    const realm = new PaperRealm([50]);
    const { machine } = realm;
    realm.machine = { ...machine, ...shortage };
    realm.set(1, { tickP99Ms: 55 });
    assert.deepEqual(realm.run(60), ["hold forest"]);
    assert.match(realm.reasons[0], /is slow.*, but the machine/);
    realm.machine = machine;
    assert.deepEqual(realm.run(), ["open 2"]);
  });
}

Deno.test("a zone stops at its maximum, and says so once", () => {
  const realm = new PaperRealm([100], { maxChannels: ONE_EACH });
  realm.queues = { forest: 40 };
  assert.deepEqual(realm.run(60), ["hold forest"]);
});

Deno.test("channels close after 30 s empty, newest first, down to the minimum", () => {
  const realm = new PaperRealm([0, 0, 0]);
  assert.deepEqual(realm.run(30), []);
  assert.deepEqual(realm.run(20), ["close 3", "close 2"]);
});

Deno.test("a visitor restarts the wait", () => {
  const realm = new PaperRealm([10, 0]);
  realm.run(29);
  realm.set(2, { players: 1 });
  realm.run();
  realm.set(2, { players: 0 });
  assert.deepEqual(realm.run(30), []);
  assert.deepEqual(realm.run(), ["close 2"]);
});

Deno.test("a population that hovers at the threshold causes no flapping", () => {
  const realm = new PaperRealm([81]);
  assert.deepEqual(realm.run(), ["open 2"]);
  realm.set(2, { state: "open" });
  for (const players of [79, 81, 70, 82, 61]) {
    realm.set(1, { players });
    assert.deepEqual(realm.run(60), []);
  }
});

Deno.test("a dead channel is replaced at once, even just after an outage", () => {
  const realm = new PaperRealm([10]);
  realm.contactMs = 0;
  realm.set(1, { ending: "was killed by SIGKILL" });
  assert.deepEqual(realm.run(), ["remove 1", "open 2"]);
});

Deno.test("a hung channel gets a stand-in, then is removed", () => {
  const realm = new PaperRealm([10]);
  realm.set(1, { silentMs: 1 });
  assert.deepEqual(realm.run(14), ["open 2"]);
  assert.deepEqual(realm.run(1), ["remove 1"]);
  assert.equal(realm.reasons[1], "silent for 15 s");
});

Deno.test("a channel that never opens, or never ends, is removed", () => {
  const realm = new PaperRealm([10]);
  realm.add({ state: "draining" });
  realm.add({ state: "starting" });
  assert.deepEqual(realm.run(60), []);
  assert.deepEqual(realm.run(60), ["remove 2"]);
  assert.deepEqual(realm.run(1), ["remove 3"]);
});

Deno.test("channels that keep dying are retried ever more slowly, then forgiven", () => {
  const realm = new PaperRealm([0]);
  const crashAndWait = () => {
    realm.set(realm.lastId, { ending: "exited with code 1" });
    let waited = 0;
    while (!realm.run().some((decision) => decision.startsWith("open"))) waited++;
    return waited;
  };
  assert.deepEqual(Array.from({ length: 8 }, crashAndWait), [0, 2, 4, 8, 16, 32, 60, 60]);
  realm.set(realm.lastId, { state: "open" });
  realm.run(300);
  assert.equal(crashAndWait(), 0);
});

Deno.test("rows left over from before a reboot cause no back-off", () => {
  const realm = new PaperRealm([0, 0, 0, 0]);
  realm.contactMs = 0;
  for (const id of [1, 2, 3, 4]) realm.set(id, { ending: "is gone", silentMs: 90_000 });
  assert.equal(realm.run().at(-1), "open 5");
});

Deno.test("after an outage, old heartbeats kill nothing until the grace has passed", () => {
  const realm = new PaperRealm([10, 10]);
  realm.contactMs = 0;
  for (const id of [1, 2]) realm.set(id, { silentMs: 60_000 });
  assert.deepEqual(realm.run(3), []);
  realm.set(1, { silentMs: 0 });
  assert.deepEqual(realm.run(26), []);
  assert.deepEqual(realm.run(1), ["remove 2"]);
});

Deno.test("a rolling restart replaces each channel in turn, even above the maximum", () => {
  const realm = new PaperRealm([40, 30], { maxChannels: { ...ONE_EACH, forest: 2 } });
  realm.machine.busyPercent = 100;
  for (const id of [1, 2]) realm.set(id, { retire: "restart" });
  for (const [old, fresh] of [[1, 3], [2, 4]]) {
    assert.deepEqual(realm.run(10), [`open ${fresh}`]);
    realm.set(fresh, { state: "open" });
    assert.deepEqual(realm.run(10), [`close ${old}`]);
    realm.set(fresh, { players: 35 });
    realm.drop(old);
  }
  assert.deepEqual(realm.run(100), []);
});

Deno.test("a channel whose replacement cannot start goes on serving", () => {
  const realm = new PaperRealm([40]);
  realm.set(1, { retire: "restart" });
  for (let second = 0; second < 200; second++) {
    assert.ok(!realm.run().includes("close 1"));
    for (const channel of realm.channels.slice(1)) channel.ending = "exited with code 1";
  }
  assert.ok(realm.lastId > 4);
});

Deno.test("a drain needs a replacement only if the players fit nowhere", () => {
  const roomy = new PaperRealm([20, 30]);
  roomy.set(1, { retire: "drain" });
  assert.deepEqual(roomy.run(10), ["close 1"]);
  for (const populations of [[0], [60, 60]]) {
    const tight = new PaperRealm(populations);
    tight.set(1, { retire: "drain" });
    assert.deepEqual(tight.run(10), [`open ${populations.length + 1}`]);
    tight.set(tight.lastId, { state: "open" });
    assert.deepEqual(tight.run(), ["close 1"]);
  }
});

Deno.test("under any tide of players, limits hold, nobody is evicted, and it settles", () => {
  const tides = fc.array(fc.tuple(fc.nat(600), fc.integer({ min: 1, max: 45 })), { maxLength: 8 });
  const property = fc.property(tides, (populations) => {
    const realm = new PaperRealm([0], { maxChannels: { ...ONE_EACH, forest: 4 } });
    let decided;
    for (const [population, seconds] of [...populations, [130, 60], [130, 60]]) {
      decided = [];
      for (let second = 0; second < seconds; second++) {
        realm.channels = realm.channels.filter(({ state }) => state !== "draining");
        let left = population;
        for (const channel of realm.channels) {
          if (channel.ageMs > 3000) channel.state = "open";
          left -= channel.players = channel.state === "open" ? Math.min(left, 100) : 0;
        }
        realm.queues = { forest: left };
        decided.push(...realm.run());
        const { length } = realm.channels.filter(({ state }) => state !== "draining");
        assert.ok(length >= 1 && length <= 4);
        assert.ok(realm.channels.every(({ state, players }) => state === "open" || players === 0));
      }
    }
    assert.deepEqual(decided, []);
    assert.equal(realm.queues.forest, 0);
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
});
