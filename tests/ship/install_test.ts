import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { VERSION } from "../../platform/release.ts";
import { lockDist } from "../../tools/build/dist.ts";
import { ROOT } from "../../tools/check/sources.ts";
import { createTestDatabase } from "../support/database.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { freePorts } from "../support/ports.ts";
import { findProgram } from "../support/programs.ts";
import { bundle, output, run, Running, task } from "./commands.ts";
import { fingerprint, loadPage } from "./realm_checks.ts";

/** Clones the working tree as it is now, committed or not, through a git URL. */
async function cloneProject(origin, clone) {
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  const git = ["git", ...author, "--git-dir", origin, "--work-tree", ROOT];
  await output(["git", "init", "--bare", origin]);
  await output([...git, "add", "--all"], { cwd: ROOT });
  await output([...git, "commit", "--no-gpg-sign", "--message", "All of it"], { cwd: ROOT });
  await output(["git", "clone", pathToFileURL(origin).href, clone]);
}

/** Saves the clone its build. It checks each stamp against its own sources. */
async function lendBuild(clone) {
  await bundle();
  using _lock = await lockDist(join(ROOT, "dist"));
  for (const name of ["manifest.json", "static", "bundles.json", "bundles"]) {
    cpSync(join(ROOT, "dist", name), join(clone, "dist", name), { recursive: true });
  }
}

Deno.test("`deno task install` in a clone puts ilha on the PATH", {
  ignore: Deno.build.os === "windows",
}, async (t) => {
  await using folder = await temporaryFolder();
  await using fresh = await createTestDatabase({ migrated: false });
  const at = (...names) => join(folder.path, ...names);
  const prefix = at("it's here");
  const home = join(prefix, "lib", "ilha");
  await cloneProject(at("origin.git"), at("clone"));
  await lendBuild(at("clone"));
  const install = task("install", "--prefix", prefix);
  const inClone = { cwd: at("clone") };

  await t.step("it installs, and says when the PATH lacks the command", async () => {
    assert.match(await output(install, inClone), /^Installed Ilha [^]*bin to your PATH\.$/);
    assert.equal(await output(["git", "status", "--porcelain"], inClone), "");
  });

  await t.step("it replaces an earlier install, and nothing else", async () => {
    await Deno.writeTextFile(join(home, "lib", "retired.js"), "");
    await Deno.writeTextFile(join(home, "precious"), "");
    const { code, stderr } = await run(install, inClone);
    assert.match(stderr, /^install: .*precious is not from an earlier install.*\n$/);
    assert.equal(code, 1);
    await Deno.remove(join(home, "precious"));
    await output(install, inClone);
    assert.ok(!existsSync(join(home, "lib", "retired.js")));
  });

  await t.step("without the clone, and with no deno on the PATH, it runs a realm", async () => {
    await Deno.remove(at("clone"), { recursive: true });
    await Deno.mkdir(at("tools"));
    for (const name of ["readlink", "cat"]) {
      await Deno.symlink(findProgram(name), at("tools", name));
    }
    const installed = fingerprint(prefix);
    const env = {
      PATH: [join(prefix, "bin"), at("tools")].join(delimiter),
      ...{ XDG_DATA_HOME: at("share"), DATABASE_URL: fresh.url, DENO: "" },
    };
    const port = freePorts(3);
    const start = ["ilha", "start", "--no-panoptico", "--min-channels", 0, "--port", port];
    await using realm = new Running(start, { env, cwd: home });
    await realm.says("Ilha is ready");
    await loadPage(`http://127.0.0.1:${port}/signup`);
    const elsewhere = { env, cwd: dirname(folder.path) };
    assert.equal(await output(["ilha", "--version"], elsewhere), VERSION);
    await output(["ilha", "admin", "accounts", "create", "Marina"], elsewhere);
    assert.equal((await fresh.database`select name from accounts`)[0].name, "Marina");
    assert.equal(await realm.stop(), 0);
    assert.deepEqual(fingerprint(prefix), installed);
    assert.deepEqual(readdirSync(at("share", "ilha")), ["panoptico.token"]);
  });
});
