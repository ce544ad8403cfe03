import assert from "node:assert/strict";
import { InputSender } from "./input_sender.ts";

const STILL = { move: 0, aim: 0, jump: false };

/** Polls every millisecond for a second, and gives the frames sent. */
function sent(sender, inputAt) {
  return Array.from({ length: 1000 }, (_, ms) => {
    sender.set({ ...STILL, ...inputAt(ms) });
    return sender.poll(ms, 7) ?? [];
  }).flat();
}

Deno.test("an unchanged input goes five times a second, a changing one about thirty", () => {
  const held = sent(new InputSender(), () => ({ move: 9 }));
  assert.deepEqual(held.map(({ seq, move, ack }) => [seq, move, ack]).at(-1), [5, 9, 7]);
  assert.equal(sent(new InputSender(), (ms) => ({ move: 1 + ms % 255 })).length, 34);
});

Deno.test("a tap shorter than a tick is sent, and so is its release", () => {
  const frames = sent(new InputSender(), (ms) => ({ jump: ms === 5 }));
  assert.deepEqual(frames.slice(0, 4).map(({ buttons }) => buttons), [0, 1, 0, 0]);
});

Deno.test("a changing aim adds no frame", () => {
  const frames = sent(new InputSender(), (ms) => ({ aim: 1 + ms % 255 }));
  assert.deepEqual(frames.map(({ aim }) => aim), [1, 201, 146, 91, 36]);
});
