/** What the player's clicks and commands ask of the server, whether by key, mouse or finger. */

import { skillsOf } from "../../shared/content/mod.ts";
import { EntityKind, Flag, NOBODY } from "../../shared/entity.ts";
import { maxMana, weaponKindOf } from "../../shared/rules/mod.ts";
import { catalogue } from "../../ui/mod.ts";
import { type Command, isEnemy, nearestInteractive, nextEnemy } from "../input/mod.ts";
import type { Picked } from "../render/types.ts";
import type { Session } from "./session.ts";
import { choosePotion, nextWeapon } from "./state/loadout.ts";
import { say } from "./words/language.ts";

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

/** A click on the world. The server does all the walking that it takes. */
export function pick({ client, view }: Session, picked: Picked): void {
  if (picked.kind === "entity") return client.send({ type: "target", id: picked.id });
  if (picked.kind === "node") client.send({ type: "gather", plant: picked.id });
  else client.send({ type: "moveTo", x: picked.x, z: picked.z });
  view.markClick(picked.x, picked.z);
}

export function perform(session: Session, command: Command): void {
  const { client, game, settings, windows } = session;
  switch (command) {
    case "skill1":
      return castSkill(session, 0);
    case "skill2":
      return castSkill(session, 1);
    case "skill3":
      return castSkill(session, 2);
    case "healthPotion":
      return drink(session, "hp");
    case "manaPotion":
      return drink(session, "mana");
    case "nextTarget":
      return void attackNext(session);
    case "interact": {
      const near = nearestInteractive(game);
      return near && client.send({ type: "target", id: near.id });
    }
    case "swapWeapon":
      return swapWeapon(session);
    case "recall":
      return client.send({ type: "recall" });
    case "guide":
      return followGuide(session);
    case "bag":
    case "map":
    case "people":
    case "help":
      return windows.toggle(command);
    case "mute":
      return toggleMute(session);
    case "debug":
      return settings.change({ debug: !settings.current.debug });
    case "chat":
      return session.composer.open();
    case "cancel":
      return cancel(session);
  }
}

export function togglePvp({ client, game }: Session): void {
  client.send({ type: "setPvp", on: !((game.self?.flags ?? 0) & Flag.Pvp) });
}

function toggleMute({ settings, feed }: Session): void {
  settings.change({ muted: !settings.muted });
  feed.toasts.take((toast) => toast.text === say(WORDS)[settings.muted ? "unmuted" : "muted"]);
  feed.toast(say(WORDS)[settings.muted ? "muted" : "unmuted"], "news");
}

function attackNext({ client, game, feed }: Session): boolean {
  const enemy = nextEnemy(game);
  if (enemy) client.send({ type: "target", id: enemy.id });
  else feed.toast(say(WORDS).noEnemy);
  return enemy !== undefined;
}

/** With no enemy selected, a skill that needs one takes the nearest. */
function castSkill(session: Session, index: number): void {
  const { self, target, equipment, progress } = session.game;
  const skill = skillsOf(weaponKindOf(equipment))[index];
  const needsEnemy = skill.aim === "target" && skill.level <= progress.level;
  if (needsEnemy && !(self && target && isEnemy(self, target)) && !attackNext(session)) return;
  session.client.send({ type: "useSkill", index });
}

function drink({ client, game, feed }: Session, restores: "hp" | "mana"): void {
  if (!game.self) return;
  const missing = restores === "hp"
    ? game.self.maxHp - game.self.hp
    : maxMana(game.progress.level) - game.mana;
  const { potion } = choosePotion(game.bag.values(), restores, missing);
  if (potion) client.send({ type: "useItem", item: potion.key });
  else feed.toast(say(WORDS).noPotion);
}

function swapWeapon({ client, game, mirror, feed }: Session): void {
  const next = nextWeapon(mirror.bag.value, weaponKindOf(game.equipment), game.progress.level);
  if (!next || mirror.wears(next)) return feed.toast(say(WORDS).noWeapon);
  client.send({ type: "equip", item: next.item, refine: next.refine });
}

function followGuide(session: Session): void {
  const step = session.guide.follow();
  if (step?.verb === "bag") return session.windows.open({ kind: "bag" });
  session.windows.close();
  if (step) pick(session, step.click);
}

/** Escape undoes the latest thing: a window, then a selection. With neither it opens the menu. */
function cancel({ client, game, windows }: Session): void {
  if (windows.current.value) windows.close();
  else if (game.target && game.target.kind !== EntityKind.Villager) {
    client.send({ type: "target", id: NOBODY });
  } else windows.open({ kind: "menu" });
}
