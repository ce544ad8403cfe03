import assert from "node:assert/strict";
import { interpret } from "./commands.ts";

const PARTY = { scope: "party", to: "" } as const;

Deno.test("plain text goes to the audience of the moment", () => {
  assert.deepEqual(interpret(" a/b ", PARTY), { kind: "speak", audience: PARTY, text: "a/b" });
});

Deno.test("a whisper takes a name in any script, and keeps the rest as typed", () => {
  const whisper = { kind: "speak", audience: { scope: "whisper", to: "海海" }, text: "oi  /p" };
  assert.deepEqual(interpret("/W  海海 oi  /p", PARTY), whisper);
});

Deno.test("a report carries its reason", () => {
  assert.deepEqual(interpret("/report Ana rude words", PARTY), {
    kind: "send",
    request: { type: "report", name: "Ana", reason: "rude words" },
  });
});

Deno.test("a mistyped command is never said aloud", () => {
  const mistakes = {
    "/ww Ana a secret": "unknown",
    "/": "unknown",
    "/constructor": "unknown",
    "/w": "needsName",
    "/invite ": "needsName",
    "/r a secret": "noWhisper",
  };
  for (const [line, mistake] of Object.entries(mistakes)) {
    assert.deepEqual(interpret(line, PARTY), { kind: "mistake", mistake });
  }
});
