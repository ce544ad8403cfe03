import type { VNode } from "preact";
import { Flag } from "../../../shared/entity.ts";
import { catalogue } from "../../../ui/mod.ts";
import { perform, togglePvp } from "../actions.ts";
import { useHud } from "../context.ts";
import { type Art, Icon } from "../icons/icon.tsx";
import { SYMBOLS } from "../icons/symbols.ts";
import { Badge, KeyCap } from "../parts/buttons.tsx";
import { tip } from "../parts/tooltip.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { COMMAND_NAMES } from "../words/keys.ts";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { HELP_WINDOW } from "./help.tsx";
import { MENU_WINDOW } from "./menu.tsx";

const WORDS = catalogue({
  en: { windows: "Windows", chat: "Open the chat" },
  pt: { windows: "Janelas", chat: "Abrir a conversa" },
});

interface ToolProps {
  readonly id: string;
  readonly icon: Art;
  readonly label: string;
  readonly pressed?: boolean;
  readonly badge?: number;
  /** By default, it performs the command or toggles the window that has this id. */
  readonly onClick?: () => void;
}

function Tool({ id, icon, label, pressed, badge, onClick }: ToolProps): VNode {
  const hud = useHud();
  return (
    <button
      type="button"
      class={`tool tool-${id}`}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onClick ?? (() => perform(hud, id))}
      {...tip(label)}
    >
      <Icon art={icon} />
      <Badge count={badge} />
      {id in hud.settings.current.keys && <KeyCap command={id} />}
      {id === "menu" && !hud.touch.value && <kbd>Esc</kbd>}
    </button>
  );
}

export function Toolbar(): VNode {
  const hud = useHud();
  const { game, windows, feed } = hud;
  const toolOf = ({ id, icon, label, badge }: WindowDefinition): VNode => (
    <Tool key={id} id={id} icon={icon} label={label()} badge={badge?.(game)} />
  );
  // A small screen reaches these windows only through the menu, so that carries their badges.
  const inMenu = (): number =>
    windows.listedIn("menu").reduce((sum, { badge }) => sum + (badge?.(game) ?? 0), 0);
  return (
    <nav class="tools" aria-label={t(WORDS).windows}>
      <Tool
        id="chat"
        icon={SYMBOLS.chat}
        label={t(WORDS).chat}
        badge={feed.tabs.unread.value.length}
      />
      {windows.listedIn("toolbar").map(toolOf)}
      <Tool id="recall" icon={SYMBOLS.recall} label={t(COMMAND_NAMES).recall} />
      {toolOf(HELP_WINDOW)}
      <Tool
        id="fight"
        icon={SYMBOLS.fight}
        label={t(TERMS).pvp}
        pressed={game.selfHas(Flag.Pvp)}
        onClick={() => togglePvp(hud)}
      />
      {toolOf({ ...MENU_WINDOW, badge: inMenu })}
    </nav>
  );
}
