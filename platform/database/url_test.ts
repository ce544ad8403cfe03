import assert from "node:assert/strict";
import fc from "fast-check";
import { causeOf } from "../cause.ts";
import { connect } from "./mod.ts";
import { databaseFiles, parseDatabaseUrl } from "./url.ts";

/** What the driver would connect with. No connection is made. */
function settingsOf(url) {
  const { user, pass, host, port, path, database, ssl, connection } = connect(url).options;
  const { application_name: _, ...sent } = connection;
  return { user, pass, at: path || `${host}:${port}`, database, ssl, sent };
}

const USUAL = { user: "ana", pass: "pw", at: "db:5432", database: "ilha", ssl: "prefer", sent: {} };

Deno.test("a password may hold any character, encoded or as it is", () => {
  const awkward = ["a/b", "12/34", "/", "a@b", "a#b", "a?b", "5?x", "100%", "a%zz", "a:b", "a b"];
  for (const pass of [...awkward, "a@b/c", "a&b=c+d", "[a]", "a,b", "a\\b", "açaí", "@/#?%:"]) {
    for (const written of [pass, encodeURIComponent(pass)]) {
      assert.deepEqual(settingsOf(`postgres://ana:${written}@db/ilha`), { ...USUAL, pass });
    }
  }
});

Deno.test("no password is misread, and no error shows it", () => {
  const pieces = fc.constantFrom(..."/?#@:=&,[] ", "xq", "77");
  const ends = fc.constantFrom("db/ilha", "db:5432/ilha?sslmode=prefer", "db/ilha?user=ana");
  fc.assert(
    fc.property(fc.string({ unit: pieces, minLength: 1 }), ends, (pass, end) => {
      let settings;
      try {
        settings = settingsOf(`postgres://ana:${pass}@${end}`);
      } catch (error) {
        assert.match(error.message, /may or may not end its password/);
        return assert.doesNotMatch(error.message, /xq|77/);
      }
      assert.deepEqual(settings, { ...USUAL, pass });
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("URLs as hosts and other clients write them", () => {
  const socket = (at) => ({ at, ssl: false });
  const cases = {
    ' "postgresql://ana:pw@db:5432/ilha"\r\n': {},
    "postgres://ana:pw@db/ilha?pgbouncer=true&connection_limit=1&schema=public": {},
    "postgres://ana:pw@db/ilha?sslmode=require&supa=base-pooler.x": { ssl: "require" },
    "postgres://ana:pw@db/ilha?sslmode=no-verify": { ssl: "require" },
    "postgres://ana:pw@db/ilha?sslmode=disable&gssencmode=disable&keepalives=1": { ssl: false },
    "postgres://ana:pw@db/ilha?sslrootcert=system": { ssl: "verify-full" },
    "postgres://ana:pw@db/ilha?client_encoding=latin1": {},
    "postgres://ana:pw@db/ilha?schema=game": { sent: { search_path: "game" } },
    "postgres://ana:pw@db/ilha?options=endpoint%3De-1": { sent: { options: "endpoint=e-1" } },
    "postgres://ana@server:pw@db/ilha": { user: "ana@server" },
    "postgres://db/ilha?user=ana@server&password=pw": { user: "ana@server" },
    "postgres://ana:pw@db/il%40ha": { database: "il@ha" },
    "postgres://ana:pw@[::1]:6432/ilha": { at: "::1:6432" },
    "postgres://ana:pw@a:1,b:2/ilha": { at: "a,b:1,2" },
    "postgres://ana:pw@/ilha?host=/run/postgresql": socket("/run/postgresql/.s.PGSQL.5432"),
    "postgres://ana:pw@%2Ftmp:6000/ilha?sslmode=require": socket("/tmp/.s.PGSQL.6000"),
    "postgres://ana:pw@localhost:6000/ilha?host=/tmp/": socket("/tmp/.s.PGSQL.6000"),
    "postgres://ana:pw@/ilha?host=/sql/a:b:c&port=1": socket("/sql/a:b:c/.s.PGSQL.1"),
  };
  for (const [url, differences] of Object.entries(cases)) {
    assert.deepEqual(settingsOf(url), { ...USUAL, ...differences }, url);
  }
});

Deno.test("a URL that can't be read is refused, and not shown", () => {
  const cases = {
    "mysql://ana:hunter2@db/ilha": /must look like/,
    "postgres://ana:hunter2/ilha": /must look like/,
    "postgres://ana:hunter2@db:port/ilha": /must look like/,
    "postgres://ana:hunter2@db:99999/ilha": /port above 65535/,
    "postgres://ana:hunter2@db/il@ha": /write @ as %40/,
    "postgres://ana:2?hunter=2@db/ilha": /write @ as %40/,
  };
  for (const [url, cause] of Object.entries(cases)) {
    assert.throws(
      () => parseDatabaseUrl(url, () => undefined),
      ({ message }) => cause.test(message) && !message.includes("hunter"),
      url,
    );
  }
});

Deno.test("a message that repeats a URL leaves out its password", () => {
  const message = "unknown option '--url=postgres://ana:hun/t@er2@db/ilha'";
  assert.equal(causeOf(new Error(message)), "unknown option '--url=postgres://ana:***@db/ilha'");
});

Deno.test("only the files that the settings name are needed", () => {
  const filesOf = (variables) => databaseFiles((name) => variables[name]);
  const none = { read: [], write: [] };
  assert.deepEqual(filesOf({}), none);
  assert.deepEqual(filesOf({ DATABASE_URL: "postgres://db/ilha?sslrootcert=system" }), none);
  assert.deepEqual(
    filesOf({ DATABASE_URL: "postgres://db/i?sslrootcert=/a@b/ca&sslkey=k", PGPASSFILE: "/p" }),
    { read: ["/a@b/ca", "k", "/p"], write: [] },
  );
  assert.deepEqual(
    filesOf({ DATABASE_URL: "postgres:///ilha", PGHOST: "/run", PGPORT: "1" }),
    { read: ["/run/.s.PGSQL.1"], write: ["/run/.s.PGSQL.1"] },
  );
});
