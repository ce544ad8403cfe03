/** A supervisor on its own, whose channels share no pipe with it, stops them without a signal. */

import assert from "node:assert/strict";
import { listChannels } from "../../platform/channels/mod.ts";
import { linesOf, spawnProgram } from "../../platform/process.ts";
import { processExists } from "../../platform/wrappers.ts";
import { databaseTest } from "../support/database.ts";
import { freePorts } from "../support/ports.ts";
import { startRelay } from "../support/relay.ts";
import { until } from "../support/wait.ts";
import { servingChannels } from "./crowd.ts";

databaseTest(
  "a channel is asked to stop through the database, and again after an outage",
  async (database, { url }) => {
    using relay = startRelay(url);
    const port = freePorts();
    const supervisor = spawnProgram("channel/supervisor/main.ts", {
      args: ["--min-channels", "desert=0,ice=0", "--channel-ports", `${port}-${port}`],
      env: { DATABASE_URL: relay.url, LOG_LEVEL: "info" },
      stopsWith: "nothing",
      stderr: "piped",
    });
    const entries = [];
    const logged = (async () => {
      for await (const line of linesOf(supervisor.stderr)) entries.push(JSON.parse(line));
    })();
    const entry = (message) => entries.find(({ msg }) => msg === message);
    let channel;
    try {
      [channel] = await servingChannels({ database }, 1);
      relay.cut();
    } finally {
      supervisor.kill("SIGINT");
    }
    await until(() => entry("cannot ask a channel to stop"));
    relay.restore();
    await logged;

    assert.equal((await supervisor.status).code, 0);
    assert.equal(entry("channel closed").saved, true);
    assert.ok(!processExists(channel.pid));
    assert.deepEqual(await listChannels(database), []);
    const taken = await database`select command from channel_commands where taken`;
    assert.deepEqual(taken[0].command, { kind: "drain" });
  },
);
