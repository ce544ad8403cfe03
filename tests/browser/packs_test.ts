/** Follows docs/operators/packs.md, by the commands and the change that the page itself gives. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { Action, EntityKind } from "../../shared/entity.ts";
import { ROOT } from "../../tools/check/sources.ts";
import { Admin } from "../admin/cli.ts";
import { browserTest } from "../support/browser.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { until } from "../support/wait.ts";
import { Player, startQuietRealm } from "./player.ts";
import { stage, talk } from "./staging.ts";

const PAGE = Deno.readTextFileSync(join(ROOT, "docs/operators/packs.md"));
const LONG = { timeoutMs: 240_000, everyMs: 300 };

browserTest(
  "from an empty folder to the new mob's loot, which outlasts its pack",
  async (browser, test) => {
    await using parent = await temporaryFolder();
    const folder = join(parent.path, "marsh");
    const file = join(folder, "pack.yaml");
    /** The words of the page's command that begins so. */
    const command = (start) =>
      PAGE.match(`deno task \\w+ (${start}[^#\\n]*)`)[1].trim().split(" ")
        .map((word) => word === "./marsh" ? folder : word);

    await new Admin({}).text(...command("packs new"));
    assert.match(await new Admin({}).text(...command("packs check")), /model: toad.vox/);
    await using realm = await startQuietRealm(command("--pack"));
    const admin = new Admin({ url: realm.databaseUrl });
    const ana = await Player.signUp(browser, realm, "Ana");
    const { page } = ana;
    /** Does something that restarts her channel, and waits until she is on the next. */
    const across = async (act) => {
      const { channel } = (await ana.state()).place;
      await act();
      await ana.until(({ place, status }) =>
        place?.channel > channel && status.state === "playing"
      );
      await ana.arrival();
    };

    await test.step("a fault is printed, and a mended change reaches the open game", async () => {
      const [, before, after] = PAGE.match(/change `([^`]+)` to `([^`]+)`/);
      const text = Deno.readTextFileSync(file);
      Deno.writeTextFileSync(file, text.replace("like: slime", "like: slim"));
      const fault = PAGE.match(/^pack\.yaml:.*$/m)[0];
      await until(() => realm.log.includes(fault), { what: fault });
      await across(() => Deno.writeTextFileSync(file, text.replace(before, after)));
    });

    await test.step("she takes the quest, and G leads her to the toads", async () => {
      await stage(realm, ana, { beside: "elder", level: 8, goal: 1 });
      await page.locator(".plate-marker:visible").first().waitFor();
      await talk(ana);
      await ana.button("Accept").dblclick();
      await page.getByRole("region", { name: /^Quest, step 1/ }).getByText("Defeat: Bog King")
        .waitFor();
      await until(async () => {
        const { self, target, bag } = await ana.state();
        if (bag.toad_skin >= 3) return true;
        const isIdle = self.action === Action.Idle && !self.vx && !self.vz;
        if (
          bag.toad_skin === 2 && await ana.button(/Go and talk|Take me there/).first().isVisible()
        ) {
          await admin.text("players", "give", "Ana", "toad_skin");
        } else if (isIdle && target?.kind !== EntityKind.Mob) await page.keyboard.press("KeyG");
      }, LONG);
      const fetched = await page.evaluate(() =>
        performance.getEntriesByType("resource").filter(({ name }) => name.includes("/content/"))
          .map(({ responseStatus }) => responseStatus)
      );
      assert.deepEqual(
        fetched,
        [200, 200, 200],
        "the pack, the changed pack, and the toad's model",
      );
    });

    await test.step("she hands in, hears the answer, and finds it in the journal", async () => {
      await stage(realm, ana, { beside: "elder" });
      await talk(ana);
      await ana.button("Hand over").dblclick();
      await ana.window("Elder").getByText("Silence at last!").waitFor();
      await page.keyboard.press("KeyO");
      await ana.button("Done").press("Enter");
      await ana.window("Journal").getByRole("button", { name: "Toad Trouble" }).waitFor();
    });

    await test.step("without the pack the loot is out of sight, and with it, back in the bag", async () => {
      const { bag, questsDone } = await ana.state();
      assert.ok(bag.toad_skin >= 1);
      await across(() => admin.text(...command("packs remove")));
      assert.equal((await ana.state()).bag.toad_skin, undefined);
      await across(() => admin.text(...command("packs install")));
      const after = await ana.state();
      assert.deepEqual([after.bag, after.questsDone.sort()], [bag, questsDone.sort()]);
      await page.keyboard.press("KeyB");
      await ana.window("Bag").getByRole("button", { name: /Toad Skin/ }).waitFor();
      assert.match(await admin.text("ledger", "check"), /balances/);
    });

    assert.deepEqual(ana.errors, []);
  },
);
