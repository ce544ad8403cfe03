/** What the player's clicks and commands ask of the server, whether by key, mouse or finger. */

import { EntityKind, Flag, NOBODY } from "../../shared/entity.ts";
import { carriedSkills, weaponKindOf } from "../../shared/rules/mod.ts";
import { catalogue } from "../../ui/mod.ts";
import { type Command, isEnemy, nearestInteractive, nextEnemy } from "../input/mod.ts";
import type { Picked } from "../render/types.ts";
import type { Hud } from "./context.ts";
import { choosePotion, missingOf, nextWeapon, sortedBag } from "./items/loadout.ts";
import { t } from "./words/language.ts";

const WORDS = catalogue({
  en: {
    noEnemy: "No enemy is near.",
    noPotion: "You have none. The merchant sells them.",
    noWeapon: "You have no other kind of weapon.",
    muted: "Sound is off.",
    unmuted: "Sound is on.",
  },
  pt: {
    noEnemy: "Não há inimigos por perto.",
    noPotion: "Você não tem nenhuma. A mercadora vende.",
    noWeapon: "Você não tem outro tipo de arma.",
    muted: "Som desligado.",
    unmuted: "Som ligado.",
  },
});

/** A click on the world. The server walks the player there. */
export function pick({ client, view }: Hud, picked: Picked): void {
  if (picked.kind === "entity") return client.send({ type: "target", id: picked.id });
  if (picked.kind === "node") client.send({ type: "gather", plant: picked.id });
  else client.send({ type: "moveTo", x: picked.x, z: picked.z });
  view.markClick(picked.x, picked.z);
}

const COMMANDS: Partial<Record<Command, (hud: Hud) => void>> = {
  skill1: (hud) => castSkill(hud, 0),
  skill2: (hud) => castSkill(hud, 1),
  skill3: (hud) => castSkill(hud, 2),
  healthPotion: (hud) => drink(hud, "hp"),
  manaPotion: (hud) => drink(hud, "mana"),
  nextTarget: attackNext,
  interact,
  swapWeapon,
  recall: ({ client }) => client.send({ type: "recall" }),
  guide: followGuide,
  mute: toggleMute,
  debug: ({ settings }) => settings.change({ debug: !settings.current.debug }),
  chat: ({ composer }) => composer.open(),
  cancel,
};

/** Walking, turning and jumping do nothing here: `Controls` handles them. */
export function perform(hud: Hud, command: Command): void {
  if (!hud.windows.find(command)) return COMMANDS[command]?.(hud);
  const reason = hud.windows.current.peek()?.staysBecause?.();
  if (reason) hud.feed.toast(reason);
  else hud.windows.toggle(command);
}

export function togglePvp({ client, game }: Hud): void {
  client.send({ type: "setPvp", on: !game.selfHas(Flag.Pvp) });
}

function interact({ client, game }: Hud): void {
  const near = nearestInteractive(game);
  if (near) client.send({ type: "target", id: near.id });
}

function toggleMute({ settings, feed }: Hud): void {
  settings.change({ muted: !settings.muted });
  feed.toasts.take((toast) => toast.text === t(WORDS)[settings.muted ? "unmuted" : "muted"]);
  feed.toast(t(WORDS)[settings.muted ? "muted" : "unmuted"], "news");
}

function attackNext({ client, game, feed }: Hud): boolean {
  const enemy = nextEnemy(game);
  if (enemy) client.send({ type: "target", id: enemy.id });
  else feed.toast(t(WORDS).noEnemy);
  return enemy !== undefined;
}

/** With no enemy selected, a skill that needs one takes the nearest. */
function castSkill(hud: Hud, index: number): void {
  const { self, target, equipment, loadout, progress } = hud.game;
  const skill = carriedSkills(weaponKindOf(equipment), loadout)[index];
  const needsEnemy = skill.aim === "target" && skill.level <= progress.level;
  if (needsEnemy && !isEnemy(self, target) && !attackNext(hud)) return;
  hud.client.send({ type: "useSkill", index });
}

function drink({ client, game, feed }: Hud, restores: "hp" | "mana"): void {
  if (!game.self) return;
  const { potion } = choosePotion(game.bag.values(), restores, missingOf(game, restores));
  if (potion) client.send({ type: "useItem", item: potion.key });
  else feed.toast(t(WORDS).noPotion);
}

function swapWeapon({ client, game, feed }: Hud): void {
  const next = nextWeapon(sortedBag(game), weaponKindOf(game.equipment), game.progress.level);
  if (!next || game.wears(next)) return feed.toast(t(WORDS).noWeapon);
  client.send({ type: "equip", item: next.item, refine: next.refine });
}

function followGuide(hud: Hud): void {
  const step = hud.guide.follow();
  if (step?.verb === "bag") return hud.windows.open("bag");
  hud.windows.close();
  if (step?.verb === "use") hud.client.request({ type: "useItem", item: step.item });
  else if (step) pick(hud, step.click);
}

/** Escape undoes the latest thing: a window, then a selection. With neither it opens the menu. */
function cancel({ client, game, windows }: Hud): void {
  if (windows.current.value) windows.close();
  else if (game.target && game.target.kind !== EntityKind.Villager) {
    client.send({ type: "target", id: NOBODY });
  } else windows.open("menu");
}
