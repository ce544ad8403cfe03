/** What chat keeps in the database: ignore lists, whispers between channels, and reports. */

export { type Ignored, readChatSettings, setIgnored } from "./ignores.ts";
export { findPerson, type Person, readWho, type Who } from "./people.ts";
export {
  type ChatLine,
  closeReport,
  fileReport,
  listReports,
  readReport,
  type Report,
  setReportLines,
} from "./reports.ts";
export { pollWhispers, sendWhisper, type Whisper, type WhisperPoll } from "./whispers.ts";
/** @deprecated Use `readChatSettings`. */
export { readChatSettings as readStanding } from "./ignores.ts";
/** @deprecated Use `pollWhispers` and `WhisperPoll`. */
export { pollWhispers as collectPost, type WhisperPoll as Post } from "./whispers.ts";
