import assert from "node:assert/strict";
import { until } from "../../../tests/support/wait.ts";
import { RecentList } from "./recent_list.ts";

Deno.test("entries outlast a pause, and expire after it", async () => {
  const [paused, running] = [new RecentList(3, 1), new RecentList(3, 20)];
  paused.add({ text: "before" });
  paused.setPaused(true);
  paused.add({ text: "during" });
  running.add({ text: "beside" });
  await until(() => running.entries.length === 0);
  assert.deepEqual(paused.entries.map(({ text }) => text), ["before", "during"]);
  paused.setPaused(false);
  await until(() => paused.entries.length === 0);
});
