/** Follows the `deploy` key of deno.json on this machine, under the platform's restrictions. */

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import project from "../../deno.json" with { type: "json" };
import { ROOT } from "../../tools/check/sources.ts";
import { FAILURES } from "../../web/limits.ts";
import { createTestDatabase } from "../support/database.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { DEPLOY_DENO } from "../support/fetched_programs.ts";
import { freePorts } from "../support/ports.ts";
import { output, Running } from "./commands.ts";
import { loadPage } from "./realm_checks.ts";

const { build, predeploy, runtime } = project.deploy;
const PERMISSIONS = [
  ...["--no-prompt", "--allow-net", "--allow-env", "--allow-sys"],
  ...["--deny-read", "--deny-write", "--deny-run", "--deny-ffi"],
];
const MARINA = { name: "Marina", password: "the tide comes in" };

function withDeno(deno, env = {}) {
  return { ...env, PATH: [dirname(deno), Deno.env.get("PATH")].join(delimiter) };
}

async function startInstance(deno, options) {
  const port = freePorts();
  const address = ["--host", "127.0.0.1", "--port", port];
  const words = [deno, "run", ...PERMISSIONS, runtime.entrypoint, ...runtime.args, ...address];
  const instance = new Running(words, options);
  await instance.says("listening");
  return Object.assign(instance, { url: `http://127.0.0.1:${port}` });
}

async function ask({ url }, path, { form, cookie = "" } = {}) {
  const response = await fetch(url + path, {
    ...form && { method: "POST", body: new URLSearchParams(form) },
    headers: { cookie },
    redirect: "manual",
  });
  const cookies = response.headers.getSetCookie().map((line) => line.split(";")[0]);
  return { status: response.status, text: await response.text(), cookie: cookies.join("; ") };
}

Deno.test("the site runs as Deno Deploy would run it", {
  ignore: !DEPLOY_DENO.find(),
}, async (t) => {
  const deno = DEPLOY_DENO.find();
  await using folder = await temporaryFolder();
  await using fresh = await createTestDatabase({ migrated: false });
  await output(["sh", "-c", build], { cwd: ROOT, env: withDeno(Deno.execPath()) });
  for (const name of ["web.js", "admin.js"]) {
    cpSync(join(ROOT, "dist", "bundles", name), join(folder.path, "dist", "bundles", name));
  }
  const env = withDeno(deno, { DATABASE_URL: fresh.url, DENO_DIR: join(folder.path, "cache") });
  const options = { cwd: folder.path, env };

  await t.step("the step before a deployment makes the schema", async () => {
    assert.match(await output(["deno", "--version"], options), /^deno 2\.5\./);
    assert.match(await output(["sh", "-c", predeploy], options), /^Applied /);
    assert.equal((await fresh.database`select from accounts`).length, 0);
    assert.doesNotMatch(JSON.stringify([project.deploy, Object.keys(project)]), /unstable/);
  });

  // One on each release of Deno, as in the middle of an upgrade of the platform.
  await using first = await startInstance(deno, options);
  await using second = await startInstance(Deno.execPath(), options);
  let cookie;

  await t.step("a session made on one instance works on the other", async () => {
    ({ cookie } = await ask(first, "/signup", { form: MARINA }));
    assert.match((await ask(second, "/account", { cookie })).text, /Marina/);
    assert.equal((await ask(second, "/login", { form: MARINA })).status, 303);
    const files = await loadPage(`${first.url}/play`, { cookie });
    assert.ok(files.some((path) => path.startsWith("/static/game-")));
    assert.deepEqual(await loadPage(`${second.url}/play`, { cookie }), files);
  });

  await t.step("both ask the one database where to play", async () => {
    for (const instance of [first, second]) {
      assert.equal((await ask(instance, "/api/channels")).text, "[]");
      assert.match((await ask(instance, "/api/join", { cookie, form: {} })).text, /no_channel/);
    }
  });

  await t.step("wrong passwords count across instances", async () => {
    const form = { ...MARINA, password: "a wrong guess" };
    for (let guess = 0; guess < FAILURES.perNameAndAddress; guess++) {
      assert.notEqual((await ask([first, second][guess % 2], "/login", { form })).status, 429);
    }
    assert.equal((await ask(first, "/login", { form })).status, 429);
    assert.equal((await ask(second, "/login", { form })).status, 429);
  });

  await t.step("SIGINT stops an instance, and its successor has lost nothing", async () => {
    first.process.kill("SIGINT");
    assert.equal((await first.process.status).code, 0);
    await using third = await startInstance(deno, options);
    assert.equal((await ask(third, "/login", { form: MARINA })).status, 429);
    assert.equal((await ask(third, "/account", { cookie })).status, 200);
    await ask(second, "/logout", { cookie, form: {} });
    assert.equal((await ask(third, "/account", { cookie })).status, 303);
  });
});
