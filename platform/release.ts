/** Which release this is, and in which form it runs. */

import project from "../deno.json" with { type: "json" };

export const VERSION: string = project.version;

/** From the checkout's sources, as one file that Deno runs, or as a compiled executable. */
export type Form = "source" | "bundle" | "binary";

export const FORM: Form = Deno.build.standalone
  ? "binary"
  : import.meta.url.endsWith(".ts")
  ? "source"
  : "bundle";

/** Each program's entry point, from the project's root. */
export const PROGRAMS = {
  start: "tools/start/main.ts",
  web: "web/main.ts",
  channel: "channel/main.ts",
  supervisor: "channel/supervisor/main.ts",
  panoptico: "panoptico/main.ts",
  admin: "admin/main.ts",
  bots: "tools/bots/main.ts",
  replay: "tools/replay/main.ts",
  database: "platform/embedded/main.ts",
  build: "tools/build/main.ts",
  grant: "tools/grant/main.ts",
} as const;

export type Program = keyof typeof PROGRAMS;

export function programAt(entry: string): Program | undefined {
  return (Object.keys(PROGRAMS) as Program[]).find((program) => PROGRAMS[program] === entry);
}

export function bundleName(program: Program): string {
  return `${program}.js`;
}

/** Windows adds `.exe`. */
export function binaryName(program: Program): string {
  return `ilha-${program}`;
}

/** Whether a process with this command line is the program, in any of its forms. */
export function isCommandOf(program: Program, commandLine: string): boolean {
  const names = [PROGRAMS[program], `/${bundleName(program)}`, binaryName(program)];
  return names.some((name) => commandLine.replaceAll("\\", "/").includes(name));
}

/** What an operator types to run a program in this form, for messages that say what to do. */
export function commandFor(program: Program): string {
  return {
    source: `deno task ${program}`,
    bundle: `ilha ${program}`,
    binary: binaryName(program),
  }[FORM];
}
