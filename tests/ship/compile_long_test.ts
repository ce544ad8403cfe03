/**
 * Today's `deno compile` downloads a runtime, which tests must not depend on. So the task is tested
 * up to that download, and the binaries that run here are compiled by Deno 1.37, which needs none.
 */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { SCHEMA_VERSION } from "../../platform/migrations/mod.ts";
import { VERSION } from "../../platform/release.ts";
import { BUNDLES_DIRECTORY } from "../../tools/bundle/mod.ts";
import { ROOT } from "../../tools/check/sources.ts";
import { binaryPermissions, COMPILED } from "../../tools/compile/binaries.ts";
import { createTestDatabase } from "../support/database.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { COMPILING_DENO } from "../support/fetched_programs.ts";
import { freePorts } from "../support/ports.ts";
import { until } from "../support/wait.ts";
import { bundle, deadEnd, output, run, Running, task } from "./commands.ts";
import { SMALL_REALM } from "./realm_checks.ts";

const OLD_RUNTIME = Deno.readTextFileSync(new URL("old_runtime.js", import.meta.url));

Deno.test("a runtime that cannot be downloaded is reported in one line", async () => {
  Deno.env.delete("DENORT_BIN");
  await using folder = await temporaryFolder();
  await using offline = deadEnd();
  const target = "aarch64-apple-darwin";
  const { code, stderr } = await run(task("compile", "--target", target, "--out", folder.path), {
    cwd: ROOT,
    env: { ...offline.env, DENO_DIR: join(folder.path, "cache") },
  });
  const errors = stderr.split("\n").filter((line) => line && !/^(Building|Bundling) /.test(line));
  assert.equal(errors.length, 1, stderr);
  assert.match(errors[0], /^compile: cannot download Deno's runtime for aarch64-apple-darwin /);
  assert.equal(code, 1);
  assert.ok(offline.requests.length > 0);
});

Deno.test("given a runtime, the task compiles all five programs", async () => {
  await using folder = await temporaryFolder();
  // With the whole of Deno in its runtime's place, the files are made but do not run Ilha.
  const env = { DENORT_BIN: Deno.execPath() };
  await output(task("compile", "--out", folder.path), { cwd: ROOT, env });
  const names = readdirSync(folder.path).map((name) => name.replace(/\.exe$/, ""));
  assert.deepEqual(names.sort(), COMPILED.map((name) => `ilha-${name}`).sort());
});

async function compileOnOldDeno(program, folder) {
  const entry = join(folder, `${program}.js`);
  const code = await Deno.readTextFile(join(BUNDLES_DIRECTORY, `${program}.js`));
  await Deno.writeTextFile(
    entry,
    toOldCode(code),
  );
  await output([
    ...[COMPILING_DENO.find(), "compile", "--no-check", "--no-config", "--no-lock"],
    ...[...binaryPermissions(program).flatMap(toOldFlags), "--allow-hrtime"],
    // There, `Deno.execPath()` counts as reading.
    ...program === "supervisor" ? [`--allow-read=${join(folder, "ilha-supervisor")}`] : [],
    ...["--output", join(folder, `ilha-${program}`), entry],
  ], { env: { DENO_DIR: join(folder, "cache"), DENO_NO_UPDATE_CHECK: "1" } });
  await Deno.remove(entry);
  return join(folder, `ilha-${program}`);
}

function toOldCode(code) {
  return OLD_RUNTIME + code.replaceAll("import { BlockList, ", "import { ")
    .replace(/import { setTimeout as (\w+) } from "node:timers\/promises"/g, "var $1 = oldSleep");
}

/** It can't hide variables, and it knows fewer kinds of system information. */
function toOldFlags(flag) {
  return flag === "--ignore-env" ? [] : flag.replace(/^(--allow-(env|sys))=.*/, "$1");
}

Deno.test("bots play on a compiled channel, and a compiled admin lists them", {
  ignore: !COMPILING_DENO.find(),
}, async (t) => {
  await bundle();
  await using folder = await temporaryFolder();
  await using fresh = await createTestDatabase({ migrated: false });
  const options = { cwd: folder.path, env: { DATABASE_URL: fresh.url } };
  const binaries = {};
  for (const program of ["channel", "supervisor", "admin"]) {
    binaries[program] = await compileOnOldDeno(program, folder.path);
    assert.equal(await output([binaries[program], "--version"], options), VERSION);
  }
  const admin = async (...args) =>
    JSON.parse(await output([binaries.admin, "--json", ...args], options));
  const bundled = (name) => [Deno.execPath(), "run", "-A", join(BUNDLES_DIRECTORY, `${name}.js`)];

  assert.equal((await admin("migrate")).applied.length, SCHEMA_VERSION);
  const port = freePorts(4);
  const ports = ["--channel-ports", `${port + 1}-${port + 3}`];
  // Its own WebSocket can't take over a socket of `node:http`.
  const flags = [...ports, ...SMALL_REALM, "--transport", "ws"];
  await using supervisor = new Running([binaries.supervisor, ...flags], options);
  await using web = new Running([...bundled("web"), "--port", port], options);
  await Promise.all([supervisor.says("channel open"), web.says("listening")]);

  await t.step("the compiled supervisor has launched the compiled channel", async () => {
    const [{ pid }] = await fresh.database`select pid from channels`;
    const command = await output(["ps", "-ww", "-o", "command=", "-p", pid]);
    assert.match(command, /\/ilha-channel --zone forest /);
  });

  await t.step("three bots are listed, move, and are saved", async () => {
    const site = ["--url", `http://127.0.0.1:${port}`];
    await using _bots = new Running(
      [...bundled("bots"), "--resident", "--count", 3, ...site],
      options,
    );
    const places = async () =>
      JSON.stringify(
        await fresh.database`select state->'position' as position from characters order by id`,
      );
    await until(async () => (await fresh.database`select players from channels`)[0].players === 3);
    const names = (await admin("players", "list")).map(({ name }) => name);
    assert.deepEqual(names.sort(), ["CoralBot", "FernBot", "KelpBot"]);
    const before = await places();
    await until(async () => await places() !== before, { everyMs: 250 });
  });

  await t.step("the compiled admin says that it holds no embedded database", async () => {
    const { code, stderr } = await run([binaries.admin, "--data", "stopped", "migrate"], options);
    assert.match(stderr, /^admin: a binary holds no embedded database.*\n$/);
    assert.equal(code, 1);
  });

  await t.step("the channel saves when its supervisor stops", async () => {
    assert.equal(await supervisor.stop(), 0);
    await supervisor.says('"saved":true');
  });
});
