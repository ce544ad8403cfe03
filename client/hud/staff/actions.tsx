import type { VNode } from "preact";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { Button } from "../parts/buttons.tsx";
import { t } from "../words/language.ts";

const WORDS = catalogue({
  en: { goto: "Go to", mute: "Mute", kick: "Kick", ban: "Ban", rename: "Rename", more: "History" },
  pt: {
    goto: "Ir até",
    mute: "Silenciar",
    kick: "Expulsar",
    ban: "Banir",
    rename: "Renomear",
    more: "Histórico",
  },
});

/** What follows the name in each command's line. */
const ENDINGS = { goto: "", mute: " 1h ", kick: " ", ban: " 1d ", rename: " " } as const;

/** On a player's card. Each button begins a command in the chat, to be finished and sent there. */
export function StaffActions({ name }: { name: string }): VNode | null {
  const { game, windows, composer } = useHud();
  if (game.role === "player") return null;
  const words = t(WORDS);
  const begin = (command: keyof typeof ENDINGS): void => {
    windows.close();
    composer.edit(`/${command} ${name}${ENDINGS[command]}`);
  };
  return (
    <div class="card-actions staff-actions">
      {(Object.keys(ENDINGS) as (keyof typeof ENDINGS)[]).map((command) => (
        <Button
          key={command}
          onClick={() => begin(command)}
        >
          {words[command]}
        </Button>
      ))}
      <a class="button" target="_blank" href={`/staff/players?${new URLSearchParams({ name })}`}>
        {words.more}
      </a>
    </div>
  );
}
