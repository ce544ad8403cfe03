/** Chat, whispers, ignore lists, reports and who is online. */

export type { Peer, SocialOptions } from "./room.ts";
export { createSocial, type Social, type SocialMessage } from "./social.ts";
