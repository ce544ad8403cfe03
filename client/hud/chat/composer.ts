import { type Signal, signal } from "@preact/signals";
import { catalogue } from "../../../ui/mod.ts";
import type { GameClient } from "../../net/mod.ts";
import type { Feed } from "../state/feed.ts";
import type { Windows } from "../state/windows.ts";
import { isolate, say } from "../words/language.ts";
import { type Audience, interpret } from "./commands.ts";

const WORDS = catalogue({
  en: {
    needsName: "That command needs a player's name.",
    noWhisper: "Nobody has whispered to you yet.",
    unknown: "There is no such command. /help lists them.",
    offline: "You are not connected. Your message is kept.",
    ignoring: (name: string) => `You are ignoring ${isolate(name)}.`,
    hearing: (name: string) => `You no longer ignore ${isolate(name)}.`,
  },
  pt: {
    needsName: "Esse comando precisa do nome de um jogador.",
    noWhisper: "Ninguém sussurrou para você ainda.",
    unknown: "Esse comando não existe. /help mostra todos.",
    offline: "Você está sem conexão. Sua mensagem foi mantida.",
    ignoring: (name) => `Você está ignorando ${isolate(name)}.`,
    hearing: (name) => `Você não ignora mais ${isolate(name)}.`,
  },
});

/** The writing half of the chat: whether it is open, to whom, and what a line does. */
export class Composer {
  readonly isOpen: Signal<boolean> = signal(false);
  readonly audience: Signal<Audience> = signal({ scope: "nearby", to: "" });
  /** Set by the chat's component. Opening must focus it at once, or the next key would walk. */
  input: HTMLInputElement | null = null;
  #replyTo?: string;
  /** The list before a change that the player asked for, until the server confirms it. */
  #ignoredBefore?: readonly string[];

  constructor(
    private readonly client: GameClient,
    private readonly feed: Feed,
    private readonly windows: Windows,
  ) {
    client.game.subscribe((event) => {
      if (event.type === "ignoring") this.#confirmIgnoring(event.names);
      if (event.type !== "chat" || event.scope !== "whisper") return;
      if (event.from !== client.game.self?.name) this.#replyTo = event.from;
    });
  }

  open(audience: Audience = this.audience.value): void {
    this.audience.value = audience;
    this.isOpen.value = true;
    this.input?.focus();
  }

  close(): void {
    this.isOpen.value = false;
    this.input?.blur();
  }

  /** False if the line was not taken, and should stay to be mended. */
  submit(line: string): boolean {
    const intent = interpret(line, this.audience.value, this.#replyTo);
    if (intent.kind === "mistake" || this.client.status.state !== "playing") {
      this.feed.toast(say(WORDS)[intent.kind === "mistake" ? intent.mistake : "offline"]);
      return false;
    }
    if (intent.kind === "open") this.windows.open({ kind: intent.window });
    if (intent.kind === "send") {
      if (intent.message.type === "ignore") this.#ignoredBefore = this.client.game.ignoring;
      this.client.send(intent.message);
    }
    if (intent.kind === "speak") {
      this.audience.value = intent.audience;
      if (intent.text) this.client.send({ type: "say", ...intent.audience, text: intent.text });
    }
    return true;
  }

  #confirmIgnoring(names: readonly string[]): void {
    const before = this.#ignoredBefore ?? names;
    this.#ignoredBefore = undefined;
    for (const name of names) {
      if (!before.includes(name)) this.feed.tell(() => say(WORDS).ignoring(name));
    }
    for (const name of before) {
      if (!names.includes(name)) this.feed.tell(() => say(WORDS).hearing(name));
    }
  }
}
