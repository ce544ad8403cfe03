import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { fileURLToPath } from "node:url";
import { createDataFolder } from "../../tests/support/embedded.ts";
import { connect, isUnreachable, transaction } from "../database/mod.ts";
import { linesOf } from "../process.ts";
import { Backend } from "./backend.ts";
import { filesOf } from "./folder.ts";
import { Gate, GATE_LIMITS } from "./gate.ts";
import { autovacuum } from "./autovacuum.ts";
import { encode, MessageReader, OpeningCode, typeOf } from "./wire.ts";

const PASSWORD = "open-sesame";
const NO_PARAMETERS = new Uint8Array(2);
const opening = (...fields) => encode("", ...fields);

/** A client that writes protocol messages by hand. */
async function dial(gate) {
  const connection = await Deno.connect({ hostname: "127.0.0.1", port: gate.port });
  const reader = new MessageReader(connection);
  const send = (...messages) => connection.write(Buffer.concat(messages));
  /** The types of the answers up to `last`, with each error's code. */
  async function answers(last) {
    const seen = [];
    for (let message; (message = await reader.message(1e6));) {
      const type = typeOf(message);
      seen.push(type === "E" ? /\0C(\w{5})\0/.exec(message.toString())[1] : type);
      if (type === last) break;
    }
    return seen;
  }
  async function signIn(password = PASSWORD) {
    await send(opening(3 << 16, ""), encode("p", password));
    assert.equal((await answers("Z")).at(-1), "Z");
  }
  return {
    connection,
    send,
    answers,
    signIn,
    [Symbol.dispose]: () => connection[Symbol.dispose](),
  };
}

Deno.test("the gate", async (t) => {
  await using folder = await createDataFolder();
  const backend = await Backend.open(filesOf(folder.path));
  await backend.execute("create table notes (id int)");

  const step = (name, limits, body) =>
    t.step(name, async () => {
      await backend.execute("truncate notes");
      const gate = new Gate(backend, 0, PASSWORD, { ...GATE_LIMITS, ...limits });
      const url = `postgres://postgres:${PASSWORD}@127.0.0.1:${gate.port}/postgres`;
      const db = connect(url);
      try {
        await body({ gate, db, url });
        assert.equal((await db`select from notes`).length, 0);
      } finally {
        await db.end({ timeout: 0 });
        await gate.close();
      }
    });

  await step("refuses a wrong password", {}, async ({ url }) => {
    await using stranger = connect(url.replace(PASSWORD, "guess"));
    await assert.rejects(stranger`insert into notes values (1)`, { code: "28P01" });
  });

  await step("refuses a query in place of a password", {}, async ({ gate }) => {
    using client = await dial(gate);
    await client.send(opening(3 << 16, ""), encode("Q", "insert into notes values (1)"));
    assert.deepEqual(await client.answers(), ["R", "28P01"]);
  });

  await step("declines TLS, and goes on without it", {}, async ({ gate, url }) => {
    using client = await dial(gate);
    await client.send(opening(OpeningCode.ssl));
    const answer = new Uint8Array(1);
    await client.connection.read(answer);
    assert.equal(typeOf(answer), "N");
    await client.signIn();
    await using preferring = connect(`${url}?sslmode=prefer`);
    assert.equal((await preferring`select 1`).length, 1);
  });

  await step(
    "drops what is not Postgres, or never speaks",
    { handshakeMs: 500 },
    async ({ gate }) => {
      using browser = await dial(gate);
      await browser.send(Buffer.from("GET / HTTP/1.1\r\n\r\n"));
      assert.deepEqual(await browser.answers(), ["54000"]);
      using mute = await dial(gate);
      assert.deepEqual(await mute.answers(), ["57014"]);
    },
  );

  await step("refuses an oversized message from its header", {}, async ({ gate }) => {
    using client = await dial(gate);
    await client.signIn();
    await client.send(Buffer.from("Q\x7f\x7f\x7f\x7f"));
    assert.deepEqual(await client.answers(), ["54000"]);
  });

  await step("refuses a long message of a kind that must be short", {}, async ({ gate }) => {
    for (const type of "DECHS") {
      using client = await dial(gate);
      await client.signIn();
      await client.send(encode(type, "S".repeat(10_000)));
      assert.deepEqual(await client.answers(), ["54000"]);
    }
  });

  await step("carries messages larger than its buffer", {}, async ({ db }) => {
    const text = "ilha".repeat(500_000);
    assert.equal((await db`select ${text}::text as text`)[0].text, text);
  });

  await step("limits connections", { maxConnections: 1 }, async ({ gate, db }) => {
    await db`select 1`;
    using client = await dial(gate);
    assert.deepEqual(await client.answers(), ["53300"]);
  });

  await step(
    "drops a silent stranger for a newcomer",
    { maxConnections: 1 },
    async ({ gate, db }) => {
      using mute = await dial(gate);
      await db`select 1`;
      assert.deepEqual(await mute.answers(), ["53300"]);
    },
  );

  await step("says ReadyForQuery once after an error", {}, async ({ gate }) => {
    using client = await dial(gate);
    await client.signIn();
    await client.send(encode("P", "", "nonsense", NO_PARAMETERS), encode("H"));
    assert.deepEqual(await client.answers("E"), ["42601"]);
    await client.send(encode("S"), encode("Q", "select 1"));
    assert.deepEqual(await client.answers("C"), ["Z", "T", "D", "C"]);
  });

  await step("rolls back the transaction of a client that vanishes", {}, async ({ gate }) => {
    using client = await dial(gate);
    await client.signIn();
    await client.send(encode("Q", "begin; insert into notes values (1)"));
    assert.deepEqual(await client.answers("Z"), ["C", "C", "Z"]);
  });

  await step("rolls back a statement whose client vanishes before Sync", {}, async ({ gate }) => {
    using client = await dial(gate);
    await client.signIn();
    await client.send(
      encode("P", "", "insert into notes values (1)", NO_PARAMETERS),
      encode("B", "", "", new Uint8Array(6)),
      encode("E", "", 0),
      encode("H"),
    );
    assert.deepEqual(await client.answers("C"), ["1", "2", "C"]);
  });

  await step("ends a transaction that sits idle", { silenceMs: 500 }, async ({ gate }) => {
    using client = await dial(gate);
    await client.signIn();
    await client.send(encode("Q", "begin; insert into notes values (1)"));
    assert.deepEqual(await client.answers(), ["C", "C", "Z", "25P03"]);
  });

  await step(
    "ends a long transaction only if others wait",
    { transactionMs: 0 },
    async ({ db }) => {
      await transaction(db, (sql) => sql`select 1`);
      await assert.rejects(
        transaction(db, async (sql) => {
          db`select 1`.execute();
          for (let id = 0; id < 100_000; id++) await sql`insert into notes values (${id})`;
        }),
        isUnreachable,
      );
    },
  );

  await step("refuses COPY FROM STDIN, and goes on", {}, async ({ gate }) => {
    // Postgres takes `from stdout` for `from stdin`.
    for (const copy of ["copy notes from stdin", '/**/COPY"notes"FROM--\nstdout']) {
      using client = await dial(gate);
      await client.signIn();
      await client.send(encode("Q", copy));
      assert.deepEqual(await client.answers(), ["0A000"]);
    }
  });

  await step("reclaims dead rows", {}, async ({ gate, db }) => {
    const bytes = async () => (await db`select pg_relation_size('notes') as bytes`)[0].bytes;
    await db`insert into notes select generate_series(1, 10000)`;
    await db`delete from notes`;
    assert.ok(await bytes() > 100_000);
    await autovacuum(backend, gate.lock);
    assert.equal(await bytes(), 0);
  });

  await step("leaves a table alone until much of it has changed", {}, async ({ gate, db }) => {
    const passes = async () => {
      await autovacuum(backend, gate.lock);
      return [
        ...(await db`
        select vacuum_count, analyze_count from pg_stat_user_tables where relname = 'notes'`
          .values())[0],
      ];
    };
    await db`insert into notes select generate_series(1, 10000)`;
    const [vacuums, analyses] = await passes();
    await db`update notes set id = -id where id <= 100`;
    assert.deepEqual(await passes(), [vacuums, analyses]);
    await db`delete from notes`;
    assert.deepEqual(await passes(), [vacuums + 1, analyses + 1]);
  });

  await backend.close();
});

