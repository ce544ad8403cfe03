/** The words for a quest's step, unless its pack has its own. */

import {
  islandName,
  type Quest,
  type QuestStep,
  VILLAGERS,
  ZONES,
} from "../../../shared/content/mod.ts";
import { zoneOfStep } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { placeName } from "../../map/words.ts";
import type { Game } from "../../net/mod.ts";
import { t } from "../words/language.ts";
import { mobName, pieceName } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    talk: (villager: string) => `Talk to: ${villager}`,
    kill: (mob: string) => `Defeat: ${mob}`,
    anyMob: "any creature",
    gather: (item: string) => `Gather: ${item}`,
    craft: (item: string) => `Forge: ${item}`,
    deliver: (item: string, villager: string) => `Take ${item} to: ${villager}`,
    reach: (place: string) => `Go to: ${place}`,
    use: (item: string) => `Use ${item}`,
    useAt: (item: string, place: string) => `Use ${item} at: ${place}`,
    forge: "Forge a weapon",
    equip: "Equip a forged weapon",
    refine: "Refine something",
    level: (level: number) => `Reach level ${level}`,
    elite: "Defeat a named creature",
    chest: (count: number): string => count > 1 ? "Open chests" : "Open a chest",
    expedition: (tier: number) =>
      `Finish an expedition${tier > 1 ? ` of tier ${tier} or more` : ""}`,
  },
  pt: {
    talk: (villager) => `Fale com: ${villager}`,
    kill: (mob) => `Derrote: ${mob}`,
    anyMob: "qualquer criatura",
    gather: (item) => `Colete: ${item}`,
    craft: (item) => `Forje: ${item}`,
    deliver: (item, villager) => `Leve ${item} para: ${villager}`,
    reach: (place) => `Vá até: ${place}`,
    use: (item) => `Use ${item}`,
    useAt: (item, place) => `Use ${item} em: ${place}`,
    forge: "Forje uma arma",
    equip: "Equipe uma arma forjada",
    refine: "Refine um item",
    level: (level) => `Alcance o nível ${level}`,
    elite: "Derrote uma criatura com nome",
    chest: (count) => count > 1 ? "Abra baús" : "Abra um baú",
    expedition: (tier) => `Conclua uma expedição${tier > 1 ? ` de grau ${tier} ou mais` : ""}`,
  },
});

/** It names the island too, if that is another. */
export function stepText({ place }: Game, quest: Quest, step: QuestStep): string {
  const zone = zoneOfStep(quest, step) ?? place!.zone;
  const text = step.text ? t(step.text) : deedText(step, zone);
  return zone === place!.zone ? text : `${text} (${t(islandName(zone))})`;
}

function deedText(step: QuestStep, zone: string): string {
  const words = t(WORDS);
  const nameOf = (item: string): string => pieceName({ item, refine: 0 });
  switch (step.kind) {
    case "talk":
      return words.talk(t(VILLAGERS[step.role].name));
    case "kill":
      return words.kill(step.mob ? mobName(step.mob) : words.anyMob);
    case "gather":
      return words.gather(nameOf(ZONES[zone].yields[step.resource]));
    case "craft":
      return words.craft(nameOf(step.item));
    case "deliver":
      return words.deliver(nameOf(step.item), t(VILLAGERS[step.role].name));
    case "reach":
      return words.reach(placeName(zone, step.place));
    case "use":
      return step.place
        ? words.useAt(nameOf(step.item), placeName(zone, step.place))
        : words.use(nameOf(step.item));
    case "level":
      return words.level(step.count);
    case "expedition":
      return words.expedition(step.tier);
    case "chest":
      return words.chest(step.count);
    default:
      return words[step.kind];
  }
}
