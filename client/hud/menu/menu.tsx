import type { VNode } from "preact";
import { Flag } from "../../../shared/entity.ts";
import { catalogue } from "../../../ui/mod.ts";
import { perform, togglePvp } from "../actions.ts";
import { useHud } from "../context.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { Badge, Button, Checkbox } from "../parts/buttons.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { COMMAND_NAMES } from "../words/keys.ts";
import { t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { HELP_WINDOW } from "./help.tsx";
import { SETTINGS_WINDOW } from "./settings.tsx";

const WORDS = catalogue({
  en: {
    title: "Menu",
    resume: "Back to the game",
    pvp: "Fight players of the other faction who turned this on too, outside the village.",
    logOut: "Log out",
    fullScreen: "Full screen",
  },
  pt: {
    title: "Menu",
    resume: "Voltar ao jogo",
    pvp: "Lute fora da vila com quem é da outra facção e também ativou isto.",
    logOut: "Sair da conta",
    fullScreen: "Tela cheia",
  },
});

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

function Menu(): VNode {
  const hud = useHud();
  const { windows, game } = hud;
  const words = t(WORDS);
  const terms = t(TERMS);
  const listed = [SETTINGS_WINDOW, HELP_WINDOW, ...windows.listedIn("menu")];
  const recall = (): void => {
    windows.close();
    perform(hud, "recall");
  };
  // The box shows what the server says, so the click itself must not tick it.
  const askPvp = (event: Event): void => {
    event.preventDefault();
    togglePvp(hud);
  };
  return (
    <>
      <Button tone="primary" onClick={() => windows.close()}>{words.resume}</Button>
      {listed.map(({ id, label, badge }) => (
        <Button key={id} onClick={() => windows.open(id)}>
          {label()}
          <Badge count={badge?.(game)} />
        </Button>
      ))}
      <Button onClick={recall}>{t(COMMAND_NAMES).recall}</Button>
      {document.fullscreenEnabled && <Button onClick={toggleFullScreen}>{words.fullScreen}</Button>}
      <Checkbox checked={game.selfHas(Flag.Pvp)} onClick={askPvp}>
        <span>
          <b>{terms.pvp}</b>
          <small>{words.pvp}</small>
        </span>
      </Checkbox>
      <form class="buttons" method="post" action="/logout">
        <input type="hidden" name="account" value={document.body.dataset.account} />
        <a class="button" href="/">{terms.site}</a>
        <button type="submit" class="button danger">{words.logOut}</button>
      </form>
    </>
  );
}

export const MENU_WINDOW: WindowDefinition = {
  id: "menu",
  icon: SYMBOLS.menu,
  label: () => t(WORDS).title,
  Component: Menu,
};
