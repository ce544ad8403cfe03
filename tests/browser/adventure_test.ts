import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import type { Snapshot } from "../../client/hud/inspector.ts";
import type { Entity } from "../../client/net/mod.ts";
import { GOALS, VILLAGER_ROLES } from "../../shared/content/mod.ts";
import { Action, EntityKind, Flag } from "../../shared/entity.ts";
import { distanceBetween, gatherArea } from "../../shared/rules/mod.ts";
import { SPECIES, type VillagerRole } from "../../shared/terrain/mod.ts";
import { browserTest } from "../support/browser.ts";
import { until } from "../support/wait.ts";
import { Island } from "./island.ts";
import { Player, startQuietRealm } from "./player.ts";
import { getToBusiness } from "./staging.ts";

const LONG = { timeoutMs: 240_000, everyMs: 300 };

function goalNumber(isWanted: (deed: typeof GOALS[number]["deed"]) => boolean) {
  return GOALS.findIndex(({ deed }) => isWanted(deed));
}

function isIdle({ action, vx, vz }: Entity) {
  return action === Action.Idle && vx === 0 && vz === 0;
}

/** Clicks a villager, turning the camera until they are in sight, and waits for their window. */
async function visit(player: Player, role: VillagerRole, window: Locator) {
  const isThem = ({ kind, species }: Entity) =>
    kind === EntityKind.Villager && VILLAGER_ROLES[species] === role;
  await until(async () => {
    const { target } = await player.state();
    if (target && isThem(target)) return true;
    await player.rest();
    if (await window.isVisible()) return true;
    if (!await player.pickEntity(isThem)) await player.turnCamera();
  }, LONG);
  await window.waitFor();
}

/** Fights whatever is selected, and does `act` whenever the player stands idle. */
function playUntil(
  player: Player,
  isDone: (state: Snapshot) => boolean,
  act: () => Promise<unknown>,
) {
  return until(async () => {
    const state = await player.state();
    if (isDone(state)) return true;
    const { self, target } = state;
    if (self!.flags & Flag.Dead) await player.button("Return to the village").click();
    else if (target?.kind === EntityKind.Mob) await player.page.keyboard.press("Digit1");
    else if (isIdle(self!)) await act();
  }, { ...LONG, what: String(isDone) });
}

function pursue(player: Player, goal: number, act: () => Promise<unknown>) {
  return playUntil(player, ({ progress }) => progress.goal > goal, act);
}

/** Clicks the nearest tree on the screen. */
async function pickTree(player: Player, island: Island) {
  const self = await player.self();
  const trees = island.chunkAt(self).plants
    .filter(({ species }) => SPECIES[species].resource === "wood")
    .map((plant) => ({ ...gatherArea(plant), id: plant.id, kind: "node" as const }))
    .sort((a, b) => distanceBetween(self, a) - distanceBetween(self, b));
  const tree = await player.findOnScreen(trees);
  if (tree) await player.pressAt(tree.point);
  return tree !== undefined;
}

browserTest("a newcomer plays the first goals, and keeps it all", async (browser, test) => {
  await using realm = await startQuietRealm();
  const ana = await Player.signUp(browser, realm, "Ana");
  const { keyboard } = ana.page;
  const island = await Island.of(ana);
  const followGuide = () => keyboard.press("KeyG");

  await test.step("greets the elder, who tells of the next goal", async () => {
    await visit(ana, "elder", ana.window("Elder"));
    await ana.window("Elder").getByText(GOALS[1].title.en).waitFor();
    await ana.window("Elder").getByRole("button", { name: /^(Take me there|Go and fight)/ })
      .click();
  });

  await test.step("kills, loots and gains a level", async () => {
    const goal = goalNumber(({ kind }) => kind === "kill");
    const loot = async () => {
      const { entities, self } = await ana.state();
      const drop = entities.find((it) =>
        it.kind === EntityKind.Drop && distanceBetween(it, self!) < 7
      );
      if (drop) await keyboard.press("KeyF");
      return drop;
    };
    const fight = () =>
      ana.pickEntity((it) =>
        it.kind === EntityKind.Mob && it.level <= 2 && !(it.flags & Flag.Dead)
      );
    await pursue(ana, goal, async () => await loot() || await fight() || await followGuide());
    await playUntil(
      ana,
      ({ progress, bag }) => progress.level > 1 && bag.coin > GOALS[goal].reward.coin,
      async () => await loot() || await keyboard.press("Tab"),
    );
    await ana.page.getByRole("region", { name: "You" }).getByTitle("Level 2").waitFor();
  });

  await test.step("chops wood and mines ore", async () => {
    const wood = goalNumber(({ kind }) => kind === "gather");
    await pursue(ana, wood, async () => await pickTree(ana, island) || await followGuide());
    await pursue(ana, wood + 1, followGuide);
    await ana.until(({ bag }) => bag.timber >= 4 && bag.copper >= 4);
  });

  await test.step("forges a bow, and refines it at the odds shown", async () => {
    const forge = ana.window("Forge");
    await ana.repeatUntil(forge, async () => isIdle(await ana.self()) && await followGuide());
    await forge.getByRole("button", { name: "Copper Bow" }).click();
    await ana.button("Forge it").click();
    await forge.getByText("You forged Copper Bow!").waitFor();
    await ana.button("Refine").click();
    await forge.getByText("Success 100%").waitFor();
    await ana.button("Refine to +1").click();
    await ana.until(({ bag }) => bag["copper_bow+1"] === 1 && !bag.copper_bow);
  });

  await test.step("equips it from the bag, which changes the skills", async () => {
    await keyboard.press("KeyB");
    const bow = ana.window("Bag").getByRole("button", { name: /^Copper Bow \+1/ });
    await bow.hover();
    await ana.page.getByRole("tooltip").getByText("Compared with Training Blade").waitFor();
    await bow.click();
    await ana.button("Equip").click();
    await ana.button("Aimed Shot").waitFor();
    await keyboard.press("Escape");
  });

  await test.step("sells to the merchant", async () => {
    const merchant = ana.window("Merchant");
    await visit(ana, "merchant", merchant);
    await getToBusiness(ana);
    const { bag: before } = await ana.until((state) => state.bag.small_potion >= 8 && state);
    await ana.button("Sell").click();
    await merchant.getByRole("button", { name: /Small Health Potion/ }).click();
    await merchant.getByLabel("Amount").fill("4");
    await ana.button("Sell 4").click();
    await ana.until(({ bag }) =>
      bag.small_potion === before.small_potion - 4 && bag.coin > before.coin
    );
    await keyboard.press("Escape");
  });

  await test.step("chats", async () => {
    await ana.say("a fine bow");
    await ana.hears("a fine bow");
  });

  await test.step("finds it all there after a restart", async () => {
    const kept = async () => {
      const { bag, equipment, progress: { level, experience, goal } } = await ana.state();
      return { bag, equipment, level, experience, goal };
    };
    const before = await kept();
    assert.deepEqual(before.equipment.weapon, { item: "copper_bow", refine: 1 });
    await ana.page.goto("about:blank");
    await realm.restart();
    await ana.page.goto(`${realm.url}/play`);
    await ana.arrival();
    assert.deepEqual(await kept(), before);
  });

  assert.deepEqual(ana.errors, []);
});
