/** What docs/operators/deploy.md has an operator do, inside the test's namespaces. */

import { join } from "node:path";
import { connect, type Database } from "../../platform/database/mod.ts";
import { ROOT } from "../../tools/check/sources.ts";
import { findPostgres } from "../support/postgres.ts";
import { until } from "../support/wait.ts";
import { Host } from "./host.ts";
import { startUnit } from "./units.ts";

export const DEPLOY: string = join(ROOT, "deploy");

export interface Installation {
  readonly database: Database;
  readonly secrets: { DATABASE_URL: string; PANOPTICO_TOKEN: string };
}

/** Installs the release, the units and the Caddyfile, and starts Postgres at `address`. */
export async function install(address: string): Promise<Installation> {
  const [url] = await Promise.all([startPostgres(address), unpackRelease()]);
  await Host.here.sh(
    `id ilha || useradd --system --home-dir /var/lib/ilha ilha
    rm -rf /var/lib/ilha /etc/systemd/system/ilha*
    cp -r systemd/* /etc/systemd/system/
    cp Caddyfile /etc/caddy/
    # What systemd makes for StateDirectory and CacheDirectory.
    install -d -o ilha -g ilha /var/lib/ilha /var/cache/ilha`,
    { cwd: DEPLOY },
  );
  const secrets = { DATABASE_URL: url, PANOPTICO_TOKEN: crypto.randomUUID() };
  return { database: connect(url, { queryTimeoutSeconds: 60 }), secrets };
}

export function environmentFile(variables: Record<string, string>): string {
  return Object.entries(variables).map(([name, value]) => `${name}=${value}\n`).join("");
}

/** The shipped settings, with the example's domain replaced. */
export function writeSettings(host: Host, domain: string, more: Record<string, string> = {}): void {
  const shipped = Deno.readTextFileSync(join(DEPLOY, "settings.env"));
  host.write(
    "/etc/ilha/settings.env",
    shipped.replaceAll("ilha.example", domain) + environmentFile(more),
  );
}

/** Starts Caddy, and gives the certificate of its local authority. */
export async function startCaddy(host: Host): Promise<string> {
  // What AmbientCapabilities allows its unit, in this network namespace alone.
  await host.sh(`echo 0 > /proc/sys/net/ipv4/ip_unprivileged_port_start
    rm -rf /var/lib/caddy/.local; chown caddy /var/lib/caddy`);
  const { log } = startUnit(host, "caddy.service");
  await until(() => log.some((line) => line.includes("certificate obtained successfully")))
    .catch(() => Promise.reject(new Error(`Caddy did not start:\n${log.join("\n")}`)));
  const authority = "/var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt";
  return await Deno.readTextFile(host.path(authority));
}

async function unpackRelease(): Promise<void> {
  await Host.here.sh(
    `archive=$(deno task --quiet package --out /run/release)
    rm -rf /opt/ilha; mkdir /opt/ilha
    tar -xzf "$archive" --strip-components=1 -C /opt/ilha`,
    { cwd: ROOT, env: Deno.env.toObject() },
  );
}

async function startPostgres(address: string): Promise<string> {
  const [bin, password, folder] = [findPostgres(), crypto.randomUUID(), "/run/postgres"];
  await Host.here.sh(`id postgres || useradd --system postgres; install -d -o postgres ${folder}`);
  const options = { user: "postgres", cwd: folder };
  await Host.here.sh(
    `${bin}/initdb -D data --auth-local peer --auth-host scram-sha-256 -E UTF8 --locale C -N
    echo 'host ilha ilha samenet scram-sha-256' >> data/pg_hba.conf
    ${bin}/pg_ctl start -D data -l log -o "-h ${address} -k ${folder} -F"
    echo "create user ilha password '${password}'; create database ilha owner ilha" |
      ${bin}/psql -h ${folder} -v ON_ERROR_STOP=1`,
    options,
  );
  return `postgres://ilha:${password}@${address}:5432/ilha`;
}
