import assert from "node:assert/strict";
import { join } from "node:path";
import { spawnProgram } from "../../platform/process.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { freePorts } from "../support/ports.ts";

async function run(entry, args, env = {}) {
  const { code, stdout, stderr } = await spawnProgram(entry, {
    args: args.map(String),
    env: { DATABASE_URL: "", PANOPTICO_TOKEN: "", ...env },
    stopsWith: "nothing",
    stdout: "piped",
    stderr: "piped",
  }).output();
  const text = (bytes) => new TextDecoder().decode(bytes);
  return { code, stdout: text(stdout), stderr: text(stderr) };
}

async function assertRefused(running, cause) {
  const { code, stderr } = await running;
  assert.match(stderr, /^[\w-]+: .*\n$/);
  assert.match(stderr, cause);
  assert.equal(code, 1);
}

async function start(port, args = [], env = {}) {
  await using folder = await temporaryFolder();
  const fixed = ["--no-build", "--data", folder.path, "--port", port];
  return await run("tools/start/main.ts", [...fixed, ...args], env);
}

for (
  const folder of [
    "tools/start",
    "tools/dev",
    "tools/test",
    "tools/check",
    "tools/chaos",
    "tools/soak",
    "tools/bots",
    "tools/wire_size",
    "tools/compile",
    "channel",
    "channel/supervisor",
    "panoptico",
    "web",
  ]
) {
  Deno.test(`${folder} has help, and names an unknown flag`, async () => {
    const help = await run(`${folder}/main.ts`, ["--help"]);
    assert.deepEqual([help.code, help.stdout.slice(0, 6)], [0, "Usage:"]);
    await assertRefused(run(`${folder}/main.ts`, ["--prot"]), /unknown option '--prot'/);
  });
}

Deno.test("wire-size gives the sizes that the protocol promises", async () => {
  const sizes = JSON.parse((await run("tools/wire_size/main.ts", ["--json"])).stdout);
  const { entityState, entityStep, entityMeta, inputFrame } = sizes;
  assert.deepEqual([entityState, entityStep, entityMeta, inputFrame], [13, 4, 19, 8]);
});

Deno.test("start names a bad value", async () => {
  const port = freePorts(3);
  for (
    const [args, cause] of [
      [["--port", "http"], /--port.*'http'/],
      [["--min-channels", "swamp=1"], /--min-channels.*zones are forest/],
      [["--min-channels", "9"], /--min-channels is above --max-channels/],
      [["--public-url", "wss://one.example"], /--public-url.*\{port\}/],
      [["--channel-ports", `${port}-${port + 2}`], /--channel-ports must leave out/],
    ]
  ) await assertRefused(start(port, args), cause);
  await assertRefused(start(port, [], { PANOPTICO_TOKEN: "short" }), /PANOPTICO_TOKEN .* 16/);
  await assertRefused(start(port, [], { DATABASE_URL: "mysql://x" }), /DATABASE_URL must look/);
});

Deno.test("start names a taken port, whichever it is", async () => {
  const port = freePorts(3);
  for (const taken of [port, port + 1, port + 2]) {
    using _listener = Deno.listen({ hostname: "127.0.0.1", port: taken });
    const args = ["--channel-ports", `${port + 2}-${port + 2}`];
    await assertRefused(start(port, args), new RegExp(`${taken}.* taken`));
  }
});

Deno.test("start and the supervisor name an unreachable database", async () => {
  const port = freePorts(4);
  const env = { DATABASE_URL: `postgres://ilha:secret@127.0.0.1:${port + 3}/ilha` };
  const cause = new RegExp(`cannot use the database at 127.0.0.1:${port + 3}/ilha`);
  await assertRefused(start(port, [], env), cause);
  await assertRefused(run("channel/supervisor/main.ts", [], env), cause);
  await assertRefused(run("channel/supervisor/main.ts", []), /DATABASE_URL is not set/);
});

Deno.test("start names a data folder that cannot be one", async () => {
  await using folder = await temporaryFolder();
  const file = join(folder.path, "file");
  await Deno.writeTextFile(file, "");
  await assertRefused(
    start(freePorts(3), ["--data", file]),
    /cannot use .*file as the data folder/,
  );
});
