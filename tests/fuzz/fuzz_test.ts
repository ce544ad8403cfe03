import assert from "node:assert/strict";
import { fuzz } from "../../tools/fuzz/fuzz.ts";
import { TARGETS } from "../../tools/fuzz/targets/mod.ts";
import { runDeno } from "../replay/command.ts";

Deno.test("every decoder survives a share of the fuzzing, and both takes and refuses some", async () => {
  const { code, out, err } = await runDeno("task", "-q", "fuzz", "--inputs", "30000", "--json");
  assert.equal(code, 0, err);
  const { targets } = JSON.parse(out);
  assert.deepEqual(targets.map(({ name }) => name), Object.keys(TARGETS));
  assert.deepEqual(targets.filter(({ inputs, accepted }) => !accepted || accepted === inputs), []);
});

Deno.test("the fuzzer finds each kind of flaw, and shows the input", async (t) => {
  const module = import.meta.resolve("./broken_targets.ts");
  for (
    const [name, cause, limits] of [
      ["throws", /SyntaxError/],
      ["throwsLater", /SyntaxError/],
      ["spins", /hangs: 300 ms of CPU/, { hangCpuMs: 300 }],
      ["waits", /hangs/, { hangWallMs: 3000 }],
      ["reserves", /1 bytes of input allocated 6\d{7}/],
      ["hoards", /allocated/],
    ]
  ) {
    await t.step(name, async () => {
      const plan = { module, seed: 1, shares: [{ name, inputs: 1000 }], ...limits };
      const failure = await fuzz(plan, () => assert.fail("it found nothing"));
      assert.match(failure.cause, cause);
      assert.deepEqual([failure.target, failure.hex], [name, "00"]);
    });
  }
});
