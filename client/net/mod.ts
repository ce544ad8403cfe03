/** A game client without a DOM, for the browser, bots and tests alike. */

export { type ClientOptions, GameClient, type Status } from "./client.ts";
export { type Entity, Game, type GameEvent, type Span } from "./game.ts";
export type { Input } from "./input_sender.ts";
export type { Answer, ReplyTo, Request } from "./requests.ts";
export { siteTickets, type TicketAnswer, type TicketSource } from "./tickets.ts";
