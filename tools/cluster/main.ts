import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { command, runCommand } from "../../platform/cli.ts";
import { findPostgres } from "../../tests/support/postgres.ts";
import { findProgram } from "../../tests/support/programs.ts";
import { ROOT } from "../check/sources.ts";

const NOMAD_PACKAGE = "nomad=1.11";
const NOMAD_PREFIX = join(ROOT, "node_modules", ".nomad");

async function succeeds(program: string, options: Deno.CommandOptions): Promise<boolean> {
  return (await new Deno.Command(program, options).spawn().status).success;
}

/** The folder that holds `nomad`, which is installed from conda-forge if there is none. */
async function findNomad(): Promise<string> {
  const onPath = findProgram("nomad");
  if (onPath) return join(onPath, "..");
  const folder = join(NOMAD_PREFIX, "bin");
  if (existsSync(join(folder, "nomad"))) return folder;
  const args = ["create", "-q", "-y", "-p", NOMAD_PREFIX, "-c", "conda-forge", NOMAD_PACKAGE];
  if (findProgram("micromamba") && await succeeds("micromamba", { args })) return folder;
  throw new Error("found no Nomad: put nomad 1.11 or later, or micromamba, on PATH");
}

await runCommand(
  command("test:cluster", "Tests a realm on real Nomad, in namespaces with no route out.")
    .action(async () => {
      if (Deno.build.os !== "linux" || Deno.uid() !== 0) throw new Error("it needs root on Linux");
      const missing = ["caddy", "ip", "unshare"].find((name) => !findProgram(name));
      if (missing || !findPostgres()) throw new Error(`found no ${missing ?? "Postgres"}`);
      const PATH = [await findNomad(), Deno.env.get("PATH")].join(delimiter);
      const args = ["test", "-A", "--no-check", "tests/deploy/cluster_suite.ts"];
      if (!await succeeds(Deno.execPath(), { args, cwd: ROOT, env: { PATH } })) Deno.exitCode = 1;
    }),
);
