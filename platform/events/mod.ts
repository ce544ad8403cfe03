/**
 * Realm events: how anything reaches a player on another channel. An event is addressed to
 * characters and never to a channel, so it follows a player who moves.
 */

export { type Cursor, exchangeEvents, readRecentEvents } from "./exchange.ts";
export { leaveNotice, type News, publishingNews } from "./notices.ts";
export { sweepEvents } from "./sweep.ts";
export type { Draft, Line, Misaddress, RealmEvent, Voyage } from "./types.ts";
