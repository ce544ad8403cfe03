/** Chat, whispers, ignore lists, reports and who is online. */

export { createSocial } from "./social.ts";
export type * from "./types.ts";
