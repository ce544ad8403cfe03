import { ROOT } from "../../tools/check/sources.ts";

/** Runs a task of the project in `root` with --json, and gives its report with its exit code. */
export async function runTask(args, root = ROOT) {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["task", "--quiet", ...args, "--json"],
    cwd: root,
  }).output();
  const [report, progress] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  if (report === "") throw new Error(`${args[0]} gave no report:\n${progress}`);
  return { code, ...JSON.parse(report) };
}
