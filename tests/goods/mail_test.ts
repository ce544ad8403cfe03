import assert from "node:assert/strict";
import { deleteAccount } from "../../platform/accounts/mod.ts";
import { sweepGoods } from "../../platform/goods/calls.ts";
import { setBan, setMute } from "../../platform/operations/mod.ts";
import { MAX_LETTERS_FROM_ONE, MAX_NOTE_LENGTH } from "../../shared/rules/mod.ts";
import { clutter, goodsTest, stack, stacks } from "./realm.ts";

const mail = (player, to, has = {}, note = "Hello") =>
  player.ask("sendLetter", { to, note, stacks: stacks(has) });
const lettersOf = async (player) => (await player.reply("askMail")).letters;

goodsTest("a letter reaches a player who is offline, and is taken once", async (realm) => {
  const ana = await realm.player("Ana", { jade: 5, coin: 100 });
  const bea = await realm.player("Bea");
  await bea.leave();
  assert.equal(await mail(ana, "bea", { jade: 2, coin: 40 }, " <b>For\nyou</b> \u202e"), "done");
  assert.deepEqual(ana.has("jade", "coin"), [3, 60]);
  await bea.join(1);
  assert.equal(bea.game.mailbox.unread, 1);
  const [{ id: letter, ...fields }] = await lettersOf(bea);
  assert.deepEqual(fields, {
    from: "Ana",
    note: "<b>For you</b>",
    stacks: stacks({ coin: 40, jade: 2 }),
    read: false,
    daysLeft: 30,
  });
  assert.equal(await ana.ask("takeLetter", { letter }), "noSuchLetter");
  assert.deepEqual(
    await realm.race([bea, "takeLetter", { letter }], [bea, "takeLetter", { letter }]),
    ["done", "letterEmpty"],
  );
  assert.deepEqual([...bea.has("jade", "coin"), bea.game.mailbox.unread], [2, 40, 0]);

  await bea.reply("report", { name: "Ana", reason: "spam" });
  const [{ lines }] = await realm.sql`select lines from reports`;
  assert.deepEqual(lines.map(({ text }) => text), ["<b>For you</b>"]);
  await bea.reply("deleteLetter", { letter });
  assert.deepEqual(await lettersOf(bea), []);
});

goodsTest("a refused letter names its cause and writes no line of the ledger", async (realm) => {
  const ana = await realm.player("Ana", { jade: 5 }, { more: clutter(26) });
  const bea = await realm.player("Bea");
  const kid = await realm.player("Kid", { jade: 1 }, { level: 1 });
  const lines = async () => (await realm.sql`select from ledger`).length;
  const before = await lines();
  assert.deepEqual(
    [
      await mail(ana, "Nobody", { jade: 1 }),
      await mail(ana, "Ana", { jade: 1 }),
      await mail(ana, "Bea", { jade: 6 }),
      await mail(ana, "Bea", { training_bow: 1 }),
      await mail(ana, "Bea", {}, " "),
      await mail(ana, "Bea", {}, "x".repeat(MAX_NOTE_LENGTH + 1)),
      await ana.ask("sendLetter", { to: "Bea", note: "", stacks: clutter(26) }),
      await mail(kid, "Bea", { jade: 1 }),
    ],
    [
      "noSuchPlayer",
      "notYourself",
      "notHeld",
      "bound",
      "emptyText",
      "noteTooLong",
      "tooManyStacks",
      "levelTooLow",
    ],
  );
  await bea.reply("ignore", { name: "Ana", on: true });
  assert.equal(await mail(ana, "Bea", { jade: 1 }), "mailboxFull");
  await realm.run(20);
  for (let sent = 0; sent < MAX_LETTERS_FROM_ONE; sent++) {
    assert.equal(await mail(ana, "Kid"), "done");
  }
  await realm.run(4);
  assert.equal(await mail(ana, "Kid", { jade: 1 }), "mailboxFull");
  await realm.simulated.operate((sql) => setMute(sql, bea.id, 60));
  assert.equal(await mail(bea, "Kid"), "muted");
  assert.equal(await lines(), before);
});

goodsTest("goods in the mail wait or return, whatever happens to either player", async (realm) => {
  const ana = await realm.player("Ana", { jade: 100 });
  const full = await realm.player("Full", {}, { more: clutter(0) });
  const [banned, gone, picky] = [
    await realm.player("Banned"),
    await realm.player("Gone", { pelt: 3 }),
    await realm.player("Picky"),
  ];
  for (const { name } of [full, banned, gone, picky]) await mail(ana, name, { jade: 10 });
  await mail(gone, "Picky", { pelt: 3 }, "From Gone");
  const [{ id: letter }] = await lettersOf(full);
  assert.equal(await full.ask("takeLetter", { letter }), "bagFull");

  await picky.reply("deleteLetter", { letter: (await lettersOf(picky))[1].id });
  await realm.until(() => ana.has("jade")[0] === 70);
  await realm.simulated.operate((sql) => deleteAccount(sql, gone.id));
  await realm.until(() => ana.has("jade")[0] === 80);
  const [orphan] = await lettersOf(picky);
  assert.deepEqual([orphan.from, orphan.note, orphan.stacks], ["", "", [stack("pelt", 3)]]);

  // It expires once, however many programs sweep and whichever of them crash.
  await realm.simulated.operate((sql) => setBan(sql, banned.id, Infinity, ""));
  await ana.leave();
  await realm.sql`update letters set expires_at = now()`;
  for (const _ of [1, 2]) await sweepGoods(realm.sql);
  await realm.simulated.replace(realm.hosts[1].channel);
  await ana.join(1);
  await realm.run(6);
  assert.deepEqual([ana.has("jade"), picky.has("pelt")], [[100], [3]]);
  assert.deepEqual(ana.of("delivered").at(-1), {
    type: "delivered",
    source: "mail",
    stacks: [stack("jade", 20)],
  });
});
