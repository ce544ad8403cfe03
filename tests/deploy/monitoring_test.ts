import assert from "node:assert/strict";
import { join } from "node:path";
import dashboard from "../../deploy/monitoring/grafana.json" with { type: "json" };
import { recordSources } from "../../platform/accounts/sources.ts";
import { giveOffline } from "../../platform/characters/mod.ts";
import { fileReport } from "../../platform/social/reports.ts";
import { servePanoptico } from "../panoptico/panoptico.ts";
import { addChannel, addCharacter } from "../support/characters.ts";
import { databaseTest } from "../support/database.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { findProgram } from "../support/programs.ts";
import { Host } from "./host.ts";
import { DEPLOY } from "./installation.ts";

const PROMTOOL = findProgram("promtool");
const ALERTS = join(DEPLOY, "monitoring/alerts.yml");
const QUERIES = dashboard.panels.flatMap(({ targets }) => targets.map(({ expr }) => expr));

/** For each alert: its series, a value at which all is well, and one at which it fires. */
const CASES = {
  IlhaPanopticoDown: ['up{job="ilha"}', 1, 0],
  IlhaDatabaseDown: ["ilha_database_up", 1, 0],
  IlhaSupervisorDown: ["ilha_supervisor_up", 1, 0],
  IlhaChannelDown: ['ilha_channel_up{channel="1",zone="ice"}', 1, 0],
  IlhaChannelSlow: ['ilha_channel_tick_p50_seconds{channel="1",zone="ice"}', 0.02, 0.05],
  IlhaSavesLate: ['ilha_channel_save_lag_seconds{channel="1",zone="ice"}', 1, 20],
  IlhaPlayersQueued: ['ilha_queued_players{zone="ice"}', 0, 5],
  IlhaReportWaiting: ["ilha_oldest_open_report_seconds", 3600, 90000],
};

Deno.test(
  "each alert fires when it should, and the queries parse",
  { ignore: !PROMTOOL },
  async () => {
    await using folder = await temporaryFolder();
    // JSON is YAML too.
    const promtool = (verb, content) => {
      const file = join(folder.path, "input.yml");
      Deno.writeTextFileSync(file, JSON.stringify(content));
      return Host.here.run([PROMTOOL, verb, "rules", file]);
    };
    assert.match(await Host.here.run([PROMTOOL, "check", "rules", ALERTS]), /SUCCESS: 8 rules/);
    const tests = Object.entries(CASES).map(([alert, [series, good, bad]]) => {
      const expr = `count(ALERTS{alertname="${alert}",alertstate="firing"})`;
      return {
        interval: "1m",
        input_series: [
          { series, values: `${good}+0x20 ${bad}+0x20` },
          { series: "ilha_tick_budget_seconds", values: "0.033+0x41" },
        ],
        promql_expr_test: [
          { expr, eval_time: "20m", exp_samples: [] },
          { expr, eval_time: "40m", exp_samples: [{ labels: "{}", value: 1 }] },
        ],
      };
    });
    await promtool("test", { rule_files: [ALERTS], tests });
    const rules = QUERIES.map((expr, index) => ({ record: `panel:${index}`, expr }));
    await promtool("check", { groups: [{ name: "dashboard", rules }] });
  },
);

databaseTest("the panoptico gives every metric that they name", async (database, { url }) => {
  await addChannel(database, 1);
  const [ana, bia] = [await addCharacter(database, "Ana"), await addCharacter(database, "Bia")];
  await addCharacter(database, "Caio");
  await database`update accounts set is_bot = false`;
  await database`update accounts set created_at = now() - interval '2 days' where id in (${ana}, ${bia})`;
  await recordSources(database, { accountId: ana, sources: [{ kind: "address", value: "a" }] });
  await giveOffline(database, ana, { item: "coin", refine: 0, count: 40 });
  await fileReport(database, {
    channelId: 1,
    reporter: "Ana",
    subject: "Bia",
    reason: "",
    lines: [],
  });
  await using panoptico = await servePanoptico(url);

  const { text } = await panoptico.operator.get("/metrics");
  const named = (QUERIES.join() + Deno.readTextFileSync(ALERTS)).match(/ilha_\w+/g);
  assert.deepEqual(named.filter((name) => !text.includes(`# TYPE ${name} `)), []);
  for (const name of ["recent_signups", "returning_players", "open_reports"]) {
    assert.ok(text.includes(`\nilha_${name} 1\n`), name);
  }
});
