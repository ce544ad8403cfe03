/** What every earlier release recorded must open. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { frameBlock, OPENING, readBlocks } from "../../channel/record/blocks.ts";
import { History } from "../../tools/replay/history.ts";
import { replay } from "../../tools/replay/replay.ts";
import { FIXTURES, runDeno } from "./command.ts";

/** What only running the simulation gives. */
const DERIVED = /^\S+ \d+ (hit|told|died|operation|left) /;
const REALM = join(FIXTURES, "0.1.0/realm.ilharec");

for (const release of readdirSync(FIXTURES)) {
  for (const name of ["realm", "simulation"]) {
    Deno.test(`the ${name} recording of ${release} gives all that it holds of a player`, () => {
      const path = join(FIXTURES, release, name);
      const expected = JSON.parse(readFileSync(`${path}.json`, "utf8"));
      const lines = [];
      const verdict = replay(
        readFileSync(`${path}.ilharec`),
        new History(
          expected.player,
          ({ time, tick, event, detail }) => lines.push(`${time} ${tick} ${event} ${detail}`),
        ),
      );
      assert.deepEqual(
        [verdict.cause, verdict.release, verdict.ticks],
        [undefined, release, expected.ticks],
      );
      const held = expected.history.filter((line) => !DERIVED.test(line))
        .map((line) => line.replace(/ asked target .*\[/, " asked target ["));
      assert.deepEqual(lines, verdict.outcome === "listed" ? held : expected.history);
    });
  }
}

Deno.test("an older recording is listed up to where it is cut or damaged", () => {
  const blocks = [...readBlocks(readFileSync(REALM))].slice(0, 12);
  const file = Buffer.concat([OPENING, ...blocks.map((block) => frameBlock(block))]);
  const { outcome, ticks, contents } = replay(file);
  assert.deepEqual([outcome, ticks, contents.ending], ["listed", 300, "unfinished"]);
  const cut = replay(file.subarray(0, -1));
  assert.deepEqual([cut.outcome, cut.failedTick, cut.release], ["damaged", 271, "0.1.0"]);
  assert.equal(cut.contents.players.length, 3);
});

Deno.test("the command lists an older recording, and names the release that replays it", async () => {
  const { code, out, err } = await runDeno("task", "-q", "replay", REALM, "--player", "joão");
  assert.equal(code, 0, err);
  assert.match(out, /chat +say scope="whisper" to="Iracema" text="Já vou."/);
  assert.match(out, /720 ticks read\n +Players: .*João.*\n +Entries: 3 chat, .*3 join, /);
  assert.match(out, /Ilha 0\.1\.0 made it, and replays it exactly/);
});
