import type { NoticeCode } from "../../shared/protocol/mod.ts";

/** Nothing was changed. The game and the site word the code, and the admin command the message. */
export class StaffRefusal extends Error {
  /** `subject` is the name that the code comes with, if any. */
  constructor(readonly code: NoticeCode, message: string, readonly subject: string = "") {
    super(message);
  }
}
