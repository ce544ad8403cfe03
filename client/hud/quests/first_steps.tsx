import type { VNode } from "preact";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { KeyCap } from "../parts/buttons.tsx";
import { t } from "../words/language.ts";

const WORDS = catalogue({
  en: {
    walk: "or click to walk",
    look: "Drag to look around",
    help: "for help",
    touch: "Walk with the stick, or tap where to go. Drag to look around.",
  },
  pt: {
    walk: "ou clique para andar",
    look: "Arraste para olhar em volta",
    help: "para ajuda",
    touch: "Ande com o direcional ou toque no destino. Arraste para olhar em volta.",
  },
});

const WALKING = ["forward", "left", "back", "right"] as const;

/** How to move, shown to a newcomer until the first goal is done. */
export function FirstSteps(): VNode | null {
  const { game, touch, windows } = useHud();
  const busy = game.activity !== undefined || windows.current.value !== undefined;
  if (game.progress.goal > 0 || busy) return null;
  const words = t(WORDS);
  if (touch.value) return <p class="first-steps">{words.touch}</p>;
  return (
    <p class="first-steps">
      <span>
        {WALKING.map((command) => <KeyCap key={command} command={command} />)} {words.walk}
      </span>
      <span>{words.look}</span>
      <span>
        <KeyCap command="help" /> {words.help}
      </span>
    </p>
  );
}
