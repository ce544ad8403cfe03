/** What a client sends: one message in each WebSocket message, as a tag byte and its fields. */

import { SLOTS } from "../content/mod.ts";
import { MalformedError, Reader, Writer } from "./bytes.ts";
import { CHAT_SCOPES } from "./codes.ts";
import {
  bool,
  code,
  Codec,
  coordinate,
  type MessageOf,
  text,
  u16,
  u32,
  u8,
  zone,
} from "./fields.ts";
import { EXPEDITION_REQUESTS } from "./expeditions.ts";
import { GOODS_REQUESTS, PIECE } from "./goods.ts";
import { PEOPLE_REQUESTS } from "./people.ts";
import { QUEST_REQUESTS } from "./quests.ts";
import { STAFF_REQUESTS } from "./staff.ts";

export const MAX_CLIENT_MESSAGE_BYTES = 1024;
/** In code points. */
export const MAX_CHAT_LENGTH = 200;
/** The one bit of an input frame's buttons. */
export const JUMP_BUTTON = 1;

/** A request with an id begins with this byte and the id, a u16. No message has this tag. */
const WITH_ID = 255;

export const CLIENT_MESSAGES = {
  /** First, and once. Its layout is the same in every version. */
  hello: [0, { version: u16, fingerprint: u32 }],
  /** `move` and `aim` are headings; `ack` is the last tick received. */
  input: [1, { seq: u16, move: u8, aim: u8, buttons: u8, ack: u16 }],
  moveTo: [2, { x: coordinate, z: coordinate }],
  ping: [3, { stamp: u16 }],
  /** Attacks an enemy, walks to a villager or drop, selects a friend. 0 selects nobody. */
  target: [4, { id: u16 }],
  /** 0 to 2, among the skills carried for the weapon in hand. */
  useSkill: [5, { index: u8 }],
  /** Walks to the node with this planting id, and gathers until it is spent. */
  gather: [6, { plant: u32 }],
  equip: [7, PIECE],
  unequip: [8, { slot: code(SLOTS) }],
  useItem: [9, { item: text }],
  discard: [10, { ...PIECE, count: u16 }],
  buy: [11, { item: text, count: u16 }],
  sell: [12, { ...PIECE, count: u16 }],
  craft: [13, { item: text }, "forged"],
  refine: [14, { ...PIECE, acceptRisk: bool }, "forged"],
  revive: [15, {}],
  recall: [16, {}],
  setPvp: [17, { on: bool }],
  ferry: [18, { zone }],
  /** This and the next two are `inviteTo`, `answer` and `leaveGroup` for a party. */
  invite: [19, { name: text }],
  answerInvite: [20, { accept: bool }],
  leaveParty: [21, {}],
  /** `to` is a name for a whisper, and otherwise empty. */
  say: [22, { scope: code(CHAT_SCOPES), to: text, text }],
  ignore: [23, { name: text, on: bool }],
  report: [24, { name: text, reason: text }],
  askWho: [25, {}, "who"],
  /** Asks to be saved and disconnected, in order to join another channel. Refused in a fight. */
  depart: [26, {}],
  ...PEOPLE_REQUESTS,
  ...STAFF_REQUESTS,
  ...GOODS_REQUESTS,
  ...QUEST_REQUESTS,
  /** Puts a skill in a slot of its weapon's bar. */
  carrySkill: [73, { key: text, index: u8 }],
  ...EXPEDITION_REQUESTS,
  setLook: [79, { look: u16 }],
} as const;

export type ClientMessage = MessageOf<typeof CLIENT_MESSAGES> & {
  /** The sender's choice. It gets exactly one `done` or `refused` with this id. */
  readonly requestId?: number;
};
export type ClientMessageOf<Type extends ClientMessage["type"]> = Extract<
  ClientMessage,
  { type: Type }
>;

const CODEC = new Codec(CLIENT_MESSAGES);
const writer = new Writer();

export function encodeClientMessage(message: ClientMessage): Uint8Array<ArrayBuffer> {
  writer.length = 0;
  if (message.requestId !== undefined) {
    writer.u8(WITH_ID);
    writer.u16(message.requestId);
  }
  writer.u8(CODEC.tagOf(message));
  CODEC.write(writer, message);
  return writer.bytes.slice(0, writer.length);
}

/** Throws `MalformedError` for anything but exactly one known message. */
export function decodeClientMessage(bytes: Uint8Array): ClientMessage {
  if (bytes.length > MAX_CLIENT_MESSAGE_BYTES) {
    throw new MalformedError(`the message is over ${MAX_CLIENT_MESSAGE_BYTES} bytes`);
  }
  const reader = new Reader(bytes);
  const tag = reader.u8();
  const message = tag === WITH_ID
    ? { requestId: reader.u16(), ...CODEC.read(reader.u8(), reader) }
    : CODEC.read(tag, reader);
  if (reader.remaining > 0) throw new MalformedError(`bytes follow the ${message.type} message`);
  return message;
}
