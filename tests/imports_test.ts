/** Holds the import table of docs/architecture.md on the module graph that Deno itself resolves. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isTest, listModules, ROOT } from "../tools/check/sources.ts";
import { temporaryFolder } from "./support/embedded.ts";

/** What each folder may import besides itself. tools/ and tests/ may import anything. */
const MAY_IMPORT = {
  shared: [],
  platform: ["shared"],
  ui: ["shared"],
  channel: ["shared", "platform"],
  client: ["shared", "ui"],
  web: ["shared", "platform", "ui"],
  panoptico: ["shared", "platform", "ui"],
  admin: ["shared", "platform"],
};

const ROOT_URL = pathToFileURL(ROOT).href;
const folderOf = (path) => path.split("/")[0];

/** Every import, of code or of types, as [path, path or package]. */
async function readImports() {
  await using folder = await temporaryFolder();
  const entry = join(folder.path, "everything.ts");
  await Deno.writeTextFile(entry, listModules().map((p) => `import "${ROOT_URL}${p}";`).join("\n"));
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["info", "--json", "--config", join(ROOT, "deno.json"), entry],
    stderr: "inherit",
  }).output();
  const { modules } = JSON.parse(new TextDecoder().decode(stdout));
  return modules.filter(({ specifier }) => specifier.startsWith(ROOT_URL)).flatMap((module) =>
    (module.dependencies ?? []).map(({ code, type, specifier }) =>
      [module.specifier, code?.specifier ?? type?.specifier ?? specifier]
        .map((url) => url.replace(ROOT_URL, ""))
    )
  );
}

/** The rule that an import breaks, if any. */
function brokenRule(from, to) {
  const home = folderOf(from);
  if (/^(?!npm:|node:)\w+:/.test(to)) return "packages come from npm: or node: only";
  if (/^npm:\/?(postgres|@electric-sql\/pglite)@/.test(to) && home !== "platform") {
    return "only platform/ knows the database driver";
  }
  if (home === "tools" || home === "tests") return undefined;
  if (!(home in MAY_IMPORT)) return `${home} is not in the table`;
  if (isTest(from) && /^(npm:|node:|tests\/support\/)/.test(to)) return undefined;
  if (/^(npm|node):/.test(to)) {
    if (home === "shared") return "shared/ imports nothing";
    const inBrowser = home === "client" || home === "ui";
    return inBrowser && to.startsWith("node:") ? "a browser has no node: modules" : undefined;
  }
  if (to === "deno.json" && home === "platform") return undefined;
  if (isTest(to)) return "nothing imports a test";
  if (folderOf(to) === home || MAY_IMPORT[home].includes(folderOf(to))) return undefined;
  return `${home}/ may not import ${folderOf(to)}/`;
}

/** Each use of something matching `pattern` in the code, not the comments, of these folders. */
function usesOf(pattern, ...folders) {
  const paths = listModules().filter((p) => !isTest(p) && folders.some((f) => p.startsWith(f)));
  assert.ok(paths.length > 0);
  return paths.flatMap((path) => {
    const code = Deno.readTextFileSync(join(ROOT, path)).replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
    return (code.match(pattern) ?? []).map((use) => `${path}: ${use}`);
  });
}

/** Each circle of imports, as the paths around it. */
function circlesIn(imports) {
  const importsOf = Map.groupBy(imports, ([from]) => from);
  const visited = new Set();
  const visit = (path, trail) => {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(" -> ")];
    if (visited.has(path)) return [];
    visited.add(path);
    return (importsOf.get(path) ?? []).flatMap(([, to]) => visit(to, [...trail, path]));
  };
  return [...importsOf.keys()].flatMap((path) => visit(path, []));
}

const imports = await readImports();

Deno.test("no module imports itself through others, even for a type", () => {
  assert.deepEqual(circlesIn(["ab", "ac", "bd", "cd", "de", "ec"]), ["d -> e -> c -> d"]);
  assert.deepEqual(circlesIn(imports), []);
});

Deno.test("every import follows the table", () => {
  assert.ok(imports.some(([from, to]) => from.startsWith("platform/") && /postgres@/.test(to)));
  assert.ok(imports.some(([from, to]) => from.startsWith("client/") && to.startsWith("shared/")));
  const broken = imports.filter(([from, to]) => brokenRule(from, to));
  assert.deepEqual(broken.map(([from, to]) => `${from} -> ${to}: ${brokenRule(from, to)}`), []);
});

Deno.test("the table refuses what it should", () => {
  for (
    const [from, to] of [
      ["client/a.ts", "platform/log.ts"],
      ["web/a.ts", "channel/main.ts"],
      ["shared/a.ts", "npm:zod@4.6.7"],
      ["ui/a.ts", "node:fs"],
      ["admin/a.ts", "npm:postgres@4.3.0"],
      ["channel/a.ts", "tests/support/wait.ts"],
      ["channel/a_test.ts", "client/net/mod.ts"],
      ["tools/a.ts", "jsr:@std/assert"],
      ["elsewhere/a.ts", "shared/constants.ts"],
    ]
  ) assert.ok(brokenRule(from, to), `${from} -> ${to}`);
});

Deno.test("shared code and the simulation have no I/O, clock or unseeded chance", () => {
  const impure =
    /(?<![.\w])((Deno|Date|performance|crypto|console|document|window|globalThis)\.\w+|new Date|Math\.random|(fetch|setTimeout|setInterval)\()/g;
  assert.deepEqual(usesOf(impure, "shared/", "channel/sim/"), []);
});

Deno.test("terrain, movement and the simulation use no maths that engines disagree on", () => {
  const inexact = /Math\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log\w*|pow|hypot|cbrt)\b/g;
  assert.deepEqual(usesOf(inexact, "shared/terrain/", "shared/movement/", "channel/sim/"), []);
});

Deno.test("the game client that bots share touches no page", () => {
  const page = /(?<![.\w])(document|window|localStorage|navigator)\.\w+/g;
  assert.deepEqual(usesOf(page, "client/net/"), []);
});
