import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { VERSION } from "../../platform/release.ts";
import { ROOT } from "../../tools/check/sources.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { freePorts } from "../support/ports.ts";
import { findProgram } from "../support/programs.ts";
import { until } from "../support/wait.ts";
import { deadEnd, output, run, Running, task } from "./commands.ts";
import { fingerprint, loadAsset, loadPage, seePortraitOf, SMALL_REALM } from "./realm_checks.ts";

const TOKEN = crypto.randomUUID();

/** A machine with Deno, three of the system's small programs, an empty cache and no internet. */
async function bareMachine(at, offline) {
  for (const name of ["bin", "home", "release", "project"]) await Deno.mkdir(at(name));
  await Deno.symlink(Deno.execPath(), at("bin", "deno"));
  for (const name of ["readlink", "cat", "ps"]) {
    if (findProgram(name)) await Deno.symlink(findProgram(name), at("bin", name));
  }
  // Somebody else's project, which must be neither read nor installed.
  await Deno.writeTextFile(at("project", "deno.json"), "{ broken");
  await Deno.writeTextFile(at("project", "package.json"), '{"dependencies":{"zod":"4.6.7"}}');
  return {
    ...offline.env,
    ...{ PATH: at("bin"), HOME: at("home"), XDG_DATA_HOME: "", DENO_DIR: at("cache"), DENO: "" },
    PANOPTICO_TOKEN: TOKEN,
  };
}

/** The command lines of everything that runs from the release. */
async function processesOf(release) {
  const lines = (await output(["ps", "-A", "-ww", "-o", "command="])).split("\n");
  return lines.filter((line) => line.includes(`${release}/lib/`));
}

Deno.test("the archive runs a realm with only Deno, offline, from any directory", {
  ignore: Deno.build.os === "windows",
}, async (t) => {
  await using folder = await temporaryFolder();
  await using offline = deadEnd();
  const at = (...names) => join(Deno.realPathSync(folder.path), ...names);
  const env = await bareMachine(at, offline);
  const archive = await output(task("package", "--out", at("out")), { cwd: ROOT });
  assert.equal(archive, at("out", `ilha-${VERSION}.tar.gz`));
  await output(["tar", "-xzf", archive, "--strip-components=1", "-C", at("release")]);
  const unpacked = fingerprint(at("release"));
  const ilha = at("release", "ilha");
  const inProject = { env, cwd: at("project") };
  const admin = async (...args) =>
    JSON.parse(await output([ilha, "admin", "--json", ...args], inProject));

  await t.step("the command helps, and names what is wrong", async () => {
    assert.equal(await output([ilha, "--version"], inProject), VERSION);
    assert.equal(await output([ilha, "channel", "--version"], inProject), VERSION);
    assert.match(await output([ilha, "--help"], inProject), /start +run a whole realm/);
    const refusals = [
      [["sail"], {}, /^ilha: unknown command 'sail'.*\n$/],
      [[], {}, /^ilha: name a command.*\n$/],
      [["web", "--sail"], {}, /^web: unknown option '--sail'.*\n$/],
      [["web"], { DENO: at("nothing") }, /^ilha: cannot find Deno.*\n$/],
    ];
    for (const [args, more, cause] of refusals) {
      const { code, stderr } = await run([ilha, ...args], { env: { ...env, ...more } });
      assert.match(stderr, cause);
      assert.equal(code, 1);
    }
  });

  const port = freePorts(6);
  const site = `http://127.0.0.1:${port}`;
  await using realm = new Running([
    ...[ilha, "start", "--port", port, "--channel-ports", `${port + 2}-${port + 5}`],
    ...["--bots", 1, "--transport", "ws", "--record", at("tapes"), ...SMALL_REALM],
  ], { env, cwd: at("release") });
  await realm.says("Ilha is ready");

  await t.step("the site and the panoptico serve their files from inside", async () => {
    assert.ok((await loadPage(site)).some((path) => path.endsWith(".css")));
    await loadAsset(`${site}/shared/terrain.js`);
    const authorization = `Bearer ${TOKEN}`;
    const wall = await loadPage(`http://127.0.0.1:${port + 1}/`, { authorization });
    assert.ok(wall.some((path) => path.includes("panoptico")));
  });

  await t.step("a bot plays, and admin and the panoptico see it", async () => {
    await seePortraitOf(`http://127.0.0.1:${port + 1}`, TOKEN, "KelpBot");
    assert.deepEqual((await admin("players", "list")).map(({ name }) => name), ["KelpBot"]);
  });

  await t.step("a new pack is made, checked and installed, and the site serves it", async () => {
    await admin("packs", "new", at("marsh"));
    assert.equal((await admin("packs", "check", at("marsh"))).pack.mobs.toad.body, "slime");
    const { content, restarted } = await admin("packs", "install", at("marsh"));
    assert.equal(restarted.length, 1);
    assert.equal((await (await fetch(`${site}/content/${content}`)).json())[0].name, "marsh");
    await until(async () => (await admin("players", "list")).length === 1);
  });

  await t.step("only the database and the channel may write, each in its folder", async () => {
    const writes = (await processesOf(at("release"))).map((line) => [
      /lib\/(\w+)\.js/.exec(line)[1],
      /--allow-(write\S*|all)| -A /.exec(line)?.[0],
    ]);
    assert.deepEqual(Object.fromEntries(writes), {
      start: "--allow-write",
      database: `--allow-write=${at("home", ".local", "share", "ilha")}`,
      channel: `--allow-write=${at("tapes")}`,
      ...{ supervisor: undefined, web: undefined, panoptico: undefined, bots: undefined },
    });
  });

  await t.step("it stops whole, and its data and recording can be read", async () => {
    assert.equal(await realm.stop(), 0);
    await until(async () => (await processesOf(at("release"))).length === 0);
    assert.equal((await admin("accounts", "show", "KelpBot")).name, "KelpBot");
    const tapes = readdirSync(at("tapes")).map((name) => at("tapes", name));
    const replay = [ilha, "replay", "--json", "--player", "KelpBot", ...tapes];
    assert.equal(JSON.parse(await output(replay, inProject)).history[0].event, "joined");
  });

  await t.step("it fetched nothing, and wrote nothing beside its code", () => {
    assert.deepEqual(offline.requests, []);
    assert.deepEqual(fingerprint(at("release")), unpacked);
    assert.deepEqual(readdirSync(at("project")).sort(), ["deno.json", "package.json"]);
    assert.match(Deno.readTextFileSync(at("release", "NOTICES")), /^== three@[^]*?MIT/m);
  });
});
