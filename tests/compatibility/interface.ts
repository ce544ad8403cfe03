/** What a checkout offers to other programs, as lines that a later release must also have. */

import { globSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import pLimit from "p-limit";

export const FIXTURES = join(import.meta.dirname, "fixtures");

async function deno(root, ...args) {
  const env = { NO_COLOR: "1" };
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args,
    cwd: root,
    env,
  })
    .output();
  if (!success) throw new Error(`deno ${args.join(" ")}: ${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout);
}

/** A line for each number of arguments that it takes, so that a new one must be optional. */
function calls(name, params = []) {
  const isOptional = ({ kind, optional }) => optional || kind === "assign" || kind === "rest";
  const least = params.findLastIndex((param) => !isOptional(param)) + 1;
  return Array.from({ length: params.length - least + 1 }, (_, more) => `${name}(${least + more})`);
}

function linesOf(name, { kind, def }) {
  if (kind === "function") return calls(name, def.params);
  if (kind !== "class") return [name];
  const isPublic = (member) => !member.accessibility?.startsWith("pr");
  return [
    ...calls(`new ${name}`, def.constructors?.[0].params),
    ...(def.properties ?? []).filter(isPublic).map((member) => `${name}.${member.name}`),
    ...(def.methods ?? []).filter(isPublic).flatMap(({ name: member, kind, functionDef }) =>
      kind === "method" ? calls(`${name}.${member}`, functionDef.params) : [`${name}.${member}`]
    ),
  ];
}

/** Everything that a `mod.ts` exports. */
export async function listExports(root) {
  const paths = globSync("**/mod.{ts,tsx}", { cwd: root, exclude: ["**/node_modules", "dist"] });
  const { nodes } = JSON.parse(await deno(root, "doc", "--json", ...paths));
  const urlOf = (path) => pathToFileURL(join(root, path)).href;
  // A name that another `mod.ts` in the list exports too is given as a reference to that one.
  const definitions = Object.values(nodes).flatMap(({ symbols }) => symbols)
    .flatMap(({ declarations }) => declarations).filter(({ kind }) => kind !== "reference");
  const resolve = (declaration) => {
    if (declaration.kind !== "reference") return declaration;
    const { filename, line } = declaration.def.target;
    return definitions.find(({ location }) =>
      location.filename === filename && location.line === line
    );
  };
  return paths.flatMap((path) =>
    nodes[urlOf(path)].symbols.flatMap(({ name, declarations }) =>
      declarations.flatMap((each) => linesOf(name, resolve(each))).map((line) => `${path} ${line}`)
    )
  ).sort();
}

/** Each task with the path of its program, and its commands and flags as `--help` gives them. */
export async function listCommands(root) {
  const { tasks } = JSON.parse(await Deno.readTextFile(join(root, "deno.json")));
  const limit = pLimit(2);
  async function walk(entry, words) {
    const help = await limit(() => deno(root, "run", "-A", entry, ...words.slice(1), "--help"));
    const [options, commands = ""] = help.split("\nCommands:\n");
    const flags = options.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm).map(([, flag]) => flag);
    const names = commands.split("\n\n")[0].matchAll(/^ {2}([\w-]+)/gm).map(([, name]) => name);
    const below = names.filter((name) => name !== "help").map((name) =>
      walk(entry, [...words, name])
    );
    return [
      ...flags.map((flag) => [...words, flag].join(" ")),
      ...(await Promise.all(below)).flat(),
    ];
  }
  const lines = await Promise.all(
    Object.entries(tasks).map(async ([task, command]) => {
      const entry = command.split(" ").at(-1);
      return [`${task} ${entry}`, ...await walk(entry, [task])];
    }),
  );
  return lines.flat().sort();
}
