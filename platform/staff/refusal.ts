import type { NoticeCode } from "../../shared/protocol/mod.ts";

/** Those that are not notices come from actions that the game doesn't have. */
export type RefusalCode =
  | NoticeCode
  | "noSuchReport"
  /** Barring would reach an address that many may share. */
  | "sharedAddress"
  | "nothingToBar"
  | "noSuchBar"
  | "noSuchInvite"
  /** The realm has as many bars, or invitations, as it may. */
  | "limitReached";

/** Nothing was changed. The game and the site word the code, and the admin command the message. */
export class StaffRefusal extends Error {
  /** `subject` is the name that the code comes with, if any. */
  constructor(readonly code: RefusalCode, message: string, readonly subject: string = "") {
    super(message);
  }
}
