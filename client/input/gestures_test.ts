import assert from "node:assert/strict";
import { Gestures } from "./gestures.ts";

function setUp() {
  const heard: unknown[][] = [];
  const note = (name: string) => (...values: unknown[]) => void heard.push([name, ...values]);
  return {
    heard,
    gestures: new Gestures({ tap: note("tap"), drag: note("drag"), pinch: note("pinch") }),
  };
}

const finger = (pointerId: number, clientX: number) => ({
  pointerId,
  pointerType: "touch",
  button: 0,
  clientX,
  clientY: 0,
});

Deno.test("an unsteady finger still taps", () => {
  const { heard, gestures } = setUp();
  gestures.down(finger(1, 100));
  gestures.move(finger(1, 108));
  gestures.up(finger(1, 108));
  assert.deepEqual(heard, [["tap", 108, 0, true]]);
});

Deno.test("a drag that ends where it began is no tap", () => {
  const { heard, gestures } = setUp();
  gestures.down(finger(1, 100));
  gestures.move(finger(1, 150));
  gestures.move(finger(1, 100));
  gestures.up(finger(1, 100));
  assert.deepEqual(heard, [["drag", 50, 0], ["drag", -50, 0]]);
});

Deno.test("two fingers pinch, and neither taps", () => {
  const { heard, gestures } = setUp();
  gestures.down(finger(1, 100));
  gestures.down(finger(2, 150));
  gestures.move(finger(2, 200));
  gestures.up(finger(2, 200));
  gestures.up(finger(1, 100));
  assert.deepEqual(heard, [["pinch", 2]]);
});

Deno.test("a press that began on a window, or with the right button, is no tap", () => {
  const { heard, gestures } = setUp();
  gestures.up(finger(1, 100));
  const right = { ...finger(2, 100), pointerType: "mouse", button: 2 };
  gestures.down(right);
  gestures.up(right);
  assert.deepEqual(heard, []);
});
