/** Every admin command against a running realm, judged by what its players see. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { GameClient, siteTickets } from "../../client/net/mod.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";
import { Admin } from "./cli.ts";

const PASSWORD = "a long password ";

/** The session's cookie, or undefined if the site refused the form. */
async function submit(realm, path, name, password = PASSWORD) {
  const response = await fetch(new URL(path, realm.url), {
    method: "POST",
    body: new URLSearchParams({ name, password }),
    redirect: "manual",
  });
  await response.body?.cancel();
  return response.status === 303 ? response.headers.getSetCookie()[0].split(";")[0] : undefined;
}

class Player {
  events = [];

  constructor(realm, cookie) {
    this.tickets = siteTickets(realm.url, cookie);
    this.client = new GameClient({ tickets: this.tickets });
    this.game = this.client.game;
    this.game.subscribe((event) => event.type === "frame" || this.events.push(event));
  }

  async enter() {
    if (!this.ended || this.client.status.state === "ended") this.ended = this.client.run();
    this.client.retryNow();
    await until(() => this.client.status.state === "playing");
  }

  sees(fields) {
    const matches = (event) => Object.entries(fields).every(([key, value]) => event[key] === value);
    return until(() => this.events.find(matches), { what: JSON.stringify(fields) });
  }

  say(text) {
    this.client.send({ type: "say", scope: "nearby", to: "", text });
  }

  async refusal() {
    return (await this.tickets(undefined)).error;
  }

  async [Symbol.asyncDispose]() {
    this.client.stop();
    await this.ended;
  }
}

async function people({ admin, realm, ana, bia }, t) {
  await t.step("players and accounts are listed", async () => {
    assert.match(await admin.text("players", "list"), /Ana +1 +ember +forest +\d+\nBia/);
    const found = await admin.json("accounts", "list", "--search", "BI");
    assert.deepEqual(found.map(({ name, channelId }) => [name, channelId]), [
      ["Bia", bia.game.place.channel],
    ]);
  });

  await t.step("a gift is committed when the command says so", async () => {
    const gift = { item: "training_bow", refine: 3, count: 2 };
    await admin.text("players", "give", "ana", gift.item, "2", "--refine", "3");
    const { holdings } = await admin.json("accounts", "show", "Ana");
    assert.deepEqual(holdings.find(({ refine }) => refine === 3), gift);
    await until(() => ana.game.countOf(gift) === 2);
  });

  await t.step("unstick takes a player back to the village", async () => {
    const { x, z } = ana.game.self;
    const distance = () => Math.hypot(ana.game.self.x - x, ana.game.self.z - z);
    ana.client.send({ type: "moveTo", x: x + 12, z });
    await until(() => distance() > 8);
    await admin.text("players", "unstick", "Ana");
    await ana.sees({ code: "unstuck" });
    await until(() => distance() < 8);
  });

  await t.step("set-level is stored by the time it answers, up and down", async () => {
    for (const level of [22, 3]) {
      assert.equal((await admin.json("players", "set-level", "ana", String(level))).applied, true);
      assert.match(
        await admin.text("accounts", "show", "Ana"),
        new RegExp(`level\\W+${level}\\b`, "i"),
      );
      await until(() => ana.game.progress.level === level);
    }
  });

  await t.step("a report is read, the culprit muted, and the report closed", async () => {
    bia.client.send({ type: "say", scope: "whisper", to: "Ana", text: "cheap coins" });
    await ana.sees({ type: "chat", text: "cheap coins" });
    ana.client.send({ type: "report", name: "Bia", reason: "spam" });
    await ana.sees({ code: "reported" });
    const [{ id, subject }] = await admin.json("reports", "list");
    assert.match(await admin.text("reports", "show", String(id)), /Ana +Bia +cheap coins/);
    await admin.text("reports", "close", String(id), "--note", "muted");
    assert.deepEqual(await admin.json("reports", "list"), []);

    await admin.text("accounts", "mute", subject, "--for", "1h");
    const said = (text, test) =>
      until(() => bia.events.some(test) || bia.say(text), { everyMs: 400 });
    await said("more", ({ code }) => code === "muted");
    await admin.text("accounts", "unmute", subject);
    await said("sorry", ({ text }) => text === "sorry");
  });

  await t.step("a kicked player may come back, and a banned one only when unbanned", async () => {
    await admin.text("players", "kick", "Bia");
    assert.equal(await bia.ended, "kicked");
    await bia.enter();
    const { deliveries } = await admin.json("accounts", "ban", "Bia", "--reason", "spam");
    assert.deepEqual([deliveries[0].applied, await bia.ended], [true, "banned"]);
    assert.equal(await bia.refusal(), "banned");
    await admin.text("accounts", "unban", "Bia");
    await bia.enter();
  });

  await t.step("a new password signs out, and deletion throws out", async () => {
    const { password } = await admin.json("accounts", "reset-password", "Bia", "--yes");
    assert.equal(await bia.ended, "signed_out");
    assert.equal(await submit(realm, "/login", "Bia"), undefined);
    await using again = new Player(realm, await submit(realm, "/login", "Bia", password));
    await again.enter();
    await admin.text("accounts", "delete", "Bia", "--yes");
    assert.equal(await again.ended, "signed_out");
  });
}

