import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_CHAT_LENGTH } from "../../../shared/protocol/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { Glyph } from "../icons/icon.tsx";
import { GlyphButton } from "../parts/buttons.tsx";
import { Choice } from "../parts/choice.tsx";
import { playerWindow } from "../people/player.tsx";
import type { Line } from "../state/feed.ts";
import { isolate, t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { type Audience, SPOKEN_SCOPES } from "./commands.ts";
import type { Composer } from "./composer.ts";

const WORDS = catalogue({
  en: {
    chat: "Chat",
    audience: "Speak to",
    message: "Message",
    send: "Send",
    prompt: "Press Enter to chat",
    typing: "Say something, or /help",
    to: "To",
    scopes: {
      nearby: "Nearby",
      channel: "Channel",
      party: "Party",
      whisper: "Whisper",
      system: "Realm",
    },
  },
  pt: {
    chat: "Conversa",
    audience: "Falar com",
    message: "Mensagem",
    send: "Enviar",
    prompt: "Tecle Enter para conversar",
    typing: "Diga algo, ou /help",
    to: "Para",
    scopes: {
      nearby: "Perto",
      channel: "Canal",
      party: "Grupo",
      whisper: "Sussurro",
      system: "Reino",
    },
  },
});

/** The log scrolls to each new line if it is within this distance of its end. */
const FOLLOW_PIXELS = 24;

function ChatLine({ line: { scope, from, to, text } }: { line: Line }): VNode {
  const { game, windows } = useHud();
  const words = t(WORDS);
  const outgoing = scope === "whisper" && from === game.self?.name;
  const name = outgoing ? to : from;
  const tag = outgoing ? words.to : scope !== "news" && scope !== "nearby" && words.scopes[scope];
  return (
    <p class={`chat-line scope-${scope}`}>
      {tag && <span class="chat-tag">{tag}</span>}
      {name && (
        <button type="button" tabIndex={-1} onClick={() => windows.open(playerWindow(name))}>
          <bdi>{name}</bdi>
        </button>
      )}
      <bdi>{text}</bdi>
    </p>
  );
}

function ChatLog(): VNode {
  const { feed, composer } = useHud();
  const log = useRef<HTMLDivElement>(null);
  const lines = composer.isOpen.value ? feed.lines : feed.recentLines;
  const old = log.current;
  const shown = useRef(lines);
  const follows = !composer.isOpen.value || !old || shown.current !== lines ||
    old.scrollHeight - old.scrollTop - old.clientHeight < FOLLOW_PIXELS;
  useLayoutEffect(() => {
    shown.current = lines;
    if (follows) log.current!.scrollTop = log.current!.scrollHeight;
  });
  return (
    <div class="chat-log" role="log" tabIndex={-1} ref={log}>
      {lines.entries.map((line) => <ChatLine key={line.id} line={line} />)}
    </div>
  );
}

function Audiences(): VNode {
  const { composer } = useHud();
  const words = t(WORDS);
  const { scope, to } = composer.audience.value;
  const spoken = Object.fromEntries(SPOKEN_SCOPES.map((it) => [it, words.scopes[it]]));
  const names = scope === "whisper" ? { ...spoken, whisper: isolate(to) } : spoken;
  return (
    <div class="chat-audiences">
      <Choice
        label={words.audience}
        names={names as Record<Audience["scope"], string>}
        value={scope}
        onChoose={(scope) => composer.open(scope === "whisper" ? undefined : { scope, to: "" })}
      />
      <GlyphButton glyph="close" label={t(TERMS).close} onClick={() => composer.close()} />
    </div>
  );
}

/**
 * Closes the chat on Escape, or on a press or focus outside it. A `blur` is no use: Safari doesn't
 * focus a pressed button, and a phone blurs the field when it hides its keyboard.
 */
function closeOnLeaving(chat: HTMLElement, composer: Composer): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const closeIfOutside = ({ target }: Event): void => {
    if (!chat.contains(target as Node) && !chat.contains(document.activeElement)) composer.close();
  };
  document.addEventListener("pointerdown", closeIfOutside, options);
  document.addEventListener("focusin", closeIfOutside, options);
  document.addEventListener("keydown", (event) => {
    if (event.code !== "Escape" || event.repeat || !composer.isOpen.value) return;
    event.preventDefault();
    composer.close();
  }, options);
  return () => listening.abort();
}

export function Chat(): VNode {
  const { composer } = useHud();
  const words = t(WORDS);
  const open = composer.isOpen.value;
  const chat = useRef<HTMLElement>(null);
  useLayoutEffect(() => closeOnLeaving(chat.current!, composer), [composer]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const input = composer.input!;
    if (!composer.submit(input.value)) return composer.open();
    input.value = "";
    composer.close();
  };
  return (
    <section class={`chat ${open ? "open glass" : ""}`} aria-label={words.chat} ref={chat}>
      {open && <Audiences />}
      <ChatLog />
      <form class={`chat-form scope-${composer.audience.value.scope}`} onSubmit={submit}>
        <input
          ref={(input) => void (composer.input = input)}
          aria-label={words.message}
          placeholder={open ? words.typing : words.prompt}
          maxLength={MAX_CHAT_LENGTH}
          autocomplete="off"
          enterkeyhint="send"
          dir="auto"
          onFocus={() => composer.isOpen.value = true}
        />
        {open && (
          <button type="submit" class="bare" aria-label={words.send}>
            <Glyph name="send" />
          </button>
        )}
      </form>
    </section>
  );
}
