/** The game's wire, both ways. What decodes must also encode and decode to the same again. */

import assert from "node:assert/strict";
import { Game } from "../../../client/net/game.ts";
import {
  CLIENT_MESSAGES,
  decodeClientMessage,
  encodeClientMessage,
  MalformedError,
  readFrame,
  Section,
  SERVER_MESSAGES,
  type ServerMessage,
  STATE_BYTES,
  STEP_BYTES,
  writeMessage,
  Writer,
} from "../../../shared/protocol/mod.ts";
import { accepts, type Decoder } from "../target.ts";

export const isMalformed = (error: Error): boolean => error instanceof MalformedError;

const MAX_BODY_BYTES = 40;
const META_BYTES = 12;

/** A 1 is good for every field: as a number, a code, a length and a letter. */
function ones(count: number): number[] {
  return new Array(count).fill(1);
}

/** One of every message in the catalogue, bare and with an id. */
export function clientSamples(): Uint8Array[] {
  const bare = Object.values(CLIENT_MESSAGES).map(([tag]) =>
    Array.from({ length: MAX_BODY_BYTES }, (_, count) => Uint8Array.of(tag, ...ones(count)))
      .find((bytes) => accepts(isMalformed, () => decodeClientMessage(bytes)))!
  );
  const messages = bare.map(decodeClientMessage);
  return [...bare, ...messages.map((message) => encodeClientMessage({ ...message, requestId: 1 }))];
}

export function openClientMessage(): Decoder {
  return {
    samples: clientSamples(),
    feed: (input) =>
      accepts(isMalformed, () => {
        const message = decodeClientMessage(input);
        const again = accepts(isMalformed, () => {
          assert.deepEqual(decodeClientMessage(encodeClientMessage(message)), message);
        });
        assert.ok(again, "it does not decode once encoded");
        for (const value of Object.values(message)) assert.ok(!Number.isNaN(value));
      }),
  };
}

export function openServerFrame(): Decoder {
  const section = (tag: number, bytes: number): number[] => [tag, bytes, ...ones(bytes)];
  const entities = [
    ...section(Section.Leaves, 2),
    ...section(Section.Metas, META_BYTES),
    ...section(Section.States, STATE_BYTES),
    ...section(Section.Steps, STEP_BYTES),
  ];
  const samples = Object.values(SERVER_MESSAGES).flatMap(([tag]) => {
    const message = section(tag, MAX_BODY_BYTES);
    return [Uint8Array.of(0, 0, ...message), Uint8Array.of(0, 0, ...entities, ...message)];
  });
  return {
    samples,
    feed(input): boolean {
      const game = new Game(() => 0);
      const heard: ServerMessage[] = [];
      game.subscribe((event) => event.type !== "frame" && heard.push(event));
      if (!accepts(isMalformed, () => game.receive(input))) return false;
      for (const { x, z } of game.entities.values()) assert.ok(Number.isFinite(x + z));
      assert.deepEqual(throughTheWire(heard), heard);
      return true;
    },
  };
}

function throughTheWire(messages: ServerMessage[]): ServerMessage[] {
  const frame = new Writer();
  frame.u16(0);
  for (const message of messages) writeMessage(frame, message);
  const read: ServerMessage[] = [];
  const never = (): never => assert.fail("a message was read as an entity");
  const sink = { leave: never, meta: never, state: never, step: never };
  readFrame(frame.view(), { ...sink, message: (message) => read.push(message) });
  return read;
}
