import assert from "node:assert/strict";
import fc from "fast-check";
import {
  CLIENT_MESSAGES,
  decodeClientMessage,
  encodeClientMessage,
  MalformedError,
  packStep,
  quantise,
  readFrame,
  Section,
  SERVER_MESSAGES,
  subprotocolsFor,
  ticketIn,
  writeMessage,
  writeMeta,
  Writer,
  writeSection,
  writeState,
} from "./mod.ts";

function read(bytes) {
  const heard = [];
  const sink = Object.fromEntries(
    ["leave", "meta", "state", "step", "message"].map((
      kind,
    ) => [kind, (...args) => heard.push([kind, ...args])]),
  );
  return { tick: readFrame(Uint8Array.from(bytes), sink), heard };
}

function written(write) {
  const writer = new Writer(0);
  write(writer);
  return [...writer.view()];
}

const STATE = {
  id: 513,
  x: 8191,
  z: 7,
  vx: -40,
  vz: 40,
  hp: 300,
  flags: 5,
  heading: 64,
  action: 2,
};

Deno.test("a state is these 13 bytes, and a step these 4", () => {
  const state = written((to) => writeState(to, STATE));
  assert.deepEqual(state, [1, 2, 255, 31, 7, 0, 216, 40, 44, 1, 5, 64, 2]);
  assert.deepEqual(written((to) => to.u32(packStep(513, -1, 127))), [1, 2, 255, 127]);
  assert.deepEqual(read([9, 0, Section.States, 13, ...state]).heard, [["state", STATE]]);
});

Deno.test("a velocity saturates and never wraps", () => {
  const state = written((to) => writeState(to, { ...STATE, vx: 200, vz: -200 }));
  const [[, { vx, vz }]] = read([0, 0, Section.States, 13, ...state]).heard;
  assert.deepEqual([vx, vz], [127, -128]);
});

Deno.test("a quantised position stays in its own column", () => {
  fc.assert(
    fc.property(fc.double({ min: 0, max: 1023.999, noNaN: true }), (tiles) => {
      assert.equal(Math.floor(quantise(tiles) / 4), Math.floor(tiles * 2));
    }),
    { seed: 1 },
  );
});

Deno.test("a frame gives back its tick and its sections in order, with names in any script", () => {
  fc.assert(
    fc.property(fc.nat(65_535), fc.string({ unit: "grapheme", maxLength: 80 }), (tick, name) => {
      const meta = { id: 3, kind: 1, species: 0, faction: 2, level: 30, weapon: 20, refine: 10 };
      const chat = { type: "chat", scope: "nearby", source: 3, from: name, to: "", text: name };
      const frame = written((to) => {
        const metas = new Writer();
        writeMeta(metas, { ...meta, maxHp: 999, name });
        to.u16(tick);
        writeSection(to, Section.Metas, metas);
        writeMessage(to, chat);
      });
      const heard = [["meta", { ...meta, maxHp: 999, name }], ["message", chat]];
      assert.deepEqual(read(frame), { tick, heard });
    }),
    { seed: 2 },
  );
});

Deno.test("a client skips unknown sections, unknown codes and added fields", () => {
  const [mana] = SERVER_MESSAGES.mana;
  const [bye] = SERVER_MESSAGES.bye;
  const frame = [0, 0, ...[200, 2, 1, 2], ...[bye, 1, 250], ...[mana, 3, 7, 0, 99]];
  assert.deepEqual(read(frame).heard, [["message", { type: "mana", mana: 7 }]]);
});

Deno.test("every client message comes back as it was sent", () => {
  const samples = {
    ...{ item: "jade_bow", name: "Zoë", to: "", text: "olá 👋", reason: "spam" },
    ...{ slot: "helm", zone: "ice", scope: "party", x: 512.125, z: 0 },
    ...{ on: true, accept: false, acceptRisk: true },
    ...{ query: "an", kind: "guild", rank: "officer", tag: "ÁGUA", emote: "bow" },
    ...{ quest: "needs_salt", daily: true, key: "heartseeker" },
    ...{ shorten: true, sanction: "ban", newName: "Bia" },
    ...{
      note: "olá",
      side: "sell",
      bank: "guild",
      stacks: [{ item: "jade", refine: 0, count: 3 }],
    },
  };
  for (const [type, [, fields]] of Object.entries(CLIENT_MESSAGES)) {
    const values = Object.keys(fields).map((name, place) => [name, samples[name] ?? 200 + place]);
    const message = { type, ...Object.fromEntries(values) };
    for (const sent of [message, { ...message, requestId: 0 }, { ...message, requestId: 65_535 }]) {
      assert.deepEqual(decodeClientMessage(encodeClientMessage(sent)), sent);
    }
  }
  assert.deepEqual([...encodeClientMessage({ type: "revive", requestId: 7 })], [255, 7, 0, 15]);
});

Deno.test("a refusal with a later release's code still answers its request", () => {
  const [[, answer]] = read([0, 0, SERVER_MESSAGES.refused[0], 8, 7, 0, 250, 0, 0, 0, 0, 0]).heard;
  assert.deepEqual([answer.requestId, answer.code], [7, "cannotUse"]);
});

Deno.test("no two messages share a tag, and none takes an entity section's", () => {
  const tagsOf = (catalogue) => Object.values(catalogue).map(([tag]) => tag);
  const sections = Object.values(Section).filter(Number.isInteger);
  for (const tags of [tagsOf(CLIENT_MESSAGES), [...sections, ...tagsOf(SERVER_MESSAGES)]]) {
    assert.equal(new Set(tags).size, tags.length);
  }
});

Deno.test("each way to be malformed is named", () => {
  const cases = [
    [[], /ends early/],
    [[99], /unknown message 99/],
    [[1, 0, 0], /ends early/],
    [[255, 7, 0], /ends early/],
    [[255, 7, 0, 255, 8, 0, 15], /unknown message 255/],
    [[15, 0], /bytes follow the revive/],
    [[8, 9], /unknown code 9/],
    [[9, 2, 0xc3, 0x28], /not UTF-8/],
    [[9, 255, 255, 255, 255], /more than three bytes/],
    [new Array(1025).fill(9), /over 1024 bytes/],
  ];
  for (const [bytes, cause] of cases) {
    assert.throws(
      () => decodeClientMessage(Uint8Array.from(bytes)),
      (error) => error instanceof MalformedError && cause.test(error.message),
      String(cause),
    );
  }
});

Deno.test("whatever point is asked for, a point on the island arrives", () => {
  for (const x of [NaN, Infinity, -Infinity, -5, 1e12]) {
    const message = decodeClientMessage(encodeClientMessage({ type: "moveTo", x, z: 1 }));
    assert.ok(message.x >= 0 && message.x < 1024, `${x} became ${message.x}`);
  }
  assert.equal(decodeClientMessage(Uint8Array.of(2, 255, 255, 0, 0)).x, 1023.875);
});

Deno.test("a ticket is found among the subprotocols, and only beside ours", () => {
  assert.equal(ticketIn(subprotocolsFor("abc").join(", ")), "abc");
  assert.equal(ticketIn("ticket.abc"), undefined);
  assert.equal(ticketIn("ilha"), undefined);
});
