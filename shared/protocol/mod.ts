/** The wire between a client and a channel. docs/protocol.md describes it byte by byte. */

export { MalformedError, Writer } from "./bytes.ts";
export * from "./client_messages.ts";
export * from "./codes.ts";
export * from "./entities.ts";
export { POSITION_SCALE, quantise, standIn } from "./fields.ts";
export * from "./frame.ts";
export * from "./handshake.ts";
export { type Emote, EMOTES } from "./people.ts";
export * from "./server_messages.ts";
