/** What is stored between players: friends, parties, guilds, ignore lists and reports. */

export { collectPost, type Post, readStanding, sendWhisper, type Whisper } from "./deprecated.ts";
export { type Ignored, setIgnored } from "./ignores.ts";
export { findPerson, type Person, readWho, type Who } from "./people.ts";
export { type Profile, readProfiles } from "./profiles.ts";
export {
  type ChatLine,
  closeReport,
  fileReport,
  listReports,
  readReport,
  type Report,
  setReportLines,
} from "./reports.ts";
