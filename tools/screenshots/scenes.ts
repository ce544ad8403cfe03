/** What each picture of the game shows. */

import type { Page } from "playwright-core";
import type { GameClient } from "../../client/net/mod.ts";
import { GOALS, MOBS } from "../../shared/content/mod.ts";
import { EntityKind, Faction } from "../../shared/entity.ts";
import type { Spot, Terrain, ZoneKey } from "../../shared/terrain/types.ts";
import { until } from "../../tests/support/wait.ts";
import type { ScenePlayer } from "./players.ts";
import { beside, treesNear, woodedCamp } from "./places.ts";

export interface Scene {
  readonly zone: ZoneKey;
  /** The folder of a pack to install. */
  readonly pack?: string;
  /** The first plays in the browser. */
  players(terrain: Terrain): ScenePlayer[];
  /** From the view that the game starts with: a drag in pixels, and a turn of the wheel. */
  readonly camera: { readonly right: number; readonly down: number; readonly wheel: number };
  /** The share of the day that has passed; by default none, which is the morning. */
  readonly time?: number;
  /** Without the HUD. */
  readonly bare?: boolean;
  /** By default 1280 x 720. */
  readonly screen?: "wide" | "phone";
  /** Takes the player elsewhere, before the camera is moved. */
  arrive?(page: Page): Promise<void>;
  /** The picture is taken when this ends. */
  act?(page: Page, others: readonly GameClient[], terrain: Terrain): Promise<void>;
}

const { Tide, Ember } = Faction;
const SUPPLIES = { coin: 1260, small_potion: 7, mana_potion: 3, timber: 18, copper: 24, jade: 5 };

/** `gear` is a list such as "jade_bow+4 jade_armor". */
function player(
  name: string,
  faction: Faction,
  level: number,
  gear: string,
  at: Spot,
): ScenePlayer {
  const worn = gear.split(" ").map((piece) => piece.split("+"))
    .map(([item, refine = "0"]) => ({ item, refine: Number(refine), count: 1 }));
  const carried = Object.entries(SUPPLIES).map(([item, count]) => ({ item, refine: 0, count }));
  return { name, faction, level, at, bag: [...worn, ...carried], goal: goalAt(level) };
}

/** The goal that a player of a level would be working on. */
function goalAt(level: number): number {
  if (level === 1) return GOALS.findIndex(({ deed }) => deed.kind === "kill");
  return GOALS.findIndex(({ deed, count }) =>
    deed.kind === "level" ? count > level : deed.kind === "kill" && deed.mob !== undefined
  );
}

function attackNearest(client: GameClient, style?: "boss"): void {
  const { self, entities } = client.game;
  const tilesTo = ({ x, z }: Spot): number => Math.hypot(x - self!.x, z - self!.z);
  const [mob] = [...entities.values()]
    .filter(({ kind, species }) =>
      kind === EntityKind.Mob && (!style || MOBS[species].style === style)
    )
    .sort((one, other) => tilesTo(one) - tilesTo(other));
  if (!mob) throw new Error(`${self!.name} sees nothing to fight`);
  client.send({ type: "target", id: mob.id });
}

async function walk(client: GameClient, { x, z }: Spot): Promise<void> {
  client.send({ type: "moveTo", x, z });
  await until(() => Math.hypot(client.game.self!.x - x, client.game.self!.z - z) < 0.5);
}

async function fellNearestTree(client: GameClient, terrain: Terrain): Promise<void> {
  const [tree] = treesNear(terrain, client.game.self!, 16);
  client.send({ type: "gather", plant: tree.id });
  await until(() => client.game.depleted.has(tree.id), { what: "a tree to fall" });
}

function nextTelegraph({ game }: GameClient): Promise<void> {
  return new Promise((resolve, reject) => {
    game.subscribe(({ type }) => type === "telegraph" && resolve());
    setTimeout(() => reject(new Error("the boss made no attack to dodge")), 60_000);
  });
}

