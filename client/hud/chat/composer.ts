import { type Signal, signal } from "@preact/signals";
import { MAX_CHAT_LENGTH, type ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { GameClient, Request } from "../../net/mod.ts";
import type { Feed } from "../state/feed.ts";
import type { Windows } from "../windows/windows.ts";
import { isolate, t } from "../words/language.ts";
import { noticeText } from "../words/notices.ts";
import { addressed, type Audience, interpret } from "./commands.ts";
import { type ChatTab, tabOf } from "./tabs.ts";

const WORDS = catalogue({
  en: {
    needsName: "That command needs a player's name.",
    needsTime: "After the name, say for how long: 30m, 12h, 7d or forever.",
    done: (line: string) => `Done: ${isolate(line)}`,
    noWhisper: "There was no whisper to reply to.",
    unknown: "There is no such command. /help lists them.",
    offline: "You are not connected. Your message is kept.",
    refused: (line: string) => `Not sent: ${isolate(line)}`,
    disconnected: (line: string) =>
      `The connection ended, so this may not have been sent: ${isolate(line)}`,
    undelivered: (name: string, text: string) =>
      `${isolate(name)} did not get your whisper: ${isolate(text)}`,
    ignored: (name: string) => `You are ignoring ${isolate(name)}.`,
    unignored: (name: string) => `You no longer ignore ${isolate(name)}.`,
  },
  pt: {
    needsName: "Esse comando precisa do nome de um jogador.",
    needsTime: "Depois do nome, diga por quanto tempo: 30m, 12h, 7d ou forever.",
    done: (line) => `Feito: ${isolate(line)}`,
    noWhisper: "Não havia sussurro para responder.",
    unknown: "Esse comando não existe. /help mostra todos.",
    offline: "Você está sem conexão. Sua mensagem foi mantida.",
    refused: (line) => `Não enviado: ${isolate(line)}`,
    disconnected: (line) => `A conexão caiu, e isto pode não ter sido enviado: ${isolate(line)}`,
    undelivered: (name, text) => `${isolate(name)} não recebeu seu sussurro: ${isolate(text)}`,
    ignored: (name) => `Você está ignorando ${isolate(name)}.`,
    unignored: (name) => `Você não ignora mais ${isolate(name)}.`,
  },
});

const NEARBY: Audience = { scope: "nearby", to: "" };
const REPLY = /^\s*\/r\s/i;
/** These refusals mean that no line would reach the audience. */
const NO_AUDIENCE = ["noSuchPlayer", "offline", "notInParty", "notInGuild"];

const SANCTIONS = ["mute", "ban", "lift", "kick", "rename"];

/** The chat's field: its text, whom it addresses, and what a submitted line does. */
export class Composer {
  readonly isOpen: Signal<boolean> = signal(false);
  readonly audience: Signal<Audience> = signal(NEARBY);
  readonly text: Signal<string> = signal("");
  /** The text is a refused line. It is selected when the chat opens, so that typing replaces it. */
  readonly isRefused: Signal<boolean> = signal(false);
  /** Set by the chat's component. Opening must focus it at once, or the next key would walk. */
  input: HTMLInputElement | null = null;
  /** Who whispered to the player last. */
  #replyTo?: string;
  /** The other end of the last whisper, in either direction. */
  #partner?: string;
  /** The last audience that a line reached. */
  #fallback = NEARBY;

  constructor(
    private readonly client: Pick<GameClient, "game" | "status" | "request" | "preferChannel">,
    private readonly feed: Feed,
    private readonly windows: Pick<Windows, "open">,
  ) {
    client.game.subscribe((event) => {
      if (event.type === "undelivered") {
        const { to, text } = event;
        const message = (): string => t(WORDS).undelivered(to, text);
        feed.addUnsent(message, addressed({ scope: "whisper", to }, text), "whisper");
      } else if (event.type === "chat" && event.scope === "whisper") {
        if (event.from === client.game.self?.name) this.#partner = event.to;
        else this.#partner = this.#replyTo = event.from;
      }
    });
  }

  open(audience: Audience = this.audience.value): void {
    this.#address(audience);
    this.isOpen.value = true;
    this.input?.focus();
    if (this.isRefused.value) this.input?.select();
  }

  close(): void {
    if (this.isOpen.value) this.feed.tabs.markRead(this.feed.tabs.current.value);
    this.isOpen.value = false;
    this.input?.blur();
  }

  /** An empty field then addresses those whom the tab shows. A line that is begun keeps its own. */
  showTab(tab: ChatTab): void {
    const { tabs } = this.feed;
    if (tab !== "all") tabs.markRead(tab);
    const isBegun = this.text.value !== "" && !this.isRefused.value;
    if (!isBegun && tab !== "all") {
      if (tab !== "whisper") this.audience.value = { scope: tab, to: "" };
      else if (this.#partner) this.audience.value = { scope: tab, to: this.#partner };
    }
    this.open();
    tabs.current.value = tab;
  }

  /** `/r` becomes its recipient as soon as it is typed, so that a later whisper can't change it. */
  type(text: string): void {
    const isNewReply = REPLY.test(text) && !REPLY.test(this.text.value);
    if (isNewReply && this.#replyTo) {
      this.#address({ scope: "whisper", to: this.#replyTo });
      text = text.replace(REPLY, "");
    }
    this.#write(text);
  }

  /** Opens the chat, and adds a word to the end of its line. */
  append(word: string): void {
    const before = this.isRefused.value ? "" : this.text.value.replace(/\S$/, "$& ");
    if (before.length + word.length > MAX_CHAT_LENGTH) this.feed.toast(noticeText("tooLong"));
    else this.#write(`${before}${word} `);
    this.open();
  }

  /** Opens the chat with this line in its field. */
  edit(line: string): void {
    this.#write(line);
    this.open();
  }

  /** Closes the chat at once, and resolves when the line has been answered. */
  async submit(): Promise<void> {
    // A bare `/r` only chooses the recipient.
    if (this.text.value.trim().toLowerCase() === "/r") this.type("/r ");
    else if (this.text.value.trim() === "") return this.#finish();
    const line = this.text.value.trim();
    const intent = interpret(line, this.audience.value);
    if (intent.kind === "mistake" || this.client.status.state !== "playing") {
      this.feed.toast(t(WORDS)[intent.kind === "mistake" ? intent.mistake : "offline"]);
      if (intent.kind === "mistake") this.#write(this.text.value, true);
      return this.open();
    }
    if (intent.kind === "speak" && intent.text === "") {
      this.#write("");
      return this.open(intent.audience);
    }
    this.#finish();
    if (intent.kind === "open") this.windows.open(intent.window);
    else if (intent.kind === "send") await this.#send(intent.request, line);
    else await this.#speak(intent.audience, intent.text);
  }

  #finish(): void {
    this.#write("");
    this.close();
  }

  /** Also sets the element, as a redraw comes too late for the caret, or not at all. */
  #write(text: string, isRefused = false): void {
    this.text.value = text;
    this.isRefused.value = isRefused;
    if (this.input && this.input.value !== text) this.input.value = text;
  }

  /** Leaves a tab that would hide the lines to a new audience. */
  #address(audience: Audience): void {
    if (audience === this.audience.value) return;
    this.audience.value = audience;
    const { current } = this.feed.tabs;
    if (current.value !== tabOf(audience.scope)) current.value = "all";
  }

  async #speak(audience: Audience, text: string): Promise<void> {
    this.#address(audience);
    const answer = await this.client.request({ type: "say", ...audience, text });
    if (answer.type === "done") {
      this.#fallback = audience;
      return;
    }
    // A line that is being typed keeps its audience, or private words could become public.
    const isIdle = this.text.value === "" && this.audience.value === audience;
    if (isIdle && answer.type === "refused" && NO_AUDIENCE.includes(answer.code)) {
      const isGroupGone = audience.scope !== "whisper" && this.#fallback.scope === audience.scope;
      if (isGroupGone) this.#fallback = NEARBY;
      this.#address(this.#fallback);
    }
    this.#keep(addressed(audience, text), answer.type);
  }

  async #send(request: Request, line: string): Promise<void> {
    const before = this.client.game.ignoring;
    const answer = await this.client.request(request);
    if (answer.type !== "done") return this.#keep(line, answer.type);
    if (request.type === "goTo") {
      const { channel } = answer.reply as ServerMessageOf<"player">;
      if (channel !== this.client.game.place!.channel) this.client.preferChannel(channel);
    }
    // The rest have no other visible effect, so the chat confirms them.
    if (SANCTIONS.includes(request.type)) this.feed.addNews(() => t(WORDS).done(line));
    if (request.type !== "ignore") return;
    const after = this.client.game.ignoring;
    const name = request.on
      ? after.find((name) => !before.includes(name))
      : before.find((name) => !after.includes(name));
    if (name) this.feed.addNews(() => t(WORDS)[request.on ? "ignored" : "unignored"](name));
  }

  /** Puts a refused line back in the field. If that is in use, the line is kept in the log. */
  #keep(line: string, why: "refused" | "disconnected"): void {
    if (why === "disconnected" || this.text.value !== "") {
      return this.feed.addUnsent(() => t(WORDS)[why](line), line);
    }
    this.#write(line, true);
    if (this.isOpen.value) this.input?.select();
  }
}
