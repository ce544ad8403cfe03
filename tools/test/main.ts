import { availableParallelism } from "node:os";
import { causeOf, command, integer, runCommand } from "../../platform/cli.ts";
import { createTemplate } from "../../tests/support/database.ts";
import { findPostgres, startPostgres } from "../../tests/support/postgres.ts";
import { runBuild } from "../start/programs.ts";
import { canInstall, install, missingPrerequisites, type Prerequisite } from "./prerequisites.ts";
import { type FileResult, runFile, type Tally } from "./run_file.ts";
import { isLongTest, runAll, selectFiles } from "./schedule.ts";

interface Flags {
  filter?: string;
  jobs: number;
  install: boolean;
  long?: true;
  verbose?: true;
}

async function test(paths: string[], flags: Flags): Promise<void> {
  const files = selectFiles(paths, flags.long);
  const missing = await installMissing(flags, files.some(isLongTest));
  if (files.some((path) => path.startsWith("tests/"))) {
    // The tests that need the build will fail, and be counted.
    await runBuild(new AbortController().signal).catch((error) => console.log(causeOf(error)));
  }
  const bin = Deno.env.get("ILHA_TEST_POSTGRES") ? undefined : findPostgres();
  const postgres = bin ? await startPostgres(bin) : undefined;
  const env = {
    // No test may ever touch the database of a real realm.
    DATABASE_URL: "",
    // Half of a short-lived embedded database's CPU would go to optimising its WebAssembly.
    DENO_V8_FLAGS: "--wasm-tiering-budget=200000000",
    ...postgres &&
      { ILHA_TEST_POSTGRES: postgres.url, ILHA_TEST_TEMPLATE: await createTemplate(postgres.url) },
  };

  console.log(`Running ${files.length} files of tests, ${flags.jobs} at a time.`);
  const results = await runAll(files, flags.jobs, async (path) => {
    const result = await runFile(path, { filter: flags.filter, env });
    report(result, flags);
    return result;
  });
  await postgres?.stop();
  conclude(results, missing);
}

async function installMissing(flags: Flags, long: boolean): Promise<Prerequisite[]> {
  const wanted = flags.install ? missingPrerequisites(long).filter(canInstall) : [];
  if (wanted.length > 0) console.log(`Installing ${wanted.map(({ name }) => name).join(", ")}...`);
  await install(wanted);
  return missingPrerequisites(long);
}

function report(result: FileResult, { verbose }: Flags): void {
  const { path, seconds, output, passed, failed, skipped } = result;
  const tests = `${passed + failed} run${skipped > 0 ? `, ${skipped} SKIPPED` : ""}`;
  console.log(`${failed > 0 ? "FAILED" : "ok    "} ${path} (${tests}, ${seconds.toFixed(1)} s)`);
  if (failed > 0 || verbose) console.log(output.replace(/^/gm, "    "));
}

function conclude(results: readonly FileResult[], missing: readonly Prerequisite[]): void {
  const sum = (key: keyof Tally): number => results.reduce((total, one) => total + one[key], 0);
  const isStrict = Deno.env.get("CI") === "true";
  console.log();
  for (const { path, failed } of results) if (failed > 0) console.log(`FAILED ${path}`);
  for (const { name, covers, advice } of missing) {
    console.log(`${isStrict ? "FAILED" : "SKIPPED"}: no ${name}, so ${covers} went untested.`);
    console.log(`  To test it, ${advice}.`);
  }
  if (sum("skipped") > 0) console.log(`SKIPPED ${sum("skipped")} tests in all.`);
  const failed = sum("failed") + (isStrict ? missing.length : 0);
  console.log(`${sum("passed")} passed, ${failed} failed`);
  if (failed > 0 || sum("passed") === 0) Deno.exitCode = 1;
}

await runCommand(
  command("test", "Runs the tests. As root on Debian, it first installs the programs they need.")
    .argument("[paths...]", "only the test files whose paths begin like these")
    .option("--filter <TEXT>", "only the tests whose names hold this")
    .option(
      "--jobs <N>",
      "files at a time",
      integer(1, 64),
      Math.min(8, availableParallelism() + 1),
    )
    .option("--long", "also the files named _long_test.ts")
    .option("--no-install", "skip what needs a missing program")
    .option("--verbose", "show the output of tests that pass too")
    .action(test),
);
