/** How the result of a request reaches its sender. */

import {
  CLIENT_MESSAGES,
  type ClientMessage,
  NOTICE_CODES,
  type NoticeCode,
  type ServerMessage,
} from "../shared/protocol/mod.ts";

/**
 * What a handler returns: a notice to refuse, any other message as its reply, or nothing. A handler
 * that makes an operation returns nothing, and gives its reply as the operation's `outcome`.
 */
export type Result = ServerMessage | void;

/** The messages that give a result to the request's sender, in order. */
export function answerTo({ type, requestId }: ClientMessage, result: Result): ServerMessage[] {
  const messages = result ? [result] : [];
  if (requestId === undefined) return messages.map((message) => withStandIn(type, message));
  if (result?.type === "notice") return [{ ...result, type: "refused", requestId }];
  return [...messages, { type: "done", requestId }];
}

/** The last message and the last code that the first release knows. */
const FIRST_RELEASE = { tag: CLIENT_MESSAGES.depart[0], code: NOTICE_CODES.indexOf("unstuck") };
const STAND_INS: Partial<Record<NoticeCode, NoticeCode>> = {
  offline: "noSuchPlayer",
  tooManyInvitations: "tooFast",
  realmUnavailable: "savingDelayed",
};

/** A client of the first release skips a code that it doesn't know, and so would hear nothing. */
function withStandIn(requestType: ClientMessage["type"], message: ServerMessage): ServerMessage {
  const needsOne = message.type === "notice" &&
    CLIENT_MESSAGES[requestType][0] <= FIRST_RELEASE.tag &&
    NOTICE_CODES.indexOf(message.code) > FIRST_RELEASE.code;
  return needsOne ? { ...message, code: STAND_INS[message.code] ?? "cannotUse" } : message;
}
