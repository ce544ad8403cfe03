import assert from "node:assert/strict";
import { addCharacter, lease, SOME_STATE } from "../../tests/support/characters.ts";
import { bothEnginesTest } from "../../tests/support/database.ts";
import { writeBatch } from "./mod.ts";

bothEnginesTest(
  "timers run on while a character is away, and may be missing or bad",
  async (db) => {
    const id = await addCharacter(db, "Ana");
    const ana = await lease(db, id);
    assert.equal(ana.state.timers, undefined);
    const state = { ...SOME_STATE, timers: { potion: 8, mend: 1000 } };
    await writeBatch(db, [{ ...ana, operations: [], state, release: true }]);
    await db`update characters set saved_at = saved_at - interval '100 seconds'`;
    const { timers } = (await lease(db, id)).state;
    assert.deepEqual(Object.keys(timers), ["mend"]);
    assert.ok(timers.mend <= 900 && timers.mend > 800, `${timers.mend}`);

    await db`update characters set state = state || '{"timers": {"potion": 1e9}}'`;
    const loaded = (await lease(db, id)).state;
    assert.deepEqual([loaded.timers, loaded.hp], [undefined, SOME_STATE.hp]);
  },
);