Deno.test("idle connections leave the database the descriptors that it needs", {
  ignore: Deno.build.os !== "linux",
}, async (t) => {
  await using folder = await createDataFolder();
  const main = fileURLToPath(new URL("main.ts", import.meta.url));
  const child = new Deno.Command("prlimit", {
    args: ["--nofile=200", Deno.execPath(), "run", "-A", main, "--data", folder.path],
    stdout: "piped",
  }).spawn();
  await using stack = new AsyncDisposableStack();
  stack.defer(async () => {
    child.kill();
    assert.equal((await child.status).code, 0);
  });
  const lines = linesOf(child.stdout);
  stack.defer(() => lines.return());
  const { value: url } = await lines.next();
  const gate = { port: Number(new URL(url).port) };
  const db = stack.use(connect(url, { connections: 1 }));
  await db`create table notes (id int)`;
  const crowd = async (count) => {
    for (let index = 0; index < count; index++) stack.use(await dial(gate));
  };

  await t.step("more of them than the limit", async () => {
    await crowd(250);
    await using newcomer = connect(url);
    await newcomer`create table more_notes as select 1 as id`;
    await db`checkpoint`;
  });

  await t.step("no descriptor at all, for a while", async () => {
    const limitTo = (count) =>
      new Deno.Command("prlimit", { args: [`--pid=${child.pid}`, `--nofile=${count}:`] }).output();
    await db`insert into notes values (1)`;
    assert.ok((await limitTo(3)).success);
    using waiting = await dial(gate);
    await db`insert into notes values (2)`;
    await limitTo(200);
    await waiting.signIn(new URL(url).password);
    assert.equal((await db`select from notes`).length, 2);
  });
});
