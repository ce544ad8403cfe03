import { signal } from "@preact/signals";
import { catalogue } from "../../../ui/mod.ts";
import type { Bindable } from "../../input/mod.ts";
import { t } from "./language.ts";

/** A command that opens no window. A window has its own label. */
export type NamedCommand = Exclude<Bindable, "bag" | "map" | "people" | "help">;

export const COMMAND_NAMES = catalogue<Record<NamedCommand, string>>({
  en: {
    forward: "Walk forward",
    left: "Walk left",
    back: "Walk back",
    right: "Walk right",
    jump: "Jump",
    turnLeft: "Turn camera left",
    turnRight: "Turn camera right",
    nextTarget: "Attack next enemy",
    interact: "Talk or pick up",
    skill1: "First skill",
    skill2: "Second skill",
    skill3: "Third skill",
    healthPotion: "Health potion",
    manaPotion: "Mana potion",
    swapWeapon: "Change weapon",
    recall: "Recall to the village",
    guide: "Follow the tracked quest",
    mute: "Mute all sound",
    debug: "Performance figures",
  },
  pt: {
    forward: "Andar para a frente",
    left: "Andar para a esquerda",
    back: "Andar para trás",
    right: "Andar para a direita",
    jump: "Pular",
    turnLeft: "Girar à esquerda",
    turnRight: "Girar à direita",
    nextTarget: "Atacar o próximo inimigo",
    interact: "Conversar ou pegar",
    skill1: "Primeira habilidade",
    skill2: "Segunda habilidade",
    skill3: "Terceira habilidade",
    healthPotion: "Poção de vida",
    manaPotion: "Poção de mana",
    swapWeapon: "Trocar de arma",
    recall: "Retornar à vila",
    guide: "Ir até o objetivo",
    mute: "Silenciar todo o som",
    debug: "Dados de desempenho",
  },
});

const NAMED_KEYS = catalogue<Record<string, string>>({
  en: { Space: "Space" },
  pt: { Space: "Espaço" },
});

/** What is printed on each physical key, in browsers that report it. */
const layout = signal<ReadonlyMap<string, string>>(new Map());

export async function learnKeyboardLayout(): Promise<void> {
  const { keyboard } = navigator as {
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  };
  layout.value = await keyboard?.getLayoutMap().catch(() => undefined) ?? layout.value;
}

export function keyLabel(code: string): string {
  // AZERTY gives the digits' keys as "&", "é" and so on, but the digits are printed there too.
  if (code.startsWith("Digit")) return code.slice(-1);
  return layout.value.get(code)?.toUpperCase() ?? t(NAMED_KEYS)[code] ??
    code.replace(/^Key/, "").replace(/(?<=[a-z])(?=[A-Z\d])/g, " ");
}
