/** What chat keeps in the database: ignore lists, whispers between channels, and reports. */

export { type Ignored, readStanding, setIgnored } from "./ignores.ts";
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
export { collectPost, type Post, sendWhisper, type Whisper } from "./whispers.ts";
