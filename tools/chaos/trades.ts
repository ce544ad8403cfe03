/** What the bots do for a living. Hunters play the game; the others make many operations quickly. */

import type { Game } from "../../client/net/mod.ts";
import { WEAPON_KINDS } from "../../shared/content/mod.ts";
import type { ClientMessage } from "../../shared/protocol/mod.ts";
import { samePiece, SERVICE_RANGE_TILES, type Stack, stacksOf } from "../../shared/rules/mod.ts";
import type { VillagerRole } from "../../shared/terrain/types.ts";
import { Hands } from "../bots/hands.ts";
import { Brain } from "../bots/mod.ts";

export const TRADES = ["hunter", "smith", "hunter", "shopper", "gatherer", "sailor"] as const;
export type Trade = typeof TRADES[number];

/** Every bot begins with this, which a smith takes an hour to use up. */
export const STOCK: readonly Stack[] = stacksOf({
  coin: 5_000_000,
  copper: 9000,
  timber: 9000,
  jade: 5000,
});

const HOARD = 40;
const GLUT = 8000;

/** Gives the function that does the next bit of work. Call it a few times a second. */
export function practise(
  trade: Trade,
  game: Game,
  send: (message: ClientMessage) => void,
  random: () => number,
): () => void {
  const hands = new Hands(game, send, random);
  if (trade === "hunter") {
    const brain = new Brain(game, send, { weapon: hands.pick(WEAPON_KINDS), random });
    return () => brain.think();
  }
  const work = { smith: forge, shopper: shop, gatherer: gather, sailor: sail }[trade];
  return () => hands.self.hp === 0 ? hands.click({ type: "revive" }) : work(hands);
}

function isAt(hands: Hands, role: VillagerRole): boolean {
  return hands.walkTo(hands.surroundings.post(role), SERVICE_RANGE_TILES - 2);
}

/** Crafts, and refines at any risk, so that every outcome of the forge comes up. */
function forge(hands: Hands): void {
  if (!isAt(hands, "smith")) return;
  const { bag, equipment } = hands.game;
  const pieces = [...bag.values()].filter((stack) =>
    /^copper_/.test(stack.item) && !samePiece(equipment.weapon, stack)
  );
  const roll = hands.random();
  if (pieces.length === 0 || roll < 0.2) {
    return hands.send({ type: "craft", item: `copper_${hands.pick(WEAPON_KINDS)}` });
  }
  const piece = hands.pick(pieces);
  if (roll < 0.3) hands.send({ ...piece, type: "discard", count: 1 });
  else hands.send({ ...piece, type: "refine", acceptRisk: true });
}

function shop(hands: Hands): void {
  if (!isAt(hands, "merchant")) return;
  const item = hands.pick(["potion", "mana_potion"]);
  const count = 1 + Math.floor(hands.random() * HOARD);
  if (hands.countOf(item) < count) hands.send({ type: "buy", item, count });
  else hands.send({ type: "sell", item, refine: 0, count });
}

function gather(hands: Hands): void {
  const { game, self, surroundings } = hands;
  if (!hands.isIdle) return;
  // Its stock of timber and ore would soon be full.
  const glut = ["timber", "copper"].find((item) => hands.countOf(item) > GLUT);
  if (glut) return hands.send({ type: "discard", item: glut, refine: 0, count: 999 });
  const node = surroundings.findNode(
    self,
    game.progress.level,
    ({ id }) => !game.depleted.has(id) && hands.random() < 0.5,
  );
  if (node) hands.click({ type: "gather", plant: node.id });
}

/** Throws things away as it goes, so that an operation is often in flight when the ferry leaves. */
function sail(hands: Hands): void {
  const count = 1 + Math.floor(hands.random() * 3);
  const item = hands.pick(["copper", "timber", "jade"]);
  if (hands.random() < 0.5) hands.send({ type: "discard", item, refine: 0, count });
  if (!isAt(hands, "ferryman")) return;
  hands.click({ type: "ferry", zone: hands.game.place!.zone === "forest" ? "desert" : "forest" });
}
