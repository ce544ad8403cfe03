import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { catalogue, LANGUAGE_NAMES, LANGUAGES } from "../../../ui/mod.ts";
import { type Bindable, BINDABLES, canBind, DEFAULT_BINDINGS, rebind } from "../../input/mod.ts";
import { MOTION_CHOICES, QUALITY_CHOICES } from "../../settings.ts";
import { EMBLEMS } from "../icons/emblems.ts";
import { Choice, type ChoiceProps } from "../parts/choice.tsx";
import { Window } from "../parts/window.tsx";
import { useSession } from "../session.ts";
import { COMMAND_NAMES, keyLabel } from "../words/keys.ts";
import { language, say, switchLanguage } from "../words/language.ts";
import { TERMS } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    tabs: { general: "General", keys: "Keys" },
    language: "Language",
    quality: "Graphics",
    qualities: { auto: "Auto", lowest: "Lowest", low: "Low", medium: "Medium", high: "High" },
    motion: "Motion",
    motions: { system: "As the system", reduced: "Reduced", full: "Full" },
    volume: "Volume",
    press: "Press a key",
    keysHint: "Pick a command, then press its new key. Escape cancels.",
    reset: "Restore the default keys",
    resetting: "The keys that you chose will be forgotten.",
  },
  pt: {
    tabs: { general: "Geral", keys: "Teclas" },
    language: "Idioma",
    quality: "Gráficos",
    qualities: { auto: "Auto", lowest: "Mínimo", low: "Baixo", medium: "Médio", high: "Alto" },
    motion: "Animações",
    motions: { system: "Como o sistema", reduced: "Reduzidas", full: "Completas" },
    volume: "Volume",
    press: "Tecle algo",
    keysHint: "Escolha um comando e pressione a nova tecla. Esc cancela.",
    reset: "Restaurar as teclas padrão",
    resetting: "As teclas que você escolheu serão esquecidas.",
  },
});

const TABS = ["general", "keys"] as const;

function Setting<Option extends string>(props: ChoiceProps<Option>): VNode {
  return (
    <div class="setting">
      <b>{props.label}</b>
      <Choice {...props} />
    </div>
  );
}

function General(): VNode {
  const { settings } = useSession();
  const words = say(WORDS);
  const { quality, motion, volume, muted, debug } = settings.current;
  return (
    <>
      <Setting
        label={words.language}
        options={LANGUAGES}
        value={language.value}
        name={(option) => LANGUAGE_NAMES[option]}
        onChoose={switchLanguage}
      />
      <Setting
        label={words.quality}
        options={QUALITY_CHOICES}
        value={quality}
        name={(option) => words.qualities[option]}
        onChoose={(quality) => settings.change({ quality })}
      />
      <Setting
        label={words.motion}
        options={MOTION_CHOICES}
        value={motion}
        name={(option) => words.motions[option]}
        onChoose={(motion) => settings.change({ motion })}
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
      <label class="check">
        <input
          type="checkbox"
          checked={muted}
          onChange={() => settings.change({ muted: !muted })}
        />
        {say(COMMAND_NAMES).mute}
      </label>
      <label class="check">
        <input
          type="checkbox"
          checked={debug}
          onChange={() => settings.change({ debug: !debug })}
        />
        {say(COMMAND_NAMES).debug}
      </label>
    </>
  );
}

function Keys(): VNode {
  const { settings, windows } = useSession();
  const words = say(WORDS);
  const { keys } = settings.current;
  const listening = useSignal<Bindable | undefined>(undefined);
  const capture = (event: KeyboardEvent): void => {
    if (!listening.value) return;
    event.preventDefault();
    if (event.repeat) return;
    if (canBind(event.code)) settings.change({ keys: rebind(keys, listening.value, event.code) });
    else if (event.code !== "Escape") return;
    listening.value = undefined;
  };
  const listen = (button: HTMLElement, command: Bindable): void => {
    // Safari doesn't focus a button that is clicked.
    button.focus();
    listening.value = command;
  };
  const reset = (): void =>
    windows.confirm({
      action: words.reset,
      consequence: words.resetting,
      act: () => settings.change({ keys: DEFAULT_BINDINGS }),
    });
  return (
    <>
      <small>{words.keysHint}</small>
      <div class="rows bindings" onKeyDown={capture}>
        {BINDABLES.map((command) => (
          <button
            key={command}
            type="button"
            class="row"
            aria-pressed={listening.value === command}
            onClick={({ currentTarget }) => listen(currentTarget, command)}
            onBlur={() => listening.value = undefined}
          >
            <span class="row-name">{say(COMMAND_NAMES)[command]}</span>
            <kbd>{listening.value === command ? words.press : keyLabel(keys[command])}</kbd>
          </button>
        ))}
      </div>
      <button type="button" class="button" onClick={reset}>{words.reset}</button>
    </>
  );
}

export function SettingsWindow(): VNode {
  const tab = useSignal<typeof TABS[number]>("general");
  const title = say(TERMS).settings;
  return (
    <Window name="settings" title={title} art={EMBLEMS.menu}>
      <Choice
        label={title}
        options={TABS}
        value={tab.value}
        name={(name) => say(WORDS).tabs[name]}
        onChoose={(chosen) => tab.value = chosen}
      />
      {tab.value === "general" ? <General /> : <Keys />}
    </Window>
  );
}
