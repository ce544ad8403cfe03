/** What players have of a removed pack is out of sight, in nobody's way, and returns with it. */

import assert from "node:assert/strict";
import { transaction } from "../../platform/database/mod.ts";
import { installPack, removePack } from "../../platform/packs/install.ts";
import { BANK_SLOTS } from "../../shared/rules/mod.ts";
import { goodsTest, stack, stacks } from "../goods/realm.ts";
import { packFolder, playWith } from "../support/packs.ts";

const SHELLS = Array.from({ length: BANK_SLOTS }, (_, n) => `shell${n}`);
const PACK = `name: shore
items:
${
  SHELLS.map((key) => `  ${key}: { name: Shell, kind: material, price: 4, gift: true }`).join("\n")
}`;

goodsTest(
  "a removed pack's items leave the bank, letters and orders, and return",
  async (realm) => {
    using folder = packFolder(PACK);
    await transaction(realm.sql, (sql) => installPack(sql, folder.path));
    const installed = playWith(PACK);
    const ana = await realm.player("Ana", { shell0: 4, jade: 2, coin: 100 });
    const bea = await realm.player("Bea");
    for (const has of [{ shell0: 1, jade: 1 }, { shell0: 1 }]) {
      await ana.reply("sendLetter", { to: "Bea", note: "", stacks: stacks(has) });
    }
    await ana.reply("placeOrder", { side: "sell", ...stack("shell0", 2), price: 9 });
    await ana.reply("placeOrder", { side: "buy", ...stack("shell1"), price: 30 });
    await realm.sql`
    with added as (
      insert into parcels select ${ana.id}, 'bank', 0, 'shell' || n, 0, 1
      from generate_series(0, ${BANK_SLOTS - 1}) n returning *
    )
    insert into ledger (character_id, in_parcel, reason, item, refine, count)
    select owner_id, true, 'gift', item, refine, count from added`;
    const jade = { bank: "own", ...stack("jade") };
    assert.equal(await ana.ask("deposit", jade), "bankFull");

    installed[Symbol.dispose]();
    assert.deepEqual((await ana.reply("askOrders")).orders, []);
    await transaction(realm.sql, (sql) => removePack(sql, "shore"));
    await ana.reply("deposit", jade);
    assert.deepEqual((await ana.reply("askBank", { bank: "own" })).stacks, stacks({ jade: 1 }));
    const { letters } = await bea.reply("askMail");
    assert.deepEqual(letters.map((letter) => letter.stacks), [[], stacks({ jade: 1 })]);
    await bea.reply("deleteLetter", { letter: letters[0].id });
    await bea.reply("takeLetter", { letter: letters[1].id });
    await realm.run(2);
    assert.deepEqual([ana.has("coin"), bea.has("jade")], [[100], [1]]);
    assert.deepEqual(ana.of("delivered").flatMap((it) => it.stacks), stacks({ coin: 30 }));
    assert.deepEqual([ana.game.mailbox.waiting, bea.game.mailbox.waiting], [[], []]);

    using _ = playWith(PACK);
    await ana.reply("takeOut", jade);
    await bea.reply("readLetter", { letter: letters[1].id });
    assert.deepEqual([ana.has("shell0"), bea.has("shell0")], [[3], [1]]);
    assert.equal((await ana.reply("askBank", { bank: "own" })).stacks.length, BANK_SLOTS);
  },
);
