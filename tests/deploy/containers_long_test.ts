/** The Dockerfile's and the compose file's own commands and variables, with no container engine. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { subprotocolsFor } from "../../shared/protocol/mod.ts";
import { ROOT } from "../../tools/check/sources.ts";
import { COMPOSE } from "../support/fetched_programs.ts";
import { findPostgres } from "../support/postgres.ts";
import { until } from "../support/wait.ts";
import { Host } from "./host.ts";
import { isolatedTest } from "./isolation.ts";

const host = Host.here;
/** The realm's, in the compose file's network. A connection to it comes from it too. */
const ADDRESS = "172.29.113.2";
const DOCKERFILE = Deno.readTextFileSync(join(ROOT, "Dockerfile")).replaceAll("\\\n", "");
const instructions = (name) =>
  [...DOCKERFILE.matchAll(new RegExp(`^${name} (.*)`, "gm"))].map(([, rest]) => rest);

async function startPostgres({ environment: { POSTGRES_USER: user, ...more }, healthcheck }) {
  const bin = findPostgres();
  await host.sh("id postgres || useradd -r postgres; install -d -o postgres /run/postgresql");
  // What the image does with its variables.
  await host.sh(
    `${bin}/initdb -D data -U ${user} -A ${more.POSTGRES_HOST_AUTH_METHOD} -E UTF8 --locale C -N
    ${bin}/pg_ctl start -D data -l log -o "-k /run/postgresql -F"
    ${bin}/createdb -h /run/postgresql -U ${user} ${user}
    PATH=${bin}:$PATH ${healthcheck.test.slice(1).join(" ")}`,
    { user: "postgres", cwd: "/run/postgresql" },
  );
}

isolatedTest(import.meta.url, "the containers' recipe gives a realm", ["caddy"], async () => {
  const config = await host.run([COMPOSE.find(), "config", "--format", "json"], { cwd: ROOT });
  const { realm, postgres, caddy } = JSON.parse(config).services;
  const ports = [realm, postgres, caddy].flatMap(({ ports = [] }) => ports);
  assert.deepEqual(ports.filter((it) => it.host_ip !== "127.0.0.1").map((it) => it.published), [
    "443",
  ]);

  // The image's /data, which would be outside the test's own folders.
  const moved = (text) => text.replace("/data", "/run/data");
  await host.sh(`id deno || useradd -r -U deno; rm -rf /opt/ilha /usr/local/bin/ilha
    ip address add ${ADDRESS}/32 dev lo; echo '${ADDRESS} ${realm.hostname}' >> /etc/hosts`);
  const [build, install] = instructions("RUN");
  await Promise.all([
    host.sh(build.replace("package", "package --out /run/release"), {
      cwd: ROOT,
      env: Deno.env.toObject(),
    }),
    startPostgres(postgres),
  ]);
  await host.sh(moved(install));
  const image = Object.fromEntries(instructions("ENV").map((pair) => moved(pair).split("=")));
  const inRealm = {
    user: instructions("USER")[0],
    cwd: moved(instructions("WORKDIR").at(-1)),
    env: { DENO_DIR: "/run/data/.deno", ...image, ...realm.environment },
  };
  const started = host.start(
    [...JSON.parse(instructions("ENTRYPOINT")[0]), ...realm.command],
    inRealm,
  );
  const proxy = host.start([
    "caddy",
    "run",
    "--adapter=caddyfile",
    `--config=${caddy.volumes[0].source}`,
  ], {
    env: { HOME: "/run/caddy", ...caddy.environment },
  });
  await until(() => started.log.some((line) => line.includes("Ilha is ready")))
    .catch(() => assert.fail(started.log.join("\n")));
  await until(() => proxy.log.some((line) => line.includes("certificate obtained successfully")));

  await host.run(["ilha", "admin", "realm", "set", "name", "Boxed"], inRealm);
  const authority = "/run/caddy/.local/share/caddy/pki/authorities/local/root.crt";
  using client = Deno.createHttpClient({
    http2: false,
    caCerts: [Deno.readTextFileSync(authority)],
  });
  const ask = (path, init) =>
    fetch(`https://localhost${path}`, { client, redirect: "manual", ...init });
  await until(async () => (await (await ask("/api/status")).json()).name === "Boxed");
  const signup = await ask("/signup", {
    method: "POST",
    headers: { origin: "https://localhost" },
    body: new URLSearchParams({ name: "Ana", password: "a long password" }),
  });
  const [cookie] = signup.headers.getSetCookie();
  assert.match(cookie, /Secure/);
  const joining = { method: "POST", headers: { cookie: cookie.split(";")[0] } };
  const { url, ticket } = await until(async () => {
    const answer = await (await ask("/api/join", joining)).json();
    return answer.ticket && answer;
  });
  assert.match(url, /^wss:\/\/localhost\/channel\/80\d\d$/);
  const socket = new WebSocket(url, { client, protocols: subprotocolsFor(ticket) });
  await new Promise((resolve, reject) =>
    Object.assign(socket, { onopen: resolve, onerror: reject })
  );
  socket.close();

  const token = (await host.run(["cat", "ilha/panoptico.token"], inRealm)).trim();
  const headers = { authorization: `Bearer ${token}` };
  assert.equal((await fetch(`http://${ADDRESS}:8001/metrics`, { headers })).status, 200);
  await until(() => host.sh("ls ilha/backups/*.backup.gz", inRealm));
  assert.equal((await started.stop()).code, 0);
});
