/** Makes each server program one module, with its packages, workers and assets. */

import { Buffer } from "node:buffer";
import { isBuiltin } from "node:module";
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import {
  assetFile,
  DIST_DIRECTORY,
  ENCODINGS,
  isText,
  type Manifest,
} from "../../platform/http/assets.ts";
import { bundleName, type Program, PROGRAMS } from "../../platform/release.ts";
import { WORKER_URL } from "../build/bundle.ts";
import { emptyOutput, type Output } from "../build/output.ts";
import type { TargetName } from "../build/targets.ts";
import { ROOT } from "../check/sources.ts";

/** The workers that server programs start, by the name of their file. */
const WORKERS = {
  password_worker: "platform/accounts/password_worker.ts",
  server_worker: "channel/portrait/server_worker.ts",
};

/** Packages written for CommonJS ask for Node's modules through this. */
const REQUIRE = "const require = (name) => globalThis.process.getBuiltinModule(name);\n";

const prefixBuiltins: esbuild.Plugin = {
  name: "prefix-builtins",
  setup(build): void {
    build.onResolve({ filter: /^[a-z_/]+$/ }, ({ path }) => {
      return isBuiltin(path) ? { path: `node:${path}`, external: true } : undefined;
    });
  },
};

export async function linkPrograms(programs: readonly Program[]): Promise<Output> {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    nodePaths: [join(ROOT, "node_modules")],
    entryPoints: {
      ...Object.fromEntries(programs.map((name) => [name, PROGRAMS[name]])),
      ...WORKERS,
    },
    outdir: "dist",
    write: false,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "es2023",
    supported: { "import-attributes": true },
    jsx: "automatic",
    jsxImportSource: "preact",
    // Native add-ons that ws would use if they were there.
    external: ["bufferutil", "utf-8-validate"],
    define: { "process.env.WS_NO_BUFFER_UTIL": '"1"', "process.env.WS_NO_UTF_8_VALIDATE": '"1"' },
    metafile: true,
    logLevel: "silent",
    plugins: [prefixBuiltins],
  });
  const modules = new Map(outputFiles.map(({ path, text }) => [basename(path, ".js"), text]));
  const output = emptyOutput();
  for (const program of programs) {
    const code = REQUIRE + withWorkers(modules.get(program)!, modules);
    output.files.set(bundleName(program), new TextEncoder().encode(code));
  }
  for (const source of Object.keys(metafile.inputs)) {
    if (!source.includes("node_modules/")) output.sources.add(source);
  }
  return output;
}

/** A worker in a `data:` address needs no file, and so no permission to read one. */
function withWorkers(code: string, modules: ReadonlyMap<string, string>): string {
  return code.replace(WORKER_URL, (_, path: string) => {
    const worker = modules.get(basename(path, ".ts"));
    if (!worker) throw new Error(`${path} is not among the workers in tools/bundle/link.ts`);
    return `"data:text/javascript;base64,${Buffer.from(worker).toString("base64")}"`;
  });
}

const SERVED: Record<"web" | "panoptico", readonly TargetName[]> = {
  web: ["theme", "terrain", "game", "site"],
  panoptico: ["theme", "terrain", "panoptico"],
};

export function packAssets({ files }: Output, manifest: Manifest): void {
  for (const program of ["web", "panoptico"] as const) {
    const served = Object.fromEntries(SERVED[program].map((name) => [name, manifest[name]]));
    const packed = `const PACKED_ASSETS = ${JSON.stringify(filesOf(served))};\n`;
    const name = bundleName(program);
    files.set(name, Buffer.concat([Buffer.from(packed), files.get(name)!]));
  }
}

/** In base64, by their paths in dist/. */
function filesOf(manifest: Manifest): Record<string, string> {
  const paths = Object.values(manifest).flatMap(({ hashes }) => Object.entries(hashes))
    .flatMap(([name, hash]) =>
      ["", ...isText(name) ? Object.values(ENCODINGS) : []]
        .map((suffix) => `static/${assetFile(name, hash)}${suffix}`)
    );
  const files = [
    ["manifest.json", JSON.stringify(manifest)] as const,
    ...paths.map((path) => [path, Deno.readFileSync(join(DIST_DIRECTORY, path))] as const),
  ];
  return Object.fromEntries(
    files.map(([path, content]) => [path, Buffer.from(content).toString("base64")]),
  );
}
