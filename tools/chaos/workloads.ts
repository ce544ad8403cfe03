/** The bots' workloads. Hunters play normally; the others make many operations quickly. */

import type { Game } from "../../client/net/mod.ts";
import { WEAPON_KINDS } from "../../shared/content/mod.ts";
import type { ClientMessage } from "../../shared/protocol/mod.ts";
import { samePiece, SERVICE_RANGE_TILES, type Stack, stacksOf } from "../../shared/rules/mod.ts";
import type { VillagerRole } from "../../shared/terrain/types.ts";
import { Controls } from "../bots/controls.ts";
import { Brain } from "../bots/mod.ts";
import { Dealer } from "./dealer.ts";

export const WORKLOADS = [
  "hunter",
  "smith",
  "dealer",
  "dealer",
  "gatherer",
  "sailor",
  "shopper",
  "dealer",
  "voyager",
] as const;
export type Workload = typeof WORKLOADS[number];

/** Every bot begins with this, which a smith takes an hour to use up. */
export const STOCK: readonly Stack[] = stacksOf({
  coin: 5_000_000,
  copper: 9000,
  timber: 9000,
  jade: 5000,
});

const MAX_PURCHASE = 40;
const MAX_HELD = 8000;

/** Gives the function that does the next bit of work. Call it a few times a second. */
export function startWorkload(
  workload: Workload,
  game: Game,
  send: (message: ClientMessage) => void,
  random: () => number,
  dealers: readonly string[],
): () => void {
  const controls = new Controls(game, send, random);
  if (workload === "dealer") {
    const dealer = new Dealer(game, send, random, dealers);
    return () => isAt(controls, "banker") && dealer.act();
  }
  if (workload === "hunter" || workload === "voyager") {
    const brain = new Brain(game, send, { weapon: controls.pick(WEAPON_KINDS), random });
    return () => workload === "hunter" ? brain.think() : voyage(controls, brain);
  }
  const work = { smith: forge, shopper: shop, gatherer: gather, sailor: sail }[workload];
  return () => controls.self.hp === 0 ? controls.click({ type: "revive" }) : work(controls);
}

function isAt(controls: Controls, role: VillagerRole): boolean {
  return controls.walkTo(controls.surroundings.post(role), SERVICE_RANGE_TILES - 2);
}

/** Crafts, and refines at any risk, so that every outcome of the forge comes up. */
function forge(controls: Controls): void {
  if (!isAt(controls, "smith")) return;
  const { bag, equipment } = controls.game;
  const pieces = [...bag.values()].filter((stack) =>
    /^copper_/.test(stack.item) && !samePiece(equipment.weapon, stack)
  );
  const roll = controls.random();
  if (pieces.length === 0 || roll < 0.2) {
    return controls.send({ type: "craft", item: `copper_${controls.pick(WEAPON_KINDS)}` });
  }
  const piece = controls.pick(pieces);
  if (roll < 0.3) controls.send({ ...piece, type: "discard", count: 1 });
  else controls.send({ ...piece, type: "refine", acceptRisk: true });
}

function shop(controls: Controls): void {
  if (!isAt(controls, "merchant")) return;
  const item = controls.pick(["potion", "mana_potion"]);
  const count = 1 + Math.floor(controls.random() * MAX_PURCHASE);
  if (controls.countOf(item) < count) controls.send({ type: "buy", item, count });
  else controls.send({ type: "sell", item, refine: 0, count });
}

function gather(controls: Controls): void {
  const { game, self, surroundings } = controls;
  if (!controls.isIdle) return;
  // Its stock of timber and ore would soon be full.
  const surplus = ["timber", "copper"].find((item) => controls.countOf(item) > MAX_HELD);
  if (surplus) return controls.send({ type: "discard", item: surplus, refine: 0, count: 999 });
  const node = surroundings.findNode(
    self,
    game.progress.level,
    ({ id }) => !game.depleted.has(id) && controls.random() < 0.5,
  );
  if (node) controls.click({ type: "gather", plant: node.id });
}

/** Comes and goes often, and throws things away, so that operations cross between worlds with it. */
function voyage(controls: Controls, brain: Brain): void {
  controls.send({ type: "discard", item: "timber", refine: 0, count: 1 });
  if (!controls.game.place!.islet && controls.self.hp > 0) {
    if (isAt(controls, "ferryman")) controls.click({ type: "setOut", tier: 1, daily: false });
  } else if (controls.random() < 0.02) controls.send({ type: "leaveIslet" });
  else brain.think();
}

/** Throws things away as it goes, so that an operation is often in flight when the ferry leaves. */
function sail(controls: Controls): void {
  const count = 1 + Math.floor(controls.random() * 3);
  const item = controls.pick(["copper", "timber", "jade"]);
  if (controls.random() < 0.5) controls.send({ type: "discard", item, refine: 0, count });
  if (!isAt(controls, "ferryman")) return;
  controls.click({
    type: "ferry",
    zone: controls.game.place!.zone === "forest" ? "desert" : "forest",
  });
}
