/** Two ways for bots to get accounts: through the signup form like anybody, or through the database. */

import { type BotAccount, ensureBotAccounts, findAccount } from "../../platform/accounts/mod.ts";
import {
  giveOffline,
  readCharacterSummary,
  readHoldings,
  setLevelOffline,
} from "../../platform/characters/mod.ts";
import type { Database } from "../../platform/database/mod.ts";
import { COIN } from "../../shared/content/mod.ts";
import { Faction } from "../../shared/entity.ts";
import { EXCHANGE_LEVEL, GUILD_FEE_COINS, stacksOf } from "../../shared/rules/mod.ts";

const SIGNUP_LIMIT_MS = 30_000;
/** The fee, and enough for the potions that a founder may buy first. */
const FOUNDER_COINS = GUILD_FEE_COINS + 100;
const DEALER_GOODS = stacksOf({ [COIN]: 100, timber: 30, pelt: 30 });

const WORDS =
  ("Kelp Coral Fern Gull Moss Reef Pebble Dune Heron Otter Maple Clover Thistle Plover " +
    "Cinder Flint Brook Sprat Acorn Birch Tern Shoal Comet Bramble Nettle Squall Lichen Puffin Mango Caju")
    .split(" ");

/** The same for the same number, and plainly a bot's. */
function botName(number: number): string {
  return `${WORDS[number % WORDS.length]}Bot${Math.floor(number / WORDS.length) || ""}`;
}

/** Accounts marked as bots, and so kept off the leaderboard. They keep their progress between runs. */
export function botAccounts(database: Database, count: number, first = 0): Promise<BotAccount[]> {
  const wanted = Array.from({ length: count }, (_, place) => ({
    name: botName(first + place),
    faction: place % 2 === 0 ? Faction.Tide : Faction.Ember,
  }));
  return ensureBotAccounts(database, wanted);
}

/** Gives a bot that is offline and in no guild what it lacks of the fee, through the ledger. */
export async function fundFounder(database: Database, name: string): Promise<void> {
  const account = await findAccount(database, name);
  if (!account || (await readCharacterSummary(database, account.id))?.guild) return;
  const held = (await readHoldings(database, account.id)).find(({ item }) => item === COIN);
  const count = FOUNDER_COINS - (held?.count ?? 0);
  if (count > 0) await giveOffline(database, account.id, { item: COIN, refine: 0, count });
}

/** Lets a new bot trade at once, which would otherwise take it ten minutes of play. */
export async function stockDealer(database: Database, name: string): Promise<void> {
  const { id } = (await findAccount(database, name))!;
  await setLevelOffline(database, id, EXCHANGE_LEVEL);
  for (const stack of DEALER_GOODS) await giveOffline(database, id, stack);
}

/** Signs up an ordinary account, and gives its `Cookie` header. */
export async function signUp(
  siteUrl: string,
  name: string,
  password: string = crypto.randomUUID(),
): Promise<string> {
  const response = await fetch(new URL("/signup", siteUrl), {
    method: "POST",
    body: new URLSearchParams({ name, password, faction: Math.random() < 0.5 ? "tide" : "ember" }),
    redirect: "manual",
    signal: AbortSignal.timeout(SIGNUP_LIMIT_MS),
  });
  await response.body?.cancel();
  const cookie = response.headers.getSetCookie().map((line) => line.split(";")[0]).join("; ");
  if (response.status !== 303 || !cookie) {
    throw new Error(`the site refused a signup with status ${response.status}`);
  }
  return cookie;
}
