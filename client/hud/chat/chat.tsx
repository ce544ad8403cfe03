import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Emote, EMOTES, MAX_CHAT_LENGTH } from "../../../shared/protocol/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { EMOTE_WORDS } from "../../emotes.ts";
import { useHud } from "../context.ts";
import { Glyph } from "../icons/icon.tsx";
import { Button, GlyphButton } from "../parts/buttons.tsx";
import { Choice } from "../parts/choice.tsx";
import { isolate, t } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { SPOKEN_SCOPES } from "./commands.ts";
import type { Composer } from "./composer.ts";
import { ChatLine, SCOPE_NAMES } from "./lines.tsx";

const WORDS = catalogue({
  en: {
    chat: "Chat",
    show: "Show",
    tabs: { all: "All", party: "Party", guild: "Guild", whisper: "Whispers" },
    audience: "Speak to",
    to: (name: string) => `To ${isolate(name)}`,
    message: "Message",
    emotes: "Emotes",
    send: "Send",
    prompt: "Press Enter to chat",
    typing: "Say something, or /help",
  },
  pt: {
    chat: "Conversa",
    show: "Mostrar",
    tabs: { all: "Tudo", party: "Grupo", guild: "Guilda", whisper: "Sussurros" },
    audience: "Falar com",
    to: (name) => `Para ${isolate(name)}`,
    message: "Mensagem",
    emotes: "Gestos",
    send: "Enviar",
    prompt: "Tecle Enter para conversar",
    typing: "Diga algo, ou /help",
  },
});

/** The log scrolls to each new line if it is within this distance of its end. */
const FOLLOW_PIXELS = 24;

function ChatLog(): VNode {
  const { feed, composer } = useHud();
  const log = useRef<HTMLDivElement>(null);
  const tab = composer.isOpen.value ? feed.tabs.current.value : undefined;
  const lines = tab ? feed.tabs.linesIn(tab) : feed.recentLines;
  const old = log.current;
  const shown = useRef(lines);
  const follows = !tab || !old || shown.current !== lines ||
    old.scrollHeight - old.scrollTop - old.clientHeight < FOLLOW_PIXELS;
  useLayoutEffect(() => {
    shown.current = lines;
    if (follows) log.current!.scrollTop = log.current!.scrollHeight;
    if (tab && tab !== "all") feed.tabs.markRead(tab);
  });
  return (
    <div class="chat-log" role="log" tabIndex={-1} ref={log}>
      {lines.entries.map((line) => <ChatLine key={`${tab} ${line.id}`} line={line} />)}
    </div>
  );
}

function TabBar(): VNode {
  const { composer, feed: { tabs } } = useHud();
  return (
    <div class="chat-tabs">
      <Choice
        label={t(WORDS).show}
        names={t(WORDS).tabs}
        value={tabs.current.value}
        marked={tabs.unread.value}
        onChoose={(tab) => composer.showTab(tab)}
      />
      <GlyphButton glyph="close" label={t(TERMS).close} onClick={() => composer.close()} />
    </div>
  );
}

/** Beside the closed chat's field, a button for each tab with something unread. */
function UnreadTabs(): VNode {
  const { composer, feed } = useHud();
  return (
    <span class="chat-unread">
      {feed.tabs.unread.value.map((tab) => (
        <button
          key={tab}
          type="button"
          class={`chip scope-${tab}`}
          onClick={() => composer.showTab(tab)}
        >
          {t(WORDS).tabs[tab]}
        </button>
      ))}
    </span>
  );
}

function AudienceMenu(): VNode {
  const { composer } = useHud();
  const { scope, to } = composer.audience.value;
  const choose = (value: string): void => {
    const chosen = SPOKEN_SCOPES.find((scope) => scope === value);
    composer.open(chosen && { scope: chosen, to: "" });
  };
  return (
    <select
      aria-label={t(WORDS).audience}
      value={scope}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      {SPOKEN_SCOPES.map((it) => <option key={it} value={it}>{t(SCOPE_NAMES)[it]}</option>)}
      {scope === "whisper" && <option value={scope}>{t(WORDS).to(to)}</option>}
    </select>
  );
}

function Emotes(): VNode {
  const { client, composer } = useHud();
  const act = (emote: Emote): void => {
    client.request({ type: "emote", emote });
    composer.close();
  };
  return (
    <div class="chat-emotes" role="group" aria-label={t(WORDS).emotes}>
      {EMOTES.map((emote) => (
        <Button key={emote} onClick={() => act(emote)}>{t(EMOTE_WORDS)[emote].label}</Button>
      ))}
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
  const { composer, touch } = useHud();
  const words = t(WORDS);
  const open = composer.isOpen.value;
  const showsEmotes = useSignal(false);
  const chat = useRef<HTMLElement>(null);
  useLayoutEffect(() => closeOnLeaving(chat.current!, composer), [composer]);
  useLayoutEffect(() => void (showsEmotes.value = false), [open]);
  const submit = (event: Event): void => {
    event.preventDefault();
    composer.submit();
  };
  return (
    <section class={`chat ${open ? "open glass" : ""}`} aria-label={words.chat} ref={chat}>
      {open && <TabBar />}
      <ChatLog />
      <form class={`chat-form scope-${composer.audience.value.scope}`} onSubmit={submit}>
        {open && showsEmotes.value && <Emotes />}
        {open && <AudienceMenu />}
        <input
          ref={(input) => void (composer.input = input)}
          aria-label={words.message}
          aria-invalid={composer.isRefused.value}
          placeholder={open ? words.typing : words.prompt}
          value={composer.text.value}
          maxLength={MAX_CHAT_LENGTH}
          autocomplete="off"
          enterkeyhint="send"
          dir="auto"
          onFocus={() => composer.isOpen.value = true}
          onInput={({ currentTarget }) => composer.type(currentTarget.value)}
        />
        {open && (
          <>
            <GlyphButton
              glyph="smile"
              label={words.emotes}
              onClick={() => showsEmotes.value = !showsEmotes.value}
            />
            <button type="submit" class="bare" aria-label={words.send}>
              <Glyph name="send" />
            </button>
          </>
        )}
        {!open && !touch.value && <UnreadTabs />}
      </form>
    </section>
  );
}
