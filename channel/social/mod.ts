/** What goes on between players outside the simulation: chat, friends, parties and guilds. */

export type { Peer } from "./member.ts";
export type { SocialOptions } from "./room.ts";
export { createSocial, type Social, type SocialMessage } from "./social.ts";
