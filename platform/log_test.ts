import assert from "node:assert/strict";
import { createLog } from "./log.ts";

function logged(write) {
  const lines = [];
  const log = createLog("web", (line) => lines.push(line));
  log.level = "info";
  write(log);
  return lines;
}

Deno.test("a player's text stays one field of one line", () => {
  const name = 'Ana"}\n{"level":"error"\x1b[31m\x9b\u202e\u2028%s';
  const lines = logged((log) => log.info({ name }, "joined"));
  assert.equal(lines.length, 1);
  assert.match(lines[0], /^[ -~]+\n$/);
  const { time, ...entry } = JSON.parse(lines[0]);
  assert.deepEqual(entry, { level: "info", program: "web", name, msg: "joined" });
  assert.equal(new Date(time).toISOString(), time);
});

Deno.test("an error is logged without its query's parameters", () => {
  const err = Object.assign(new Error("refused"), { code: "23505", parameters: ["hunter2"] });
  const [line] = logged((log) => log.error({ err }, "failed"));
  assert.equal(JSON.parse(line).err.code, "23505");
  assert.doesNotMatch(line, /hunter2/);
});
