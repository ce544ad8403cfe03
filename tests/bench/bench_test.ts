import assert from "node:assert/strict";
import { join } from "node:path";
import { DEFAULT_MOBS } from "../../channel/sim/mod.ts";
import { spawnProgram } from "../../platform/process.ts";
import { AOI_MAX_ENTITIES, ISLAND_COLUMNS, TICK_HZ } from "../../shared/constants.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { findPostgres } from "../support/postgres.ts";

async function bench(...args) {
  const env = { DATABASE_URL: "" };
  const child = spawnProgram("tools/bench/main.ts", {
    args,
    env,
    stdout: "piped",
    stderr: "piped",
  });
  const [stdout, stderr] = await Promise.all(
    [child.stdout, child.stderr].map((stream) => new Response(stream).text()),
  );
  await child.stdin.close();
  return { code: (await child.status).code, stdout, cause: stderr.trim().split("\n").at(-1) };
}

/** A busy machine can starve the load generator, which a run must then own up to. */
async function figuresOf(...args) {
  const { code, stdout, cause } = await bench(...args, "--json");
  assert.ok(code === 0 || (/generator was the limit/.test(cause) && !/dropped/.test(cause)), cause);
  return JSON.parse(stdout);
}

/** Twelve players stand together, and every server sends them an update on nearly every tick. */
function assertPlayed({ players, mobs, hz, meanInView, meanChanged, bytesPerPlayerSecond }) {
  assert.deepEqual([players, mobs], [12, DEFAULT_MOBS + 1]);
  assert.ok(meanInView >= players && meanInView <= AOI_MAX_ENTITIES, `${meanInView} in view`);
  assert.ok(meanChanged >= 1 && meanChanged <= meanInView, `${meanChanged} changed`);
  assert.ok(bytesPerPlayerSecond >= hz * meanChanged, "a change takes a byte at the least");
}

Deno.test("bench path finds the shortest paths on the island", async () => {
  const figures = await figuresOf("path", "--rounds", "1");
  assert.deepEqual([figures.cases, figures.optimal], [160, 160]);
});

Deno.test("bench path counts as optimal only what matches a Moving AI file", async () => {
  const folder = await Deno.makeTempDir();
  const [map, scen] = [join(folder, "a.map"), join(folder, "a.scen")];
  await Deno.writeTextFile(map, "type octile\nheight 3\nwidth 4\nmap\n....\n.T..\n....\n");
  // The second length cuts the tree's corner, which is not allowed.
  const routes = ["0\t0\t3\t2\t4.41421", "0\t1\t1\t0\t1.41421"];
  await Deno.writeTextFile(scen, `version 1\n${routes.map((r) => `0\ta\t4\t3\t${r}\n`).join("")}`);
  try {
    const { cases, optimal } = await figuresOf("path", "--map", map, "--scen", scen);
    assert.deepEqual({ cases, optimal }, { cases: 2, optimal: 1 });
    const { code, cause } = await bench("path", "--map", scen, "--scen", scen);
    assert.equal(code, 1);
    assert.match(cause, /a\.scen does not start with a Moving AI map's header/);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
});

Deno.test("bench terrain measures a whole island, which a channel holds in 16 MB", async () => {
  const { squareKm, megabytes } = await figuresOf("terrain");
  assert.equal(squareKm, 1.049);
  assert.ok(megabytes >= ISLAND_COLUMNS ** 2 / 1e6 && megabytes <= 16, `${megabytes} MB`);
});

Deno.test("bench channel puts a crowd on the boss", async () => {
  const brief = ["--players", "12", "--seconds", "4", "--warm-up", "1"];
  const figures = await figuresOf("channel", "--crowd", "--input", "steady", ...brief);
  assertPlayed(figures);
  assert.ok(figures.hitsPerSecond > 0, "nobody struck the boss");
});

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

Deno.test("bench names what is wrong with its arguments", async () => {
  const mistakes = [
    [["sprint"], /unknown command 'sprint'/],
    [["channel", "--players", "4001"], /--players/],
    [["versus", "--input", "often"], /--input/],
    [["rush", "--engine", "embedded", "--delay-ms", "5"], /--delay-ms needs/],
    [["path", "--map", "a.map"], /--map and --scen go together/],
  ];
  for (const [args, expected] of mistakes) {
    const { code, stdout, cause } = await bench(...args);
    assert.deepEqual([code, stdout], [1, ""]);
    assert.match(cause, expected);
  }
});
