import type { VNode } from "preact";
import { Flag } from "../../../shared/entity.ts";
import { catalogue } from "../../../ui/mod.ts";
import { perform, togglePvp } from "../actions.ts";
import { EMBLEMS } from "../icons/emblems.ts";
import { Picture } from "../icons/picture.tsx";
import { KeyCap } from "../parts/key_cap.tsx";
import { tip } from "../parts/tooltip.tsx";
import { useSession } from "../session.ts";
import { COMMAND_NAMES } from "../words/keys.ts";
import { say } from "../words/language.ts";
import { TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: { windows: "Windows", chat: "Open the chat" },
  pt: { windows: "Janelas", chat: "Abrir a conversa" },
});

const COMMANDS = ["bag", "map", "people", "recall", "help"] as const;

export function MenuBar(): VNode {
  const session = useSession();
  const { windows, mirror, composer, touch } = session;
  const button = (
    name: keyof typeof EMBLEMS,
    label: string,
    act: () => void,
    { key, pressed }: { key?: VNode | false; pressed?: boolean } = {},
  ): VNode => (
    <button
      key={name}
      type="button"
      class={`tool tool-${name}`}
      aria-label={label}
      aria-pressed={pressed}
      onClick={act}
      {...tip(label)}
    >
      <Picture art={EMBLEMS[name]} />
      {key}
    </button>
  );
  return (
    <nav class="tools" aria-label={say(WORDS).windows}>
      {button("chat", say(WORDS).chat, () => composer.open())}
      {COMMANDS.map((command) =>
        button(command, say(COMMAND_NAMES)[command], () => perform(session, command), {
          key: <KeyCap command={command} />,
        })
      )}
      {button("fight", say(TERMS).pvp, () => togglePvp(session), {
        pressed: ((mirror.self.value?.flags ?? 0) & Flag.Pvp) !== 0,
      })}
      {button("menu", say(TERMS).menu, () => windows.toggle("menu"), {
        key: !touch.value && <kbd>Esc</kbd>,
      })}
    </nav>
  );
}
