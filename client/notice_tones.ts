import type { NoticeCode } from "../shared/protocol/mod.ts";

/**
 * How loudly the page tells a notice. News gets a line in the chat, a toast and a chime. A quiet
 * one gets only the line. A refusal gets a toast and a sound of its own.
 */
export type Tone = "news" | "quiet" | "refusal" | "hidden";

const TONES: Partial<Record<NoticeCode, Tone>> = {
  inviteSent: "news",
  inviteDeclined: "news",
  joinedParty: "news",
  leftParty: "news",
  leadsParty: "news",
  removedFromParty: "news",
  removedFromGuild: "news",
  friendAdded: "news",
  reported: "news",
  // `stepDone` tells the same, of every quest.
  goalDone: "hidden",
  bossAppeared: "news",
  bossDefeated: "news",
  maintenanceSoon: "news",
  unstuck: "news",
  renamed: "news",
  reportClosed: "news",
  unmuted: "news",
  giftReceived: "news",
  giftWaits: "news",
  tradeRequested: "news",
  tradeDeclined: "news",
  letterSent: "news",
  friendOnline: "quiet",
  joinedGuild: "quiet",
  leftGuild: "quiet",
  leadsGuild: "quiet",
  // The form that founds a guild shows these itself, and answers the last by paying the fee.
  badGuildName: "hidden",
  badGuildTag: "hidden",
  guildNameReserved: "hidden",
  guildNameTaken: "hidden",
  guildTagTaken: "hidden",
  noCharter: "hidden",
};

export function toneOf(code: NoticeCode): Tone {
  return TONES[code] ?? "refusal";
}
