import assert from "node:assert/strict";
import { DEFAULT_MOBS } from "../../channel/sim/mod.ts";
import { spawnProgram } from "../../platform/process.ts";
import { AOI_MAX_ENTITIES } from "../../shared/constants.ts";

export async function bench(...args) {
  const env = { DATABASE_URL: "" };
  const child = spawnProgram("tools/bench/main.ts", {
    args,
    env,
    stdout: "piped",
    stderr: "piped",
  });
  const [stdout, stderr] = await Promise.all(
    [child.stdout, child.stderr].map((stream) => new Response(stream).text()),
  );
  await child.stdin.close();
  return { code: (await child.status).code, stdout, cause: stderr.trim().split("\n").at(-1) };
}

/** A busy machine can starve the load generator, which a run must then own up to. */
export async function figuresOf(...args) {
  const { code, stdout, cause } = await bench(...args, "--json");
  assert.ok(code === 0 || (/generator was the limit/.test(cause) && !/dropped/.test(cause)), cause);
  return JSON.parse(stdout);
}

/** Twelve players stand together, and every server sends them an update on nearly every tick. */
export function assertPlayed({ players, mobs, hz, meanInView, meanChanged, bytesPerPlayerSecond }) {
  assert.deepEqual([players, mobs], [12, DEFAULT_MOBS + 1]);
  assert.ok(meanInView >= players && meanInView <= AOI_MAX_ENTITIES, `${meanInView} in view`);
  assert.ok(meanChanged >= 1 && meanChanged <= meanInView, `${meanChanged} changed`);
  assert.ok(bytesPerPlayerSecond >= hz * meanChanged, "a change takes a byte at the least");
}
