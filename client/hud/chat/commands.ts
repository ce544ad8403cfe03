/** What a line typed in the chat means. */

import { secondsOf } from "../../../shared/durations.ts";
import { EMOTES } from "../../../shared/protocol/mod.ts";
import type { Request } from "../../net/mod.ts";

export const SPOKEN_SCOPES = ["nearby", "channel", "party", "guild", "realm"] as const;
type SpokenScope = typeof SPOKEN_SCOPES[number];

export type Audience =
  | { readonly scope: SpokenScope; readonly to: "" }
  | { readonly scope: "whisper"; readonly to: string };

export type Intent =
  /** The audience is kept for later lines. The text may be empty. */
  | { readonly kind: "speak"; readonly audience: Audience; readonly text: string }
  | { readonly kind: "send"; readonly request: Request }
  | { readonly kind: "open"; readonly window: string }
  | {
    readonly kind: "mistake";
    readonly mistake: "needsName" | "needsTime" | "noWhisper" | "unknown";
  };

/** Is given the rest of the line. */
type Command = (rest: string) => Intent;

/** Each of these scopes' own name is a command too, as in `/guild`. */
const SCOPE_COMMANDS: Readonly<Record<SpokenScope, string>> = {
  nearby: "s",
  channel: "c",
  party: "p",
  guild: "g",
  realm: "all",
};

function splitWord(text: string): [word: string, rest: string] {
  const [, word, rest] = /^(\S*)\s*(.*)$/s.exec(text)!;
  return [word, rest];
}

function withName(intent: (name: string, rest: string) => Intent): Command {
  return (rest) => rest ? intent(...splitWord(rest)) : { kind: "mistake", mistake: "needsName" };
}

function send(request: Request): Intent {
  return { kind: "send", request };
}

/** The time must be typed, so that a forgotten one makes nothing permanent. */
function sanction(type: "mute" | "ban"): Command {
  return withName((name, rest) => {
    const [time, reason] = splitWord(rest);
    const seconds = time.toLowerCase() === "forever" ? 0 : secondsOf(time.toLowerCase());
    if (seconds === undefined) return { kind: "mistake", mistake: "needsTime" };
    return send({ type, name, seconds, reason, shorten: false });
  });
}

/** Anybody can type these. The channel checks the role. */
const STAFF_COMMANDS: [string, Command][] = [
  ["mute", sanction("mute")],
  ["ban", sanction("ban")],
  ["unmute", withName((name) => send({ type: "lift", sanction: "mute", name }))],
  ["unban", withName((name) => send({ type: "lift", sanction: "ban", name }))],
  ["kick", withName((name, reason) => send({ type: "kick", name, reason }))],
  ["rename", withName((name, newName) => send({ type: "rename", name, newName }))],
  ["announce", (text) => send({ type: "announce", text })],
  ["goto", withName((name) => send({ type: "goTo", name }))],
  ["unseen", () => send({ type: "setUnseen", on: true })],
  ["seen", () => send({ type: "setUnseen", on: false })],
];

const COMMANDS = new Map<string, Command>([
  ...STAFF_COMMANDS,
  ...SPOKEN_SCOPES.flatMap((scope) =>
    [SCOPE_COMMANDS[scope], scope].map((name): [string, Command] => [
      name,
      (text) => ({ kind: "speak", audience: { scope, to: "" }, text }),
    ])
  ),
  ["w", withName((to, text) => ({ kind: "speak", audience: { scope: "whisper", to }, text }))],
  // The composer takes `/r` out of the line as it is typed, if there is somebody to reply to.
  ["r", () => ({ kind: "mistake", mistake: "noWhisper" })],
  ["invite", withName((name) => send({ type: "inviteTo", kind: "party", name }))],
  ["trade", withName((name) => send({ type: "requestTrade", name }))],
  ["ginvite", withName((name) => send({ type: "inviteTo", kind: "guild", name }))],
  ["friend", withName((name) => send({ type: "inviteTo", kind: "friend", name }))],
  ["unfriend", withName((name) => send({ type: "unfriend", name }))],
  ["leave", () => send({ type: "leaveGroup", kind: "party" })],
  ["ignore", withName((name) => send({ type: "ignore", name, on: true }))],
  ["unignore", withName((name) => send({ type: "ignore", name, on: false }))],
  ["report", withName((name, reason) => send({ type: "report", name, reason }))],
  ...EMOTES.map((emote): [string, Command] => [emote, () => send({ type: "emote", emote })]),
  ["who", () => ({ kind: "open", window: "people" })],
  ["help", () => ({ kind: "open", window: "help" })],
]);

export function interpret(line: string, audience: Audience): Intent {
  const text = line.trim();
  if (!text.startsWith("/")) return { kind: "speak", audience, text };
  const [name, rest] = splitWord(text.slice(1));
  return COMMANDS.get(name.toLowerCase())?.(rest) ?? { kind: "mistake", mistake: "unknown" };
}

/** The line that says `text` to this audience, whichever is chosen when it is submitted. */
export function addressed({ scope, to }: Audience, text: string): string {
  return `/${scope === "whisper" ? `w ${to}` : SCOPE_COMMANDS[scope]} ${text}`;
}
