import assert from "node:assert/strict";
import { preferredTransport } from "../../channel/net/transports/choice.ts";
import { channelArgs } from "../../channel/supervisor/options.ts";
import { rulesOutFfi } from "../../platform/permissions.ts";
import { runDeno } from "../replay/command.ts";
import { temporaryFolder } from "../support/embedded.ts";

const PROXIED = { host: "127.0.0.1", publicUrl: "wss://example.org/{port}" };
const onLinux = { ignore: Deno.build.os !== "linux" };

/** Loads a transport in a process of its own, and tells what came of it. */
async function load(flags, ...permissions) {
  await using folder = await temporaryFolder();
  const path = `${folder.path}/load.js`;
  await Deno.writeTextFile(
    path,
    `import { loadTransport } from "${
      import.meta.resolve("../../channel/net/transports/choice.ts")
    }";
    const loaded = await loadTransport(${
      JSON.stringify(flags)
    }).catch((e) => ({ error: e.message }));
    console.log(JSON.stringify({ ...loaded, ffi: Deno.permissions.querySync({ name: "ffi" }).state }));`,
  );
  const deno = ["run", "--no-prompt", "--config", "deno.json", "-P=channel", ...permissions];
  const { out, err } = await runDeno(...deno, path);
  assert.ok(out, err);
  return JSON.parse(out);
}

Deno.test("auto prefers native only where strangers can't reach", () => {
  for (const host of ["127.0.0.1", "127.8.0.1", "::1", "localhost"]) {
    assert.equal(preferredTransport({ host }), "native");
  }
  for (const flags of [{ host: "0.0.0.0" }, { host: "::" }, { host: "example.org" }, PROXIED]) {
    assert.equal(preferredTransport(flags), "direct");
    assert.equal(preferredTransport({ ...flags, transport: "ws" }), "ws");
  }
});

Deno.test("a supervisor gives the FFI permission only to channels that prefer direct", () => {
  const getsFfi = (flags) => !rulesOutFfi(channelArgs(flags, "forest"));
  assert.ok(getsFfi({ host: "0.0.0.0", transport: "auto" }) && getsFfi(PROXIED));
  assert.ok(getsFfi({ host: "127.0.0.1", transport: "direct" }));
  assert.ok(!getsFfi({ host: "127.0.0.1", transport: "auto" }));
  assert.ok(!getsFfi({ host: "0.0.0.0", transport: "ws" }));
});

Deno.test(
  "a channel gives up the FFI permission once its transport is loaded",
  onLinux,
  async () => {
    assert.deepEqual(await load(PROXIED), { name: "direct", ffi: "prompt" });
    assert.deepEqual(await load({ host: "::1" }), { name: "native", ffi: "prompt" });
  },
);

Deno.test(
  "where direct can't load, auto takes ws and says why, and direct fails",
  onLinux,
  async () => {
    const { name, warning } = await load(PROXIED, "--deny-ffi");
    assert.equal(name, "ws");
    assert.match(warning, /direct transport cannot load: .*ffi access/);
    const { error } = await load({ ...PROXIED, transport: "direct" }, "--deny-ffi");
    assert.match(error, /^the direct transport cannot load: .*ffi access/);
  },
);

Deno.test("a native channel with a public address is warned of", async () => {
  assert.match((await load({ ...PROXIED, transport: "native" })).warning, /message of any size/);
});
