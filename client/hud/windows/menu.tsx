import type { VNode } from "preact";
import { Flag } from "../../../shared/entity.ts";
import { catalogue } from "../../../ui/mod.ts";
import { perform, togglePvp } from "../actions.ts";
import { EMBLEMS } from "../icons/emblems.ts";
import { Window } from "../parts/window.tsx";
import { useSession } from "../session.ts";
import { COMMAND_NAMES } from "../words/keys.ts";
import { say } from "../words/language.ts";
import { TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    resume: "Back to the game",
    pvp: "Fight players of the other faction who turned this on too, outside the village.",
    logOut: "Log out",
    fullScreen: "Full screen",
  },
  pt: {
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

export function MenuWindow(): VNode {
  const session = useSession();
  const { windows, mirror } = session;
  const words = say(WORDS);
  const terms = say(TERMS);
  const commands = say(COMMAND_NAMES);
  const option = (label: string, act: () => void): VNode => (
    <button type="button" class="button" onClick={act}>{label}</button>
  );
  const recall = (): void => {
    windows.close();
    perform(session, "recall");
  };
  // The box shows what the server says, so the click itself must not tick it.
  const askPvp = (event: Event): void => {
    event.preventDefault();
    togglePvp(session);
  };
  return (
    <Window name="menu" title={terms.menu} art={EMBLEMS.menu}>
      <button type="button" class="button primary" onClick={() => windows.close()}>
        {words.resume}
      </button>
      {option(terms.settings, () => windows.open({ kind: "settings" }))}
      {option(commands.help, () => windows.open({ kind: "help" }))}
      {option(commands.people, () => windows.open({ kind: "people" }))}
      {option(commands.recall, recall)}
      {document.fullscreenEnabled && option(words.fullScreen, toggleFullScreen)}
      <label class="check">
        <input
          type="checkbox"
          checked={((mirror.self.value?.flags ?? 0) & Flag.Pvp) !== 0}
          onClick={askPvp}
        />
        <span>
          <b>{terms.pvp}</b>
          <small>{words.pvp}</small>
        </span>
      </label>
      <form class="buttons" method="post" action="/logout">
        <input type="hidden" name="account" value={document.body.dataset.account} />
        <a class="button" href="/">{terms.site}</a>
        <button type="submit" class="button danger">{words.logOut}</button>
      </form>
    </Window>
  );
}
