import { type Signal, signal } from "@preact/signals";
import type { ClientMessage } from "../../../shared/protocol/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { GameClient } from "../../net/mod.ts";
import type { Feed } from "../state/feed.ts";
import type { Windows } from "../windows/windows.ts";
import { isolate, t } from "../words/language.ts";
import { type Audience, interpret } from "./commands.ts";

const WORDS = catalogue({
  en: {
    needsName: "That command needs a player's name.",
    noWhisper: "Nobody has whispered to you yet.",
    unknown: "There is no such command. /help lists them.",
    offline: "You are not connected. Your message is kept.",
    ignored: (name: string) => `You are ignoring ${isolate(name)}.`,
    unignored: (name: string) => `You no longer ignore ${isolate(name)}.`,
  },
  pt: {
    needsName: "Esse comando precisa do nome de um jogador.",
    noWhisper: "Ninguém sussurrou para você ainda.",
    unknown: "Esse comando não existe. /help mostra todos.",
    offline: "Você está sem conexão. Sua mensagem foi mantida.",
    ignored: (name) => `Você está ignorando ${isolate(name)}.`,
    unignored: (name) => `Você não ignora mais ${isolate(name)}.`,
  },
});

/** The chat's input: whether it is open, whom it addresses, and what a submitted line does. */
export class Composer {
  readonly isOpen: Signal<boolean> = signal(false);
  readonly audience: Signal<Audience> = signal({ scope: "nearby", to: "" });
  /** Set by the chat's component. Opening must focus it at once, or the next key would walk. */
  input: HTMLInputElement | null = null;
  #replyTo?: string;

  constructor(
    private readonly client: GameClient,
    private readonly feed: Feed,
    private readonly windows: Windows,
  ) {
    client.game.subscribe((event) => {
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

  /** False if the line was rejected, and should stay in the field to be corrected. */
  submit(line: string): boolean {
    const intent = interpret(line, this.audience.value, this.#replyTo);
    if (intent.kind === "mistake" || this.client.status.state !== "playing") {
      this.feed.toast(t(WORDS)[intent.kind === "mistake" ? intent.mistake : "offline"]);
      return false;
    }
    if (intent.kind === "open") this.windows.open(intent.window);
    if (intent.kind === "send") this.#send(intent.message);
    if (intent.kind === "speak") {
      this.audience.value = intent.audience;
      if (intent.text) this.client.send({ type: "say", ...intent.audience, text: intent.text });
    }
    return true;
  }

  /** `/ignore` and `/unignore` have no other visible effect, so the chat confirms them. */
  async #send(message: ClientMessage): Promise<void> {
    if (message.type !== "ignore") return this.client.send(message);
    const before = this.client.game.ignoring;
    if ((await this.client.request(message)).type !== "done") return;
    const after = this.client.game.ignoring;
    const name = message.on
      ? after.find((name) => !before.includes(name))
      : before.find((name) => !after.includes(name));
    if (name) this.feed.addNews(() => t(WORDS)[message.on ? "ignored" : "unignored"](name));
  }
}