async function channels({ admin, realm, ana }, t) {
  const channel = () => String(ana.game.place.channel);

  await t.step("a broadcast and a boss reach the channel", async () => {
    await admin.text("broadcast", "Fair winds");
    await ana.sees({ type: "chat", scope: "system", text: "Fair winds" });
    const { code, stdout } = await admin.run(["spawn-boss", channel(), "--json"]);
    assert.deepEqual([code, JSON.parse(stdout).deliveries[0].applied], [1, false], stdout);
  });

  await t.step("restart and drain move players to a new channel with all they hold", async () => {
    const bag = [...ana.game.bag.values()];
    for (const command of [() => ["restart"], () => ["drain", channel()]]) {
      const old = ana.game.place.channel;
      assert.deepEqual((await admin.json("channels", ...command())).stopped, [old]);
      await until(() => ana.game.place.channel !== old && ana.client.status.state === "playing");
    }
    await until(() => ana.game.bag.size === bag.length);
    assert.deepEqual(new Set(ana.game.bag.values()), new Set(bag));
    assert.match(
      await admin.text("channels", "list"),
      new RegExp(`\\n *${channel()} +forest +open`),
    );
  });

  await t.step("signup closes and opens", async () => {
    await admin.text("realm", "close-signup");
    assert.equal(await submit(realm, "/signup", "Cid"), undefined);
    await admin.text("realm", "open-signup");
    assert.ok(await submit(realm, "/signup", "Cid"));
  });

  await t.step("maintenance warns, empties the realm, and ends", async () => {
    await admin.text("realm", "maintenance", "--in", "1h", "--yes");
    await ana.sees({ code: "maintenanceSoon", number: 3600 });
    await admin.text("realm", "maintenance", "--in", "1s", "--yes");
    await until(() => ana.client.status.reason === "maintenance");
    assert.deepEqual(await admin.json("realm"), { signupOpen: true, maintenanceInSeconds: 0 });
    assert.equal(await ana.refusal(), "maintenance");
    await admin.text("realm", "resume");
    await ana.enter();
  });
}

async function database({ admin, ana }, t) {
  await using folder = await temporaryFolder();
  const file = join(folder.path, "realm.backup.gz");

  await t.step("a backup disturbs nobody, and is not restored over them", async () => {
    const welcomes = () => ana.events.filter(({ type }) => type === "welcome").length;
    const before = welcomes();
    assert.equal((await admin.json("backup", file)).rows.accounts, 2);
    assert.match(await admin.text("restore", file, "--check"), /is whole/);
    await admin.refuses(/stop the realm first/, "restore", file, "--yes");
    assert.deepEqual((await admin.json("migrate")).applied, []);
    assert.deepEqual([ana.client.status.state, welcomes()], ["playing", before]);
  });

  await t.step("the ledger balances, and the doctor finds no fault", async () => {
    assert.match(await admin.text("ledger", "check"), /balances/);
    assert.match(await admin.text("ledger", "totals"), /training_bow +4 +1 +3/);
    assert.match(await admin.text("doctor"), /ok +supervisor[^]*ok +channel \d+/);
  });

  await t.step("drain --now needs no sibling", async () => {
    const old = ana.game.place.channel;
    await admin.text("channels", "drain", String(old), "--now", "--yes");
    await until(() => ana.client.status.state !== "playing" || ana.game.place.channel !== old);
  });

  await t.step("every change is in the audit log, and no password is", async () => {
    const entries = (await admin.json("audit")).reverse();
    assert.deepEqual([...new Set(entries.map(({ action }) => action))], [
      ...["accounts create", "players give", "players unstick", "players set-level"],
      ...["reports close", "accounts mute"],
      ...["accounts unmute", "players kick", "accounts ban", "accounts unban"],
      ...["accounts reset-password", "accounts delete", "broadcast", "spawn-boss"],
      ...["channels restart", "channels drain", "realm close-signup", "realm open-signup"],
      ...["realm maintenance", "realm resume"],
    ]);
    assert.equal(entries[1].details.deliveries[0].applied, true);
    assert.doesNotMatch(JSON.stringify(entries.map(({ details }) => details)), /password/i);
  });
}

Deno.test("an operator runs a realm", async (t) => {
  await using realm = await startRealm({
    engine: "embedded",
    args: ["--no-panoptico", "--no-build"],
  });
  const admin = new Admin({ folder: realm.dataFolder });
  const create = ["accounts", "create", "Ana", "--faction", "ember", "--password-stdin"];
  assert.equal((await admin.run(create, `${PASSWORD}\n`)).stdout, "Made Ana.\n");
  await using ana = new Player(realm, await submit(realm, "/login", "Ana"));
  await using bia = new Player(realm, await submit(realm, "/signup", "Bia"));
  await Promise.all([ana.enter(), bia.enter()]);
  for (const part of [people, channels, database]) await part({ admin, realm, ana, bia }, t);
});
