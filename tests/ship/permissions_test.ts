import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import project from "../../deno.json" with { type: "json" };
import { foldersIn, permissionFlags } from "../../platform/permissions.ts";
import { memoryFlags } from "../../platform/process.ts";
import { PROGRAMS } from "../../platform/release.ts";
import { ROOT } from "../../tools/check/sources.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { output, run } from "./commands.ts";

/** Tries each deed for real in the folder that it is given, and prints those that succeeded. */
const PROBE = `
  const folder = Deno.args[0];
  const deeds = {
    read: () => Deno.readTextFileSync(folder + "/secret"),
    write: () => Deno.writeTextFileSync(folder + "/note", ""),
    run: () => new Deno.Command(Deno.execPath(), { args: ["--version"] }).outputSync(),
    listen: () => Deno.listen({ hostname: "127.0.0.1", port: 0 }).close() ?? true,
    secret: () => Deno.env.get("OTHER_SECRET") ?? false,
    token: () => Deno.env.get("PANOPTICO_TOKEN") ?? false,
    url: () => Deno.env.get("DATABASE_URL") ?? false,
    native: () => Deno.permissions.querySync({ name: "ffi" }).state === "granted",
  };
  console.log(Object.keys(deeds).filter((name) => {
    try {
      return deeds[name]() !== false;
    } catch (error) {
      if (error instanceof Deno.errors.NotCapable) return false;
      throw error;
    }
  }).join(" "));`;

const MAY = {
  web: "listen url",
  channel: "listen token url native",
  panoptico: "listen token url",
  bots: "listen url",
  database: "listen",
  replay: "read",
  grant: "url",
  supervisor: "run listen url",
  build: "run secret token url",
  admin: "read write run listen secret token url",
  start: "read write run listen secret token url",
};

const ENV = { OTHER_SECRET: "1", PANOPTICO_TOKEN: "1", DATABASE_URL: "1" };

async function probe(flags, folder) {
  await using home = await temporaryFolder();
  await Deno.mkdir(folder, { recursive: true });
  await Deno.writeTextFile(join(folder, "secret"), "");
  await Deno.writeTextFile(join(home.path, "probe.js"), PROBE);
  const deno = [Deno.execPath(), "run", "--quiet", "--config", join(ROOT, "deno.json")];
  return await output([...deno, ...flags, join(home.path, "probe.js"), folder], { env: ENV });
}

Deno.test("each program can do only what it needs, as a task and as a child", async () => {
  await using folder = await temporaryFolder();
  assert.deepEqual(Object.keys(MAY).sort(), Object.keys(PROGRAMS).sort());
  for (const [program, deeds] of Object.entries(MAY)) {
    const database = { read: [join(folder.path, "socket")], write: [join(folder.path, "socket")] };
    const asChild = permissionFlags(program, { sourceRoot: ROOT, database });
    for (const flags of [[`-P=${program}`], asChild]) {
      assert.equal(await probe(flags, folder.path), deeds, `${program}: ${flags}`);
    }
  }
});

Deno.test("each program's task names its set, and grants nothing more", () => {
  for (const [program, entry] of Object.entries(PROGRAMS)) {
    if (program === "database") continue;
    const lastCommand = project.tasks[program].split(" && ").at(-1);
    const files = ["web", "channel", "panoptico", "bots", "supervisor"].includes(program)
      ? ["read", "write"].map((access) => `"$(deno task -q grant ${program} ${access})" `).join("")
      : "";
    const flags = ["-q", ...memoryFlags(program), "--no-prompt"].join(" ");
    assert.equal(lastCommand, `deno run ${flags} -P=${program} ${files}${entry}`);
  }
});

Deno.test("a channel writes in its recording folder, and not beside it", async () => {
  await using folder = await temporaryFolder();
  const at = (...names) => join(folder.path, ...names);
  const flagsFor = (path) =>
    permissionFlags("channel", { folders: foldersIn("channel", ["--record", path]) });
  assert.match(await probe(flagsFor(at("tapes")), at("tapes")), /^read write /);
  assert.equal(await probe(flagsFor(at("tapes")), at("tapes2")), MAY.channel);
  assert.match(await probe(flagsFor(at("in", "a,b")), at("in", "a,b")), /^read write /);
  assert.equal(await probe(flagsFor(at("in", "a,b")), at("out")), MAY.channel);
});

Deno.test("a real program is refused a folder outside its set", async () => {
  await using folder = await temporaryFolder();
  const data = join(folder.path, "data");
  const deno = [Deno.execPath(), "run", "--quiet", "--no-prompt", "-P=database"];
  const { code, stderr } = await run([...deno, PROGRAMS.database, "--data", data], { cwd: ROOT });
  assert.match(stderr, /^database: .*Requires (read|write) access/);
  assert.equal(code, 1);
  assert.ok(!existsSync(data));
});

Deno.test("a setting that a program may not read is an error, not a silent default", async () => {
  const deno = [Deno.execPath(), "run", "--quiet", "--no-prompt", "-P=bots", "--allow-sys"];
  const { code, stderr } = await run([...deno, PROGRAMS.panoptico], { cwd: ROOT });
  assert.match(stderr, /PANOPTICO_TOKEN is not among this program's permissions/);
  assert.equal(code, 1);
});
