import assert from "node:assert/strict";
import { join } from "node:path";
import { TICK_HZ } from "../../shared/constants.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { findPostgres } from "../support/postgres.ts";
import { assertPlayed, figuresOf } from "./bench.ts";

Deno.test("bench versus plays on all three servers", async () => {
  const brief = ["--players", "12", "--seconds", "2", "--warm-up", "0"];
  const { ours, colyseus, socketsOnly } = await figuresOf("versus", ...brief);
  for (const figures of [ours, colyseus]) assertPlayed(figures);
  assert.deepEqual(Object.keys(socketsOnly), Object.keys(colyseus));
  const bytesPerTick = socketsOnly.bytesPerPlayerSecond / socketsOnly.hz;
  const share = bytesPerTick / (ours.bytesPerPlayerSecond / TICK_HZ);
  assert.ok(share > 0.5 && share < 2, `the bare sockets sent ${share} times a channel's bytes`);
});

Deno.test("bench curve plots what it measured", async () => {
  await using folder = await temporaryFolder();
  const plot = join(folder.path, "cpu.svg");
  const brief = ["--at", "3", "--seconds", "1", "--warm-up", "0", "--colyseus-up-to", "0"];
  const figures = await figuresOf("curve", "--transport", "ws", "--plot", plot, ...brief);
  assert.deepEqual(Object.keys(figures), ["ours@3", "socketsOnly@3"]);
  assert.equal((await Deno.readTextFile(plot)).match(/<circle cx="\d+" cy="\d+"/g).length, 2);
});

Deno.test(
  "bench rush brings everybody back after a kill",
  { ignore: !findPostgres() },
  async () => {
    const figures = await figuresOf("rush", "--players", "20", "--delay-ms", "20", "--kill");
    assert.deepEqual([figures.players, figures.joined], [20, 20]);
    assert.ok(figures.tickets >= 20, "each needs a new ticket");
    assert.deepEqual([figures.pageFailures, figures.healthzFailures], [0, 0]);
    assert.ok(figures.healthzP50Ms >= 15, "the database was delayed");
  },
);

Deno.test(
  "bench people loses no line and no membership, and finds the parties together",
  { ignore: !findPostgres() },
  async () => {
    const brief = ["--rounds", "1", "--seconds", "2", "--warm-up", "0", "--outage", "0"];
    // The fullest channel has room for the ten who return, but only their parties bring them all.
    const size = ["--players", "30", "--capacity", "20", "--lines", "6"];
    const figures = await figuresOf("people", ...size, ...brief);
    for (const run of [figures["@8"], figures["@30"]]) {
      assert.ok(run.deliveries >= run.lines && run.lines >= 6 && run.reloads >= 1, "nobody spoke");
      assert.deepEqual([run.lost, run.duplicated, run.outOfOrder, run.refused], [0, 0, 0, 0]);
      assert.ok(run.statementsPerS > run.peopleStatementsPerS);
    }
    for (const fault of [figures.kill, figures.restart]) {
      assert.ok(fault.returned >= fault.parties && fault.parties >= 2, "the fault struck no party");
      assert.deepEqual([fault.membershipsLost, fault.partiesTogether], [0, fault.parties]);
    }
  },
);

Deno.test(
  "bench market fills orders at both sizes of the book",
  { ignore: !findPostgres() },
  async () => {
    const figures = await figuresOf(
      "market",
      "--orders",
      "400",
      "--players",
      "12",
      "--fills",
      "12",
      "--seconds",
      "1",
    );
    assert.deepEqual(Object.keys(figures), ["quiet@40", "busy@40", "quiet@400", "busy@400"]);
    for (const phase of Object.values(figures)) {
      assert.ok(
        phase.searchP50Ms > 0 && phase.fillP50Ms > 0,
      );
    }
    assert.ok(figures["busy@400"].fillsPerSecond > 0 && figures["busy@400"].openOrders > 380);
  },
);

Deno.test("bench aged runs each part on a realm that balances, while its players save", async () => {
  const parts = ["pages", "visitors", "doctor", "backup", "ledger"];
  const brief = ["--accounts", "4000", "--players", "2", "--seconds", "1"];
  const figures = await figuresOf("aged", ...brief, "--parts", ...parts);
  assert.deepEqual(Object.keys(figures), [
    "seed",
    "home",
    "leaderboard",
    "account",
    "quiet",
    ...parts.slice(1),
  ]);
  assert.ok(figures.visitors.pages >= 20, "each of the 20 visitors saw the page");
  for (const part of ["quiet", "visitors"]) {
    assert.ok(figures[part].saves >= 2, "both players saved");
  }
});
