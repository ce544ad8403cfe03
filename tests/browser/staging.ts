/** Puts a player where a test begins, without the hours of play that lead there. */

import { giveOffline } from "../../platform/characters/mod.ts";
import { growIsland, levelStart, type Stack, villagersOf } from "../../shared/rules/mod.ts";
import type { VillagerRole, ZoneKey } from "../../shared/terrain/mod.ts";
import type { Realm } from "../support/realm.ts";
import { until } from "../support/wait.ts";
import type { Extra } from "./extra.ts";
import type { Player } from "./player.ts";

export interface Staging {
  readonly beside: VillagerRole;
  /** It must have a channel. Default: the forest. */
  readonly zone?: ZoneKey;
  readonly level?: number;
  readonly goal?: number;
  readonly gifts?: readonly Stack[];
  /** By slot, from among the gifts. */
  readonly equipment?: object;
}

/** Cuts the page off, changes the stored character, and lets the page come back. */
export async function stage({ database }: Realm, player: Player, staging: Staging): Promise<void> {
  const { beside, zone = "forest", gifts = [], equipment } = staging;
  const { page, name } = player;
  const { progress } = await player.state();
  const { level = progress.level, goal = progress.goal } = staging;
  const [{ seed }] = await database`select seed from channels where zone = ${zone}`;
  const post = villagersOf(growIsland(zone, Number(seed)))
    .find(({ role }) => role === beside)!;
  const state = { position: { x: post.x, z: post.z }, equipment };

  const changed = Promise.withResolvers<void>();
  await page.route("**/api/join*", (route) => changed.promise.then(() => route.continue()), {
    times: 1,
  });
  await page.evaluate(() => conditions.dropConnection());
  const { id } = await until(async () => {
    const [row] = await database`
      update characters set level = ${level}, experience = ${levelStart(level)}, goal = ${goal},
        zone = ${zone}, state = state || ${database.json(state)}
      where channel_id is null and id = (select id from accounts where name = ${name})
      returning id`;
    return row;
  });
  for (const gift of gifts) await giveOffline(database, id, gift);
  changed.resolve();
  await player.until(({ place, status }) => place!.zone === zone && status.state === "playing");
  await player.arrival();
}

/** Goes on to the shop, if the villager who is being talked to spoke of a quest first. */
export async function getToBusiness(player: Player): Promise<void> {
  const business = player.button(/^(To business|Aos negócios)$/);
  if (await business.isVisible()) await player.press(business);
}

/** Opens the window of the nearest villager: their shop, if they keep one. */
export async function talk(player: Player): Promise<void> {
  await player.page.keyboard.press("KeyF");
  await player.page.getByRole("dialog").waitFor();
  await getToBusiness(player);
}

/** The player accepts an invitation to the host's party. */
export async function joinParty(player: Player, host: Extra): Promise<void> {
  await host.request({ type: "inviteTo", kind: "party", name: player.name });
  await player.press(player.button(/^(Accept|Aceitar)$/));
  await player.until(({ party }) => party.length > 0);
}
