import assert from "node:assert/strict";
import { FINGER_OFFSETS_PIXELS } from "../../client/input/controls.ts";
import { EntityKind, Flag } from "../../shared/entity.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import { browserTest } from "../support/browser.ts";
import { until } from "../support/wait.ts";
import { enterExtra } from "./extra.ts";
import { Island } from "./island.ts";
import { Player, type Point, startQuietRealm } from "./player.ts";
import { joinParty } from "./staging.ts";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

browserTest("a phone is played by touch alone", async (browser, test) => {
  await using realm = await startQuietRealm();
  const ana = await Player.signUp(browser, realm, "Ana", PHONE);
  const island = await Island.of(ana);
  const device = await ana.page.context().newCDPSession(ana.page);
  const fingers = (type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
    });
  const centreOf = async (selector: string) => {
    const { x, y, width, height } = (await ana.page.locator(selector).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  };

  await test.step("the stick walks, while the other thumb presses a button", async () => {
    const start = await ana.rest();
    const stick = await centreOf(".stick");
    const pushed = { x: stick.x + 45, y: stick.y };
    await fingers("touchStart", stick);
    await fingers("touchMove", pushed);
    await ana.until(({ self }) => distanceBetween(self!, start) > 1.5);
    await fingers("touchStart", pushed, await centreOf(".slot-swapWeapon"));
    await fingers("touchEnd");
    await ana.until(({ equipment }) => equipment.weapon?.item === "training_bow");
    const end = await ana.rest();
    assert.ok((await ana.onScreen(start))!.x < (await ana.onScreen(end))!.x);
  });

  await test.step("with a thumb on the stick, any button works, and once", async () => {
    const stick = await centreOf(".stick");
    await fingers("touchStart", stick);
    const tap = async (selector: string) => {
      const point = await centreOf(selector);
      await fingers("touchStart", stick, point);
      await device.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [{ ...point, id: 1 }],
      });
    };
    await tap(".tool-bag");
    await ana.window("Bag").waitFor();
    await tap(".window header .bare");
    await ana.window("Bag").waitFor({ state: "detached" });
    await tap(".goal-head");
    await ana.page.locator(".goal-hint").waitFor();
    await fingers("touchEnd");
    await ana.rest();
    assert.ok(await ana.page.locator(".goal-hint").isVisible());
  });

  await test.step("leaving a party asks first", async () => {
    await using bia = await enterExtra(realm, "Bia");
    await joinParty(ana, bia);
    await ana.button("Leave party").tap();
    await ana.window("Leave party?").waitFor();
    await ana.button("Cancel").tap();
    await ana.rest();
    assert.equal((await ana.state()).party.length, 2);
    await ana.button("Leave party").tap();
    await ana.button("Confirm").tap();
    await ana.until(({ party }) => party.length === 0);
  });

  await test.step("a drag turns the camera and a pinch zooms, and neither walks", async () => {
    const start = await ana.rest();
    const { yaw } = await ana.state();
    await fingers("touchStart", { x: 120, y: 420 });
    await fingers("touchMove", { x: 200, y: 420 });
    await fingers("touchEnd");
    await ana.until((state) => Math.abs(state.yaw - yaw) > 0.3);

    const tilePixels = async () => {
      await ana.rest();
      const [a, b] = [await ana.onScreen(start), await ana.onScreen({ ...start, x: start.x + 1 })];
      return Math.hypot(a!.x - b!.x, a!.y - b!.y);
    };
    const before = await tilePixels();
    await fingers("touchStart", { x: 100, y: 420 }, { x: 290, y: 420 });
    await fingers("touchMove", { x: 135, y: 420 }, { x: 255, y: 420 });
    await fingers("touchEnd");
    assert.ok(await tilePixels() < before * 0.8);
    assert.ok(distanceBetween(await ana.self(), start) < 0.3);
  });

  await test.step("a tap on the ground walks there", async () => {
    // A tap within a finger's width of somebody picks them, and not the ground.
    const spots = island.groundAround(await ana.rest(), 3, 6);
    const goal = (await ana.findOnScreen(spots, FINGER_OFFSETS_PIXELS))!;
    await ana.pressAt(goal.point);
    await ana.until(({ self }) => distanceBetween(self!, goal) < 1);
  });

  await test.step("gear is compared and equipped without a hover", async () => {
    await ana.button("Bag").tap();
    await ana.window("Bag").getByRole("button", { name: /^Training Staff/ }).tap();
    await ana.window("Bag").getByText("Compared with Training Bow").waitFor();
    await ana.button("Equip").tap();
    await ana.button("Fireball").waitFor();
    await ana.button("Close").tap();
  });

  await test.step("a tap beside a window puts it away", async () => {
    await ana.button("Menu").tap();
    await ana.window("Menu").waitFor();
    await ana.pressAt({ x: 15, y: 480 });
    await ana.window("Menu").waitFor({ state: "detached" });
  });

  // Last, because the rest of the pack goes on biting.
  await test.step("the goal leads to a mob, and a tap and a skill kill it", async () => {
    const guide = ana.page.getByRole("region", { name: /^Goal/ }).locator(".goal-go");
    await guide.tap();
    await ana.window("Elder").locator(".goal-go").tap();
    await until(async () => {
      const { progress, self, target } = await ana.state();
      if (progress.goalProgress > 0) return true;
      if (target?.kind === EntityKind.Mob) return void await ana.button("Fireball").tap();
      const tapped = await ana.pickEntity((it) =>
        it.kind === EntityKind.Mob && !(it.flags & Flag.Dead)
      );
      if (!tapped && self!.vx === 0 && self!.vz === 0) await guide.tap();
    }, { timeoutMs: 180_000, everyMs: 400, what: "a kill" });
    await ana.until(({ progress }) => progress.experience > 0);
  });

  assert.deepEqual(ana.errors, []);
});
