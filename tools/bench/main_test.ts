import assert from "node:assert/strict";
import { join } from "node:path";
import { spawnProgram } from "../../platform/process.ts";
import { temporaryFolder } from "../../tests/support/embedded.ts";
import { findPostgres } from "../../tests/support/postgres.ts";

const LOAD_FIGURES = [
  "players",
  "mobs",
  "hz",
  "cpuPercent",
  "gapP99Ms",
  "tickP99Ms",
  "bytesPerPlayerSecond",
  "meanInView",
  "meanChanged",
  "rssMb",
];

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

function assertPositive(figures, names) {
  for (const name of names) assert.ok(figures[name] > 0, `${name} is ${figures[name]}`);
}

Deno.test("bench path finds the shortest paths on the island", async () => {
  const figures = await figuresOf("path", "--rounds", "1");
  assertPositive(figures, ["cases", "meanMs", "p99Ms", "peerMeanMs", "clickMeanMs"]);
  assert.equal(figures.optimal, figures.cases);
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

Deno.test("bench terrain gives its figures", async () => {
  assertPositive(await figuresOf("terrain"), ["squareKm", "generateMs", "megabytes"]);
});

Deno.test("bench channel puts a crowd on the boss", async () => {
  const brief = ["--players", "12", "--seconds", "4", "--warm-up", "1"];
  const figures = await figuresOf("channel", "--crowd", "--input", "steady", ...brief);
  assertPositive(figures, [...LOAD_FIGURES, "hitsPerSecond"]);
  assert.equal(figures.players, 12);
});

Deno.test("bench versus plays on all three servers", async () => {
  const brief = ["--players", "12", "--seconds", "2", "--warm-up", "0"];
  const { ours, colyseus, socketsOnly } = await figuresOf("versus", ...brief);
  for (const figures of [ours, colyseus]) assertPositive(figures, LOAD_FIGURES);
  assert.deepEqual(Object.keys(socketsOnly), Object.keys(colyseus));
  assertPositive(socketsOnly, ["hz", "bytesPerPlayerSecond", "rssMb"]);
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
    assertPositive(figures, ["seconds", "tickets", "pageP50Ms"]);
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
      assertPositive(run, ["deliveries", "reloads", "lineP50Ms", "peopleStatementsPerS"]);
      assert.deepEqual([run.lost, run.duplicated, run.outOfOrder, run.refused], [0, 0, 0, 0]);
      assert.ok(run.statementsPerS > run.peopleStatementsPerS);
    }
    assertPositive(figures["@30"], ["cpuPercent", "baseCpuPercent"]);
    for (const fault of [figures.kill, figures.restart]) {
      assertPositive(fault, ["returned", "memberships", "parties"]);
      assert.deepEqual([fault.membershipsLost, fault.partiesTogether], [0, fault.parties]);
    }
  },
);

Deno.test("bench aged times pages, and saves during commands, on a realm that balances", async () => {
  const parts = ["pages", "visitors", "doctor", "backup", "ledger"];
  const brief = ["--accounts", "4000", "--players", "2", "--seconds", "1"];
  const figures = await figuresOf("aged", ...brief, "--parts", ...parts);
  for (const page of ["home", "leaderboard"]) {
    assertPositive(figures[page], ["firstMs", "pageP50Ms"]);
  }
  for (const part of parts.slice(1)) assertPositive(figures[part], ["seconds", "saveWorstMs"]);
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
