import assert from "node:assert/strict";
import fc from "fast-check";
import { BINDABLES, commandOf, DEFAULT_BINDINGS, rebind } from "./input/bindings.ts";
import { Settings } from "./settings.ts";

function storeOf(stored: string | null) {
  return { getItem: () => stored, setItem: (_: string, value: string) => void (stored = value) };
}

const open = (store: ReturnType<typeof storeOf>) => new Settings(() => store, () => false);
const DEFAULTS = open(storeOf(null)).current;

Deno.test("changes are there on the next visit, swapped keys too", () => {
  const store = storeOf(null);
  const keys = rebind(rebind(DEFAULT_BINDINGS, "forward", "KeyS"), "bag", "KeyW");
  open(store).change({ quality: "low", night: "soft", volume: 0, keys });
  assert.deepEqual(open(store).current, {
    ...DEFAULTS,
    quality: "low",
    night: "soft",
    volume: 0,
    keys,
  });
});

Deno.test("a window's own key can be rebound, and is kept", () => {
  const store = storeOf(null);
  const open = () => new Settings(() => store, () => false, { ...DEFAULT_BINDINGS, diary: "KeyJ" });
  assert.equal(commandOf(open().current.keys, "KeyJ"), "diary");
  open().change({ keys: rebind(open().current.keys, "diary", "KeyB") });
  const { keys } = open().current;
  assert.deepEqual([commandOf(keys, "KeyB"), commandOf(keys, "KeyJ")], ["diary", "bag"]);
});

Deno.test("damaged storage costs only what is damaged", () => {
  for (const stored of ["", "{", "null", "7", "[]", '{"keys":null}']) {
    assert.deepEqual(open(storeOf(stored)).current, DEFAULTS);
  }
  const partly =
    '{"quality":"ultra","night":1,"volume":9,"muted":true,"keys":{"jump":"Escape","bag":"KeyI"}}';
  assert.deepEqual(open(storeOf(partly)).current, {
    ...DEFAULTS,
    muted: true,
    keys: { ...DEFAULT_BINDINGS, bag: "KeyI" },
  });
});

Deno.test("whatever keys are stored, each command ends with one of its own", () => {
  const code = fc.oneof(
    fc.constantFrom(...Object.values(DEFAULT_BINDINGS), "KeyI"),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...BINDABLES), code), (keys) => {
      const revived = open(storeOf(JSON.stringify({ keys }))).current.keys;
      assert.equal(new Set(Object.values(revived)).size, BINDABLES.length);
    }),
    { seed: 1 },
  );
});

Deno.test("where storage is forbidden, a change still holds", () => {
  const settings = new Settings(() => {
    throw new DOMException("denied", "SecurityError");
  }, () => true);
  assert.equal(settings.reducedMotion, true);
  settings.change({ motion: "full" });
  assert.equal(settings.reducedMotion, false);
});
