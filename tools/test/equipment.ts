/** The programs that some tests need, and getting them where that is possible. */

import { existsSync } from "node:fs";
import { COMPILING_DENO, DEPLOY_DENO, GECKODRIVER } from "../../tests/support/fetched_programs.ts";
import { findPgBouncer } from "../../tests/support/pgbouncer.ts";
import { findPostgres } from "../../tests/support/postgres.ts";
import { findChromium, findFirefox, findProgram } from "../../tests/support/programs.ts";

export interface Equipment {
  readonly name: string;
  /** What goes untested without it. */
  readonly covers: string;
  /** How to supply it by hand. */
  readonly advice: string;
  /** Its Debian package, under each name that it has had. */
  readonly packages?: readonly string[];
  /** Or else a command that fetches it into the user's cache, and needs no root. */
  readonly fetch?: readonly string[];
  isPresent(): boolean;
}

const EQUIPMENT: readonly Equipment[] = [{
  name: "Chromium",
  covers: "everything in a browser",
  advice: "install Chromium or Chrome, or set CHROMIUM_PATH",
  packages: ["chromium"],
  isPresent: () => findChromium() !== undefined,
}, {
  name: "Firefox",
  covers: "the game in Firefox",
  advice: "put firefox on PATH",
  packages: ["firefox-esr"],
  isPresent: () => findFirefox() !== undefined,
}, {
  name: "geckodriver",
  covers: "the game in Firefox",
  advice: "put micromamba on PATH",
  fetch: GECKODRIVER.fetch,
  isPresent: () => GECKODRIVER.find() !== undefined,
}, {
  name: "WebKitGTK",
  covers: "the game in WebKit",
  advice: "put WebKitWebDriver on PATH",
  packages: ["webkit2gtk-driver"],
  isPresent: () => findProgram("WebKitWebDriver") !== undefined,
}, {
  name: "Xvfb",
  covers: "the game in Firefox and WebKit",
  advice: "put Xvfb on PATH",
  packages: ["xvfb"],
  isPresent: () => findProgram("Xvfb") !== undefined,
}, {
  name: "Postgres",
  covers: "the SQL on a real server (the embedded database stands in)",
  advice: "install Postgres 15 or later, or set POSTGRES_BIN",
  packages: ["postgresql"],
  isPresent: () => Boolean(Deno.env.get("ILHA_TEST_POSTGRES") || findPostgres()),
}, {
  name: "PgBouncer",
  covers: "Postgres behind a pooler",
  advice: "put pgbouncer on PATH",
  packages: ["pgbouncer"],
  isPresent: () => findPgBouncer() !== undefined,
}, {
  name: "OpenSSL",
  covers: "Postgres over TLS and its Unix socket",
  advice: "put openssl on PATH",
  packages: ["openssl"],
  isPresent: () => findProgram("openssl") !== undefined,
}, {
  name: "JavaScriptCore",
  covers: "the terrain on an engine other than V8",
  advice: "put jsc on PATH",
  packages: ["libjavascriptcoregtk-4.0-bin", "libjavascriptcoregtk-bin"],
  isPresent: () => findProgram("jsc") !== undefined,
}, {
  name: "promtool",
  covers: "the format of /metrics",
  advice: "put Prometheus's promtool on PATH",
  packages: ["promtool", "prometheus"],
  isPresent: () => findProgram("promtool") !== undefined,
}, {
  name: "Deno 1.37",
  covers: "the compiled binaries",
  advice: "put micromamba on PATH",
  fetch: COMPILING_DENO.fetch,
  isPresent: () => COMPILING_DENO.find() !== undefined,
}, {
  name: "Deno 2.5",
  covers: "the site on Deno Deploy's runtime",
  advice: "put npm on PATH",
  fetch: DEPLOY_DENO.fetch,
  isPresent: () => DEPLOY_DENO.find() !== undefined,
}, {
  name: "Caddy",
  covers: "playing over TLS",
  advice: "put caddy on PATH",
  packages: ["caddy"],
  isPresent: () => findProgram("caddy") !== undefined,
}, {
  name: "iproute2",
  covers: "the recipes in deploy/",
  advice: "put ip and ss on PATH",
  packages: ["iproute2"],
  isPresent: () => findProgram("ip") !== undefined,
}, {
  name: "prlimit",
  covers: "a huge message under a memory cap",
  advice: "install util-linux",
  packages: ["util-linux"],
  isPresent: () => findProgram("prlimit") !== undefined,
}, {
  name: "systemd-analyze",
  covers: "the units in deploy/",
  advice: "install systemd",
  packages: ["systemd"],
  isPresent: () => findProgram("systemd-analyze") !== undefined,
}];

/** While this script answers 101, Debian's packages start no services. */
const SERVICE_POLICY = "/usr/sbin/policy-rc.d";

export function missingEquipment(): Equipment[] {
  return EQUIPMENT.filter(({ isPresent }) => !isPresent());
}

export function canInstall({ fetch }: Equipment): boolean {
  if (fetch) return findProgram(fetch[0]) !== undefined;
  return Deno.uid() === 0 && findProgram("apt-get") !== undefined;
}

/** What fails to install simply stays missing. */
export async function install(missing: readonly Equipment[]): Promise<void> {
  const packaged = missing.filter(({ packages }) => packages);
  await Promise.all([
    packaged.length > 0 && installPackages(packaged),
    ...missing.map(({ fetch }) => fetch && runFetch(fetch)),
  ]);
}

async function runFetch([program, ...args]: readonly string[]): Promise<void> {
  const { success, stderr } = await new Deno.Command(program, { args }).output();
  if (!success) console.error(new TextDecoder().decode(stderr));
}

async function installPackages(missing: readonly Equipment[]): Promise<void> {
  using cleanup = new DisposableStack();
  if (!existsSync(SERVICE_POLICY)) {
    await Deno.writeTextFile(SERVICE_POLICY, "#!/bin/sh\nexit 101\n", { mode: 0o755 });
    cleanup.defer(() => Deno.removeSync(SERVICE_POLICY));
  }
  await apt("update");
  const chosen: string[] = [];
  for (const { packages = [] } of missing) {
    for (const name of packages) {
      if (!(await apt("install", "--simulate", name)).success) continue;
      chosen.push(name);
      break;
    }
  }
  const { success, stderr } = await apt("install", "--yes", "--no-install-recommends", ...chosen);
  if (!success) console.error(new TextDecoder().decode(stderr));
}

function apt(...args: string[]): Promise<Deno.CommandOutput> {
  return new Deno.Command("apt-get", {
    args: ["-q", "-o", "DPkg::Lock::Timeout=120", ...args],
    env: { DEBIAN_FRONTEND: "noninteractive" },
  }).output();
}
