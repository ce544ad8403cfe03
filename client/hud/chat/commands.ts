import type { ClientMessage } from "../../../shared/protocol/mod.ts";

export const SPOKEN_SCOPES = ["nearby", "channel", "party"] as const;

export type Audience =
  | { readonly scope: typeof SPOKEN_SCOPES[number]; readonly to: "" }
  | { readonly scope: "whisper"; readonly to: string };

/** What a line typed in the chat means. */
export type Intent =
  /** The audience is kept for later lines. The text may be empty. */
  | { readonly kind: "speak"; readonly audience: Audience; readonly text: string }
  | { readonly kind: "send"; readonly message: ClientMessage }
  | { readonly kind: "open"; readonly window: string }
  | { readonly kind: "mistake"; readonly mistake: "needsName" | "noWhisper" | "unknown" };

function splitWord(text: string): [word: string, rest: string] {
  const [, word, rest] = /^(\S*)\s*(.*)$/s.exec(text)!;
  return [word, rest];
}

/** `replyTo` is whoever whispered last. */
export function interpret(line: string, audience: Audience, replyTo?: string): Intent {
  const text = line.trim();
  if (!text.startsWith("/")) return { kind: "speak", audience, text };
  const [command, rest] = splitWord(text.slice(1));
  const [name, words] = splitWord(rest);
  const named = (intent: Intent): Intent =>
    name ? intent : { kind: "mistake", mistake: "needsName" };
  switch (command.toLowerCase()) {
    case "s":
      return { kind: "speak", audience: { scope: "nearby", to: "" }, text: rest };
    case "c":
      return { kind: "speak", audience: { scope: "channel", to: "" }, text: rest };
    case "p":
      return { kind: "speak", audience: { scope: "party", to: "" }, text: rest };
    case "w":
      return named({ kind: "speak", audience: { scope: "whisper", to: name }, text: words });
    case "r":
      if (!replyTo) return { kind: "mistake", mistake: "noWhisper" };
      return { kind: "speak", audience: { scope: "whisper", to: replyTo }, text: rest };
    case "invite":
      return named({ kind: "send", message: { type: "invite", name } });
    case "leave":
      return { kind: "send", message: { type: "leaveParty" } };
    case "ignore":
      return named({ kind: "send", message: { type: "ignore", name, on: true } });
    case "unignore":
      return named({ kind: "send", message: { type: "ignore", name, on: false } });
    case "report":
      return named({ kind: "send", message: { type: "report", name, reason: words } });
    case "who":
      return { kind: "open", window: "people" };
    case "help":
      return { kind: "open", window: "help" };
    default:
      return { kind: "mistake", mistake: "unknown" };
  }
}
