/** The embedded database's gate. An input is all that one client sends, in pieces of any size. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Random } from "../../../channel/sim/random.ts";
import { type Answer, Backend } from "../../../platform/embedded/backend.ts";
import { filesOf } from "../../../platform/embedded/folder.ts";
import { GATE_LIMITS } from "../../../platform/embedded/gate.ts";
import { ClientConnection } from "../../../platform/embedded/connection.ts";
import { Lock } from "../../../platform/embedded/lock.ts";
import { encode, OpeningCode, split, typeOf } from "../../../platform/embedded/wire.ts";
import { createDataFolder } from "../../../tests/support/embedded.ts";
import type { Decoder } from "../target.ts";

const PASSWORD = "only-for-fuzzing";
const SIGN_IN = Buffer.concat([encode("", 3 << 16, "user", "postgres", ""), encode("p", PASSWORD)]);

const i16 = (...values: number[]): Uint8Array => Uint8Array.from(values.flatMap((v) => [0, v]));

const CONVERSATIONS = [
  [encode("Q", "select 1, 'á'; select * from notes")],
  [encode("Q", "begin"), encode("Q", "insert into notes values (1)"), encode("Q", "rollback")],
  [
    encode("P", "", "select $1::int + 1", i16(1), 23),
    encode("D", Buffer.from("S"), ""),
    encode("B", "", "", i16(1, 0, 1), 2, Buffer.from("41"), i16(1, 0)),
    encode("E", "", 0),
    encode("S"),
  ],
  [
    encode("P", "named", "select * from notes", i16(0)),
    encode("B", "portal", "named", i16(0, 0, 0)),
    encode("D", Buffer.from("P"), "portal"),
    encode("E", "portal", 1),
    encode("H"),
    encode("C", Buffer.from("S"), "named"),
    encode("S"),
    encode("X"),
  ],
].map((messages) => Buffer.concat(messages));

/** Plays a client to its end, and gives what it was sent. */
async function converse(backend: Backend, sent: Uint8Array, random?: Random): Promise<Buffer> {
  const answers: Buffer[] = [];
  let isClosed = false;
  const connection = {
    read(into: Uint8Array): Promise<number | null> {
      const count = Math.min(into.length, sent.length, random?.between(1, 4000) ?? Infinity);
      into.set(sent.subarray(0, count));
      sent = sent.subarray(count);
      return Promise.resolve(count || null);
    },
    write(bytes: Uint8Array): Promise<number> {
      answers.push(Buffer.from(bytes));
      return Promise.resolve(bytes.length);
    },
    [Symbol.dispose]: () => isClosed = true,
  };
  const lock = new Lock();
  const context = { backend, lock, password: PASSWORD, limits: GATE_LIMITS };
  await new ClientConnection(connection as unknown as Deno.Conn, context).serve();
  assert.ok(isClosed, "the connection was left open");
  const next = lock.acquire();
  assert.equal(lock.waiting, 0, "the lock was not released");
  await next;
  return Buffer.concat(answers);
}

/** The gate alone, from the first byte. Nothing may reach the backend without the password. */
export function openGateWire(): Decoder {
  let reached = false;
  const run = (message: Uint8Array): Promise<Answer> => {
    reached = true;
    return Promise.resolve({ messages: [], idle: "QS".includes(typeOf(message)) });
  };
  const backend = { settings: [], run, reset: () => Promise.resolve() } as unknown as Backend;
  const openings = [[], [encode("", OpeningCode.gss), encode("", OpeningCode.ssl)]];
  return {
    samples: openings.flatMap((asks) =>
      CONVERSATIONS.map((messages) => Buffer.concat([...asks, SIGN_IN, messages]))
    ),
    async feed(input, random): Promise<boolean> {
      reached = false;
      await converse(backend, input, random);
      assert.ok(!reached || Buffer.from(input).includes(PASSWORD), "let in without the password");
      return reached;
    },
  };
}

/** With the real database behind it, which must serve the next client whatever this one did. */
export async function openGate(): Promise<Decoder> {
  const folder = await createDataFolder();
  const backend = await Backend.open(filesOf(folder.path));
  await backend.execute("create table notes (id int)");
  const typesOf = async (sent: Uint8Array, random?: Random): Promise<string> =>
    [...split(await converse(backend, Buffer.concat([SIGN_IN, sent]), random))].map(typeOf).join(
      "",
    );
  return {
    samples: CONVERSATIONS,
    async feed(input, random): Promise<boolean> {
      const answers = await typesOf(input, random);
      assert.match(await typesOf(encode("Q", "select 1")), /ZTDCZ$/, "the next client suffers");
      return answers.includes("C") && !answers.includes("E");
    },
    async [Symbol.asyncDispose](): Promise<void> {
      await backend.close().finally(folder[Symbol.asyncDispose]);
    },
  };
}
