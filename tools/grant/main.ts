/**
 * `grant PROGRAM read|write` prints that one of a program's permission flags, with the files that
 * `DATABASE_URL` names. The tasks and the `ilha` command run it, since neither can read a URL.
 */

import { databaseFiles } from "../../platform/database/url.ts";
import { permissionFlags } from "../../platform/permissions.ts";
import { FORM, type Program, PROGRAMS } from "../../platform/release.ts";

const [program, access] = Deno.args;
if (!Object.hasOwn(PROGRAMS, program) || !["read", "write"].includes(access)) {
  const isHelp = program === "--help";
  console[isHelp ? "log" : "error"]("Usage: grant PROGRAM read|write");
  Deno.exit(isHelp ? 0 : 1);
}
const flags = permissionFlags(program as Program, {
  ...FORM === "source" ? { sourceRoot: Deno.cwd() } : { folders: [] },
  database: databaseFiles((name) => Deno.env.get(name)),
});
// The caller passes on exactly one argument. This one grants nothing, and may be repeated.
console.log(flags.find((flag) => flag.startsWith(`--allow-${access}`)) ?? "--no-prompt");
