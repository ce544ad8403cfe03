import type { VNode } from "preact";
import { catalogue } from "../../../ui/mod.ts";
import { type Command, DEFAULT_BINDINGS } from "../../input/mod.ts";
import { useHud } from "../context.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { KeyCap } from "../parts/buttons.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { COMMAND_NAMES } from "../words/keys.ts";
import { t } from "../words/language.ts";

const WORDS = catalogue({
  en: {
    title: "Help",
    titles: { pointer: "In the world", keys: "Keys", chat: "Chat", staff: "Staff" },
    walk: "Walk",
    skills: "Skills",
    potions: "Potions",
    turn: "Turn the camera",
    chat: "Chat",
    cancel: "Close, or open the menu",
    buttons: "Reach the screen's buttons",
    mouse: [
      ["Click the ground", "Walk there"],
      ["Click a creature", "Close in and attack"],
      ["Click a villager", "Talk, trade or forge"],
      ["Click a tree or ore", "Gather"],
      ["Shift-click in the bag", "Link an item in the chat"],
      ["Drag", "Turn the camera"],
      ["Wheel", "Zoom"],
    ],
    touch: [
      ["Stick, or tap the ground", "Walk"],
      ["Tap a creature", "Close in and attack"],
      ["Tap a villager", "Talk, trade or forge"],
      ["Tap a tree or ore", "Gather"],
      ["Drag", "Turn the camera"],
      ["Pinch", "Zoom"],
    ],
    commands: [
      ["/s  /c  /all", "Nearby, channel, everyone"],
      ["/p  /g", "Party, guild"],
      ["/w name  /r", "Whisper, reply"],
      ["/invite name  /leave", "Party"],
      ["/friend name  /unfriend name", "Friends"],
      ["/trade name", "Ask to trade"],
      ["/ginvite name", "Invite to the guild"],
      ["/wave  /cheer  /laugh  /bow  /dance  /cry", "Emotes"],
      ["/ignore name  /unignore name", "Hide, show"],
      ["/report name reason", "Tell the staff"],
      ["/who", "Who is online"],
    ],
    staff: [
      ["/mute name 1h reason  /unmute name", "Or 30m, 7d, forever"],
      ["/ban name 1d reason  /unban name", "The same"],
      ["/kick name reason", "Disconnect"],
      ["/rename name new", "Also their login"],
      ["/announce text", "To every player"],
      ["/goto name", "On any island"],
      ["/unseen  /seen", "Watch unseen"],
    ],
    advice:
      "Your weapon decides your skills. Walk over loot to take it, step out of red circles, and remember that helping in a fight is never stealing.",
  },
  pt: {
    title: "Ajuda",
    titles: { pointer: "No mundo", keys: "Teclas", chat: "Conversa", staff: "Equipe" },
    walk: "Andar",
    skills: "Habilidades",
    potions: "Poções",
    turn: "Girar a câmera",
    chat: "Conversar",
    cancel: "Fechar, ou abrir o menu",
    buttons: "Ir aos botões da tela",
    mouse: [
      ["Clique no chão", "Andar até lá"],
      ["Clique em uma criatura", "Aproximar-se e atacar"],
      ["Clique em um aldeão", "Falar, negociar ou forjar"],
      ["Clique em árvore ou minério", "Coletar"],
      ["Shift + clique na bolsa", "Mostrar item na conversa"],
      ["Arraste", "Girar a câmera"],
      ["Roda do mouse", "Zoom"],
    ],
    touch: [
      ["Direcional, ou toque no chão", "Andar"],
      ["Toque em uma criatura", "Aproximar-se e atacar"],
      ["Toque em um aldeão", "Falar, negociar ou forjar"],
      ["Toque em árvore ou minério", "Coletar"],
      ["Arraste", "Girar a câmera"],
      ["Faça uma pinça", "Zoom"],
    ],
    commands: [
      ["/s  /c  /all", "Perto, canal, todos"],
      ["/p  /g", "Grupo, guilda"],
      ["/w nome  /r", "Sussurrar, responder"],
      ["/invite nome  /leave", "Grupo"],
      ["/friend nome  /unfriend nome", "Amigos"],
      ["/trade nome", "Propor uma troca"],
      ["/ginvite nome", "Convidar para a guilda"],
      ["/wave  /cheer  /laugh  /bow  /dance  /cry", "Gestos"],
      ["/ignore nome  /unignore nome", "Ocultar, mostrar"],
      ["/report nome motivo", "Avisar a equipe"],
      ["/who", "Quem está on-line"],
    ],
    staff: [
      ["/mute nome 1h motivo  /unmute nome", "Ou 30m, 7d, forever"],
      ["/ban nome 1d motivo  /unban nome", "O mesmo"],
      ["/kick nome motivo", "Desconectar"],
      ["/rename nome novo", "Também muda o login"],
      ["/announce texto", "Para todos"],
      ["/goto nome", "Em qualquer ilha"],
      ["/unseen  /seen", "Observar invisível"],
    ],
    advice:
      "Sua arma define suas habilidades. Passe sobre os itens para pegá-los, saia dos círculos vermelhos e lembre: ajudar em uma luta nunca é roubar.",
  },
});

const SINGLE_KEYS = ["jump", "nextTarget", "interact", "swapWeapon", "guide", "recall"] as const;

function Table({ title, rows }: { title: string; rows: (string | VNode[])[][] }): VNode {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {rows.map(([what, does], index) => (
          <div key={index} class="stat">
            <dt>{what}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Help(): VNode {
  const { touch: { value: touch }, windows, game } = useHud();
  const keyed = windows.registry.filter(({ id, key }) => key && id !== "help");
  const words = t(WORDS);
  const caps = (...commands: Command[]): VNode[] =>
    commands.map((command) => <KeyCap key={command} command={command} />);
  const fixed = (...labels: string[]): VNode[] => labels.map((key) => <kbd key={key}>{key}</kbd>);
  const keys = [
    [caps("forward", "left", "back", "right"), words.walk],
    [caps("turnLeft", "turnRight"), words.turn],
    [caps("skill1", "skill2", "skill3"), words.skills],
    [caps("healthPotion", "manaPotion"), words.potions],
    ...SINGLE_KEYS.map((command) => [caps(command), t(COMMAND_NAMES)[command]]),
    [caps(...keyed.map(({ id }) => id)), keyed.map(({ label }) => label()).join(", ")],
    [fixed("Enter"), words.chat],
    [fixed("Esc"), words.cancel],
    [fixed("Shift", "Tab"), words.buttons],
  ];
  return (
    <>
      <Table title={words.titles.pointer} rows={touch ? words.touch : words.mouse} />
      {!touch && <Table title={words.titles.keys} rows={keys} />}
      <Table title={words.titles.chat} rows={words.commands} />
      {game.role !== "player" && <Table title={words.titles.staff} rows={words.staff} />}
      <p class="greeting">{words.advice}</p>
    </>
  );
}

export const HELP_WINDOW: WindowDefinition = {
  id: "help",
  key: DEFAULT_BINDINGS.help,
  icon: SYMBOLS.help,
  label: () => t(WORDS).title,
  Component: Help,
};