/** Of the nearest villager, who may speak of a quest first. */
async function openShop(page: Page): Promise<void> {
  await page.keyboard.press("KeyF");
  await page.getByRole("dialog").waitFor();
  const business = page.getByRole("button", { name: "To business" });
  if (await business.isVisible()) await business.click();
  // A second press that comes too soon is taken for a slip.
  await page.waitForTimeout(1000);
}

export const SCENES: Readonly<Record<string, Scene>> = {
  village: {
    zone: "forest",
    players: ({ layout: { spawn } }) => [
      player("Marina", Tide, 4, "copper_blade copper_armor", spawn),
      player("Brasa", Ember, 9, "jade_staff+7 jade_armor", beside(spawn, -5, -1)),
      player("Tiago", Tide, 7, "jade_bow copper_armor", beside(spawn, 8, 9)),
    ],
    camera: { right: 0, down: -38, wheel: -40 },
    async act(page, [mage, archer], terrain): Promise<void> {
      // It would shade the plaza.
      await fellNearestTree(archer, terrain);
      await walk(archer, beside(terrain.layout.spawn, 2.2, 0));
      await walk(archer, beside(terrain.layout.spawn, 2.2, 1.8));
      await walk(mage, beside(terrain.layout.spawn, -2.9, 2.6));
      await page.keyboard.press("Enter");
      await page.locator("input:focus").fill("Anyone for the Old Root?");
      await page.keyboard.press("Enter");
      await page.getByText("Anyone for the Old Root?").first().waitFor();
      await page.waitForTimeout(800);
    },
  },
  harbour: {
    zone: "forest",
    players: ({ layout: { dock, spawn } }) => [
      player("Nuno", Ember, 3, "copper_bow", dock),
      player("Olga", Tide, 3, "copper_blade", beside(spawn, -9, 9)),
      player("Davi", Ember, 3, "copper_staff", beside(spawn, 8, 9)),
    ],
    camera: { right: 30, down: -45, wheel: 520 },
    bare: true,
    screen: "wide",
    /** Two trees stand between the dock and the houses. */
    async act(page, woodcutters, terrain): Promise<void> {
      await Promise.all(woodcutters.map((woodcutter) => fellNearestTree(woodcutter, terrain)));
      await page.waitForTimeout(2000);
    },
  },
  night: {
    zone: "forest",
    time: 0.7,
    players: ({ layout: { spawn } }) => [
      player("Luna", Tide, 9, "jade_staff+7 jade_armor", beside(spawn, 1, 2)),
      player("Ciro", Ember, 6, "copper_blade+3 copper_armor", beside(spawn, -3, 0)),
      player("Nina", Tide, 7, "jade_bow copper_armor", beside(spawn, 3.5, -1)),
    ],
    camera: { right: -30, down: -52, wheel: -90 },
    bare: true,
  },
  woods: {
    zone: "forest",
    players: (terrain) => [
      player("Iara", Tide, 5, "copper_bow+3 copper_armor", beside(woodedCamp(terrain), 1, 7)),
      player("Caio", Ember, 4, "copper_blade copper_helm", beside(woodedCamp(terrain), -2, -2)),
    ],
    camera: { right: 0, down: -25, wheel: -150 },
    async act(page, [woodcutter], terrain): Promise<void> {
      const [tree] = treesNear(terrain, beside(woodedCamp(terrain), 0, -5), 24);
      woodcutter.send({ type: "gather", plant: tree.id });
      await page.waitForTimeout(2500);
      await page.keyboard.press("Tab");
      await page.waitForTimeout(700);
    },
  },
  summit: {
    zone: "forest",
    players: ({ layout: { summit } }) => [
      player("Serra", Ember, 12, "jade_staff+8 jade_armor", beside(summit, -8, 3)),
    ],
    camera: { right: 455, down: -8, wheel: 300 },
    bare: true,
  },
  fight: {
    zone: "forest",
    players: ({ layout: { lair } }) => [
      player("Bento", Tide, 16, "jade_blade+7 jade_armor+8 jade_helm", beside(lair, 1, 17)),
      player("Lume", Ember, 12, "jade_staff+6 jade_armor jade_helm", beside(lair, -17, 0)),
      player("Coral", Tide, 11, "jade_bow+4 jade_armor", beside(lair, 13, -11)),
      player("Rui", Ember, 11, "jade_blade+3 jade_armor", beside(lair, -14, 10)),
    ],
    camera: { right: 0, down: -5, wheel: -60 },
    async act(page, others): Promise<void> {
      await page.keyboard.press("Tab");
      await page.waitForTimeout(3000);
      for (const other of others) attackNearest(other, "boss");
      await page.waitForTimeout(3000);
      await nextTelegraph(others[0]);
      for (const other of others) {
        other.send({ type: "useSkill", index: other === others[2] ? 1 : 0 });
      }
      await page.waitForTimeout(600);
    },
  },
  islet: {
    zone: "forest",
    time: 0.592,
    players: ({ layout: { dock } }) => [
      player("Vasco", Tide, 9, "jade_blade+4 jade_armor jade_helm", beside(dock, 1, 0)),
    ],
    async arrive(page): Promise<void> {
      await page.waitForFunction(() => frameCapture.isLoaded());
      await openShop(page);
      await page.getByRole("button", { name: "Expeditions" }).click();
      await page.waitForTimeout(1000);
      await page.getByRole("button", { name: "Set out" }).first().click();
      await page.locator(".compass-place").getByText("Uncharted islet").waitFor();
    },
    camera: { right: 60, down: -25, wheel: 1400 },
    bare: true,
  },
  forge: {
    zone: "forest",
    players: ({ layout: { villagers } }) => {
      const smith = villagers.find(({ role }) => role === "smith")!;
      return [player("Vera", Tide, 8, "copper_blade+1 copper_armor+2", beside(smith, 1, 1.5))];
    },
    camera: { right: 0, down: -30, wheel: -250 },
    async act(page): Promise<void> {
      await openShop(page);
      await page.locator(".window").getByText("Jade Blade").click();
      await page.waitForTimeout(600);
    },
  },
  map: {
    zone: "forest",
    players: ({ layout: { spawn } }) => [player("Rosa", Tide, 6, "copper_bow copper_armor", spawn)],
    camera: { right: 0, down: -30, wheel: 0 },
    async act(page): Promise<void> {
      await page.keyboard.press("KeyM");
      await page.locator('.map-island canvas[aria-busy="false"]').waitFor();
    },
  },
  phone: {
    zone: "forest",
    players: (
      { layout: { camps } },
    ) => [player("Bia", Ember, 1, "copper_blade", beside(camps[0], 0, 8))],
    camera: { right: 0, down: 0, wheel: -200 },
    screen: "phone",
    async act(page): Promise<void> {
      await page.keyboard.press("Tab");
      await page.waitForTimeout(2200);
    },
  },
  pack: {
    zone: "mere",
    pack: "packs/lanternmere",
    players: ({ layout: { lair } }) => [
      player("Rui", Tide, 20, "plume_bow+5 ruby_armor shell_helm", beside(lair, 1, 12)),
      player("Lia", Ember, 20, "ruby_blade+6 ruby_armor", beside(lair, -3, 9)),
      player("Teo", Tide, 20, "ruby_staff+4 ruby_armor", beside(lair, -6, 10)),
    ],
    camera: { right: 0, down: -40, wheel: 0 },
    async act(page, others): Promise<void> {
      for (const other of others) attackNearest(other, "boss");
      await page.waitForTimeout(1500);
      await page.keyboard.press("Tab");
      await nextTelegraph(others[0]);
      await page.waitForTimeout(700);
    },
  },
  desert: {
    zone: "desert",
    players: ({ layout: { spawn } }) => [player("Duna", Ember, 17, "ruby_bow+6 ruby_armor", spawn)],
    camera: { right: 0, down: -42, wheel: 200 },
    bare: true,
  },
  ice: {
    zone: "ice",
    players: ({ layout: { dock } }) => [player("Neve", Tide, 27, "opal_blade+9 opal_armor", dock)],
    camera: { right: 35, down: -45, wheel: 520 },
    bare: true,
  },
};
