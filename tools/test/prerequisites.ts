/** The programs that some tests need, and getting them where that is possible. */

import { existsSync } from "node:fs";
import {
  COMPILING_DENO,
  COMPOSE,
  DEPLOY_DENO,
  type FetchedProgram,
  GECKODRIVER,
} from "../../tests/support/fetched_programs.ts";
import { findPgBouncer } from "../../tests/support/pgbouncer.ts";
import { findPostgres } from "../../tests/support/postgres.ts";
import { findChromium, findFirefox, findProgram } from "../../tests/support/programs.ts";

export interface Prerequisite {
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

/** A program that is looked for on PATH, and comes in one of these Debian packages. */
function onPath(program: string, covers: string, ...packages: string[]): Prerequisite {
  const isPresent = (): boolean => findProgram(program) !== undefined;
  const advice = `put ${program} on PATH: Debian has it in ${packages[0]}`;
  return { name: program, covers, advice, packages, isPresent };
}

function fetched(name: string, covers: string, { fetch, find }: FetchedProgram): Prerequisite {
  const isPresent = (): boolean => find() !== undefined;
  return { name, covers, advice: `put ${fetch[0]} on PATH`, fetch, isPresent };
}

const PREREQUISITES: readonly Prerequisite[] = [
  {
    name: "Chromium",
    covers: "everything in a browser",
    advice: "install Chromium or Chrome, or set CHROMIUM_PATH",
    packages: ["chromium"],
    isPresent: () => findChromium() !== undefined,
  },
  {
    name: "Postgres",
    covers: "the SQL on a real server (the embedded database stands in)",
    advice: "install Postgres 15 or later, or set POSTGRES_BIN",
    packages: ["postgresql"],
    isPresent: () => Boolean(Deno.env.get("ILHA_TEST_POSTGRES") || findPostgres()),
  },
  {
    ...onPath("firefox", "the game in Firefox", "firefox-esr"),
    isPresent: () => findFirefox() !== undefined,
  },
  {
    ...onPath("pgbouncer", "Postgres behind a pooler", "pgbouncer"),
    isPresent: () => findPgBouncer() !== undefined,
  },
  onPath("WebKitWebDriver", "the game in WebKit", "webkit2gtk-driver"),
  onPath("Xvfb", "the game in Firefox and WebKit", "xvfb"),
  onPath(
    "jsc",
    "the terrain on an engine other than V8",
    "libjavascriptcoregtk-4.0-bin",
    "libjavascriptcoregtk-bin",
  ),
  onPath("promtool", "the format of /metrics", "promtool", "prometheus"),
  onPath("caddy", "playing over TLS", "caddy"),
  onPath("ip", "the recipes in deploy/", "iproute2"),
  onPath("prlimit", "a huge message under a memory cap", "util-linux"),
  onPath("systemd-analyze", "the units in deploy/", "systemd"),
  fetched("geckodriver", "the game in Firefox", GECKODRIVER),
];

const FOR_LONG_TESTS: readonly Prerequisite[] = [
  onPath("openssl", "Postgres over TLS and its Unix socket", "openssl"),
  fetched("docker-compose", "the containers' recipe", COMPOSE),
  fetched("Deno 1.37", "the compiled binaries", COMPILING_DENO),
  fetched("Deno 2.5", "the site on Deno Deploy's runtime", DEPLOY_DENO),
];

/** While this script answers 101, Debian's packages start no services. */
const SERVICE_POLICY = "/usr/sbin/policy-rc.d";

export function missingPrerequisites(long: boolean): Prerequisite[] {
  return [...PREREQUISITES, ...long ? FOR_LONG_TESTS : []].filter(({ isPresent }) => !isPresent());
}

export function canInstall({ fetch }: Prerequisite): boolean {
  if (fetch) return findProgram(fetch[0]) !== undefined;
  return Deno.uid() === 0 && findProgram("apt-get") !== undefined;
}

/** What fails to install simply stays missing. */
export async function install(missing: readonly Prerequisite[]): Promise<void> {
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

async function installPackages(missing: readonly Prerequisite[]): Promise<void> {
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
