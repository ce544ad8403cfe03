import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { catalogue, LANGUAGE_NAMES } from "../../../ui/mod.ts";
import { canBind, type Command, rebind } from "../../input/mod.ts";
import { useHud } from "../context.ts";
import { SYMBOLS } from "../icons/symbols.ts";
import { Button, Checkbox } from "../parts/buttons.tsx";
import { Choice, type ChoiceProps, Tabs } from "../parts/choice.tsx";
import { confirmWindow } from "../windows/confirm.tsx";
import type { WindowDefinition } from "../windows/windows.ts";
import { COMMAND_NAMES, keyLabel, type NamedCommand } from "../words/keys.ts";
import { language, switchLanguage, t } from "../words/language.ts";

const WORDS = catalogue({
  en: {
    title: "Settings",
    tabs: { general: "General", keys: "Keys" },
    language: "Language",
    quality: "Graphics",
    qualities: { auto: "Auto", lowest: "Lowest", low: "Low", medium: "Medium", high: "High" },
    motion: "Motion",
    motions: { system: "As the system", reduced: "Reduced", full: "Full" },
    night: "Night",
    nights: { full: "Full", soft: "Soft", off: "Off" },
    volume: "Volume",
    press: "Press a key",
    keysHint: "Pick a command, then press its new key. Escape cancels.",
    reset: "Restore the default keys",
    resetting: "The keys that you chose will be forgotten.",
  },
  pt: {
    title: "Configurações",
    tabs: { general: "Geral", keys: "Teclas" },
    language: "Idioma",
    quality: "Gráficos",
    qualities: { auto: "Auto", lowest: "Mínimo", low: "Baixo", medium: "Médio", high: "Alto" },
    motion: "Animações",
    motions: { system: "Como o sistema", reduced: "Reduzidas", full: "Completas" },
    night: "Noite",
    nights: { full: "Escura", soft: "Suave", off: "Desligada" },
    volume: "Volume",
    press: "Tecle algo",
    keysHint: "Escolha um comando e pressione a nova tecla. Esc cancela.",
    reset: "Restaurar as teclas padrão",
    resetting: "As teclas que você escolheu serão esquecidas.",
  },
});

function Setting<Option extends string>(props: ChoiceProps<Option>): VNode {
  return (
    <div class="setting">
      <b>{props.label}</b>
      <Choice {...props} />
    </div>
  );
}

function General(): VNode {
  const { settings } = useHud();
  const words = t(WORDS);
  const { quality, motion, night, volume, muted, debug } = settings.current;
  return (
    <>
      <Setting
        label={words.language}
        value={language.value}
        names={LANGUAGE_NAMES}
        onChoose={switchLanguage}
      />
      <Setting
        label={words.quality}
        value={quality}
        names={words.qualities}
        onChoose={(quality) => settings.change({ quality })}
      />
      <Setting
        label={words.motion}
        value={motion}
        names={words.motions}
        onChoose={(motion) => settings.change({ motion })}
      />
      <Setting
        label={words.night}
        value={night}
        names={words.nights}
        onChoose={(night) => settings.change({ night })}
      />
      <label class="setting">
        <b>
          {words.volume} <small>{muted ? 0 : Math.round(volume * 100)}%</small>
        </b>
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={muted ? 0 : volume}
          onInput={({ currentTarget }) =>
            settings.change({ volume: currentTarget.valueAsNumber, muted: false })}
        />
      </label>
      <Checkbox checked={muted} onClick={() => settings.change({ muted: !muted })}>
        {t(COMMAND_NAMES).mute}
      </Checkbox>
      <Checkbox checked={debug} onClick={() => settings.change({ debug: !debug })}>
        {t(COMMAND_NAMES).debug}
      </Checkbox>
    </>
  );
}

function Keys(): VNode {
  const { settings, windows } = useHud();
  const words = t(WORDS);
  const { keys } = settings.current;
  const listening = useSignal<Command>();
  const capture = (event: KeyboardEvent): void => {
    if (!listening.value) return;
    event.preventDefault();
    if (event.repeat) return;
    if (canBind(event.code)) settings.change({ keys: rebind(keys, listening.value, event.code) });
    else if (event.code !== "Escape") return;
    listening.value = undefined;
  };
  const listen = (button: HTMLElement, command: Command): void => {
    // Safari doesn't focus a button that is clicked.
    button.focus();
    listening.value = command;
  };
  const reset = (): void => settings.change({ keys: settings.defaultKeys });
  const askToReset = (): void => windows.open(confirmWindow(words.reset, words.resetting, reset));
  const nameOf = (command: Command): string =>
    windows.find(command)?.label() ?? t(COMMAND_NAMES)[command as NamedCommand];
  return (
    <>
      <small>{words.keysHint}</small>
      <div class="rows bindings" onKeyDown={capture}>
        {Object.keys(keys).map((command) => (
          <button
            key={command}
            type="button"
            class="row"
            aria-pressed={listening.value === command}
            onClick={({ currentTarget }) => listen(currentTarget, command)}
            onBlur={() => listening.value = undefined}
          >
            <span class="row-name">{nameOf(command)}</span>
            <kbd>{listening.value === command ? words.press : keyLabel(keys[command])}</kbd>
          </button>
        ))}
      </div>
      <Button onClick={askToReset}>{words.reset}</Button>
    </>
  );
}

function Pages(): VNode {
  return <Tabs names={t(WORDS).tabs}>{(tab) => tab === "general" ? <General /> : <Keys />}</Tabs>;
}

export const SETTINGS_WINDOW: WindowDefinition = {
  id: "settings",
  icon: SYMBOLS.menu,
  label: () => t(WORDS).title,
  Component: Pages,
};
