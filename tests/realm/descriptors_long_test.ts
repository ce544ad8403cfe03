/** A real realm under a hard limit on file descriptors, with more idle connections than that. */

import assert from "node:assert/strict";
import { listChannels } from "../../platform/channels/mod.ts";
import { ROOT } from "../../tools/check/sources.ts";
import { Wire } from "../channel/wire.ts";
import { Running, task } from "../ship/commands.ts";
import { createTestDatabase } from "../support/database.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { freePorts } from "../support/ports.ts";
import { findProgram } from "../support/programs.ts";
import { until } from "../support/wait.ts";
import { allPlaying, gather } from "./crowd.ts";

const DESCRIPTORS = 400;
const IDLE_CONNECTIONS = 500;

for (const transport of ["native", "direct"]) {
  Deno.test(`idle connections cost a realm on ${transport} neither players nor newcomers`, {
    ignore: !findProgram("prlimit"),
  }, async () => {
    await using folder = await temporaryFolder();
    await using fresh = await createTestDatabase();
    const port = freePorts(4);
    await using start = new Running([
      ...["prlimit", `--nofile=${DESCRIPTORS}`, ...task("start", "--no-build", "--port", port)],
      ...["--channel-ports", `${port + 2}-${port + 3}`, "--data", folder.path],
      ...["--min-channels", "desert=0,ice=0", "--max-channels", 1, "--transport", transport],
    ], { cwd: ROOT, env: { DATABASE_URL: fresh.url } });
    await start.says("Ilha is ready");
    await start.says("too few file descriptors");
    const realm = { url: `http://127.0.0.1:${port}`, database: fresh.database };
    await using early = await gather(realm, 1);
    await allPlaying(early);
    const [channel] = await listChannels(fresh.database);
    assert.ok(channel.capacity < DESCRIPTORS);

    using idle = new DisposableStack();
    const ports = [port, port + 1, channel.port, Number(new URL(channel.portraitUrl).port)];
    const floods = await Promise.all(
      ports.map((port) =>
        Array.fromAsync({ length: IDLE_CONNECTIONS }, async () => idle.use(await Wire.open(port)))
      ),
    );
    await using late = await gather(realm, 1);
    await allPlaying(late);
    assert.equal(await (await fetch(`${realm.url}/healthz`)).text(), "ok\n");
    assert.match(await (await fetch(`http://127.0.0.1:${port + 1}/login`)).text(), /token/i);
    assert.ok(floods.every(([oldest]) => oldest.isClosed));
    await until(() => floods.flat().every((wire) => wire.isClosed), { what: "their deadline" });

    assert.equal(early[0].history.filter(({ state }) => state === "playing").length, 1);
    assert.deepEqual((await listChannels(fresh.database)).map(({ pid }) => pid), [channel.pid]);
    assert.doesNotMatch(start.log.join("\n"), /EMFILE|Too many open files/i);
  });
}
