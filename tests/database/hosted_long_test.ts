/** A Postgres that admits only TLS and its Unix socket, reached by every way of running Ilha. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { connect, openDatabase } from "../../platform/database/mod.ts";
import { BUNDLES_DIRECTORY } from "../../tools/bundle/mod.ts";
import { ROOT } from "../../tools/check/sources.ts";
import { launcherScript } from "../../tools/package/launcher.ts";
import { Admin } from "../admin/cli.ts";
import { allPlaying, gather } from "../realm/crowd.ts";
import { bundle, output, run, Running, task } from "../ship/commands.ts";
import { freePorts } from "../support/ports.ts";
import { findPostgres, requirePostgres } from "../support/postgres.ts";
import { findProgram } from "../support/programs.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";

const PASSWORD = "12/hunter@2#?%:&";
const AUTHORITY = "my authority.crt";

/** Gives the server a certificate for `localhost`, and the user `owner` with a database. */
async function secure({ url, folder }) {
  const newKey = ["req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"];
  const issue = (...args) => output(["openssl", ...newKey, ...args], { cwd: folder });
  await issue("-subj", "/CN=other", "-keyout", "other.key", "-out", "other.crt");
  await issue("-subj", "/CN=authority", "-keyout", "authority.key", "-out", AUTHORITY);
  await issue(
    ...["-subj", "/CN=localhost", "-keyout", "data/server.key", "-out", "data/server.crt"],
    ...["-CA", AUTHORITY, "-CAkey", "authority.key", "-addext", "subjectAltName=DNS:localhost"],
    ...["-addext", "basicConstraints=CA:FALSE"],
  );
  const { uid, gid } = await Deno.stat(folder);
  for (const name of ["server.key", "server.crt"]) {
    await Deno.chown(join(folder, "data", name), uid, gid);
  }
  await Deno.writeTextFile(
    join(folder, "data", "pg_hba.conf"),
    "local all all scram-sha-256\nhostssl all all 127.0.0.1/32 scram-sha-256\n",
  );
  await using database = connect(url, { connections: 1 });
  await database.unsafe(`create role owner login password '${PASSWORD}'`);
  await database`create database realm owner owner`;
  await database`alter system set ssl = on`;
  await database`select pg_reload_conf()`;
}

Deno.test("a Postgres with TLS and a socket", {
  ignore: !findPostgres() || !findProgram("openssl") || Deno.build.os === "windows",
}, async (t) => {
  const server = await requirePostgres();
  await using stack = new AsyncDisposableStack();
  stack.defer(() => server.stop());
  await secure(server);
  const { folder } = server;
  const { port } = new URL(server.url);
  const socket = join(folder, `.s.PGSQL.${port}`);
  const bare = `postgres://owner:${PASSWORD}@localhost:${port}/realm`;
  const verified = (file) => `${bare}?sslmode=verify-full&sslrootcert=${join(folder, file)}`;
  const bySocket = `postgres://owner:${PASSWORD}@/realm?host=${folder}&port=${port}`;
  const refusalOf = (url) => openDatabase(url).then((opened) => opened.end(), String);

  await t.step("a URL that says nothing of TLS gets it", async () => {
    await until(async () => /no encryption/.test(await refusalOf(`${bare}?sslmode=disable`)));
    await using database = await openDatabase(bare);
    const [{ ssl }] = await database`select ssl from pg_stat_ssl where pid = pg_backend_pid()`;
    assert.equal(ssl, true);
  });

  await t.step("a refusal says what to change, and shows no password", async () => {
    const cases = [
      [bare.replace("2#", "3#"), /at localhost:\d+\/realm: password authentication failed/],
      [verified("other.crt"), /unable to verify.*sslrootcert=FILE/],
      [verified(AUTHORITY).replace("localhost", "127.0.0.1"), /does not match/],
      [verified("none.crt"), /cannot read .*none\.crt, which DATABASE_URL names/],
      [`${bare}?colour=red`, /"colour".*remove it from DATABASE_URL/],
      [bySocket.replace(/\d+$/, "1"), /at \S+\.s\.PGSQL\.1: /],
    ];
    for (const [url, cause] of cases) {
      const refusal = await refusalOf(url);
      assert.match(refusal, cause);
      assert.doesNotMatch(refusal, /hunter/);
    }
    const doctor = await new Admin({ url: bare.replace("/realm", ""), env: { ILHA_DEBUG: "1" } })
      .run(["doctor"]);
    assert.match(doctor.stdout, /fault +configuration +DATABASE_URL has an @ that may/);
    assert.doesNotMatch(doctor.stdout + doctor.stderr, /hunter/);
  });

  await t.step("start runs on the socket, and its programs may write to nothing else", async () => {
    await using realm = await startRealm({ databaseUrl: bySocket, bots: 1 });
    await using players = await gather(realm, 1);
    await allPlaying(players);
    await until(async () => (await new Admin({ url: bySocket }).json("players", "list"))[1]);
    const lines = (await output(["ps", "-A", "-ww", "-o", "command="])).split("\n");
    const granted = lines.filter((line) => line.includes(socket))
      .map((line) => `${/(\w+)\/main\.ts/.exec(line)[1]} ${/--allow-write\S*/.exec(line)}`);
    const programs = ["bots", "channel", "panoptico", "supervisor", "web"];
    assert.deepEqual(granted.sort(), programs.map((name) => `${name} --allow-write=${socket}`));
    assert.ok(![...lines, ...realm.log].some((line) => line.includes(PASSWORD)));
  });

  await bundle();
  const ilha = join(folder, "ilha");
  await Deno.writeTextFile(ilha, launcherScript(Deno.execPath()), { mode: 0o755 });
  await Deno.symlink(BUNDLES_DIRECTORY, join(folder, "lib"));
  const alone = [
    ["a task", task("web"), verified(AUTHORITY)],
    ["a task", task("panoptico"), bySocket],
    ["the ilha command", [ilha, "web"], bySocket],
    ["the ilha command", [ilha, "panoptico"], verified(AUTHORITY)],
  ];
  for (const [form, words, url] of alone) {
    await t.step(`${words.at(-1)} runs alone, by ${form}`, async () => {
      const env = { DATABASE_URL: url, PANOPTICO_TOKEN: crypto.randomUUID(), LOG_LEVEL: "info" };
      await using program = new Running([...words, "--port", freePorts()], { env, cwd: ROOT });
      await program.says("listening");
    });
  }

  await t.step(
    "a program with fixed permissions, such as a binary, names the way out",
    async () => {
      const fixed = [Deno.execPath(), "run", "--quiet", "--no-prompt", "-P=supervisor"];
      const { stderr } = await run([...fixed, "channel/supervisor/main.ts"], {
        env: { DATABASE_URL: bySocket },
        cwd: ROOT,
      });
      assert.match(stderr, /^supervisor: this program may not open \S+PGSQL.*a TCP address/);
    },
  );
});
