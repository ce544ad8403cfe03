import assert from "node:assert/strict";
import { join } from "node:path";
import { ISLAND_COLUMNS } from "../../shared/constants.ts";
import { assertPlayed, bench, figuresOf } from "./bench.ts";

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

Deno.test("bench islets counts those that came and went, each under 2 MB", async () => {
  const { islets, isletMb } = await figuresOf("islets", "--count", "8", "--at-once", "4");
  assert.equal(islets, 8);
  assert.ok(isletMb > 0.1 && isletMb <= 2, `${isletMb} MB`);
});

Deno.test("bench packs writes a pack that passes its check", async () => {
  const { entries, models } = await figuresOf("packs", "--times", "2", "--runs", "1");
  assert.ok(models > 0 && entries > models);
});

Deno.test("bench channel puts a crowd on the boss", async () => {
  const brief = ["--players", "12", "--seconds", "4", "--warm-up", "1"];
  const figures = await figuresOf("channel", "--crowd", "--input", "steady", ...brief);
  assertPlayed(figures);
  assert.ok(figures.hitsPerSecond > 0, "nobody struck the boss");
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
