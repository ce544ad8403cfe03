import { type Bindings, commandOf, DEFAULT_BINDINGS } from "../../input/mod.ts";
import { EXPEDITIONS_WINDOW } from "../expeditions/window.tsx";
import { BANK_WINDOW } from "../goods/bank.tsx";
import { MAIL_WINDOW } from "../goods/mail.tsx";
import { MARKET_WINDOW } from "../goods/market.tsx";
import { TRADE_WINDOW } from "../goods/trade.tsx";
import { GUILD_WINDOW } from "../guild/guild.tsx";
import { BAG_WINDOW } from "../items/bag.tsx";
import { FORGE_WINDOW } from "../items/forge.tsx";
import { MERCHANT_WINDOW } from "../items/merchant.tsx";
import { MAP_WINDOW } from "../map/map.tsx";
import { HELP_WINDOW } from "../menu/help.tsx";
import { MENU_WINDOW } from "../menu/menu.tsx";
import { SETTINGS_WINDOW } from "../menu/settings.tsx";
import { PEOPLE_WINDOW } from "../people/people.tsx";
import { SKILLS_WINDOW } from "../play/skills.tsx";
import { JOURNAL_WINDOW } from "../quests/journal.tsx";
import { FERRY_WINDOW } from "../villagers/ferry.tsx";
import type { WindowDefinition } from "./windows.ts";

/** Every window that a key, a button, a chat command or a villager opens, in the buttons' order. */
export const WINDOWS: readonly WindowDefinition[] = [
  BAG_WINDOW,
  MAP_WINDOW,
  JOURNAL_WINDOW,
  SKILLS_WINDOW,
  EXPEDITIONS_WINDOW,
  PEOPLE_WINDOW,
  GUILD_WINDOW,
  MARKET_WINDOW,
  MAIL_WINDOW,
  TRADE_WINDOW,
  HELP_WINDOW,
  SETTINGS_WINDOW,
  MENU_WINDOW,
  FORGE_WINDOW,
  MERCHANT_WINDOW,
  BANK_WINDOW,
  FERRY_WINDOW,
];

/** The default key of every command and window. */
export const DEFAULT_KEYS: Bindings = WINDOWS.reduce<Bindings>((keys, { id, key }) => {
  if (!key) return keys;
  const holder = commandOf(keys, key) ?? id;
  if (holder !== id) throw new Error(`the window "${id}" asks for ${key}, which is "${holder}"`);
  return { ...keys, [id]: key };
}, DEFAULT_BINDINGS);
