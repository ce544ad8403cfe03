/** Turns a source entry into what a browser loads. */

import { basename, dirname, extname, join, resolve } from "node:path";
import * as esbuild from "esbuild";
import { assetUrl } from "../../platform/http/assets.ts";
import { ROOT } from "../check/sources.ts";
import { contentHash, emptyOutput, type Output } from "./output.ts";

export const TERRAIN_ENTRY: string = join(ROOT, "shared", "terrain", "mod.ts");

/** The standard way to name a worker, which also runs unbundled under Deno. */
export const WORKER_URL = /new URL\(\s*"([^"]+_worker\.ts)",\s*import\.meta\.url,?\s*\)/g;

const COMMENT_LINE = /^ *(\/\/.*|\/\*\*.*\*\/)$/gm;

export interface BundleOptions {
  readonly minify: boolean;
  /** Gives the address of the terrain module, if the entry turns out to import it. */
  readonly terrainUrl?: () => Promise<string>;
}

/** Leaves the terrain out, so that pages and workers share the one module by its URL. */
function terrainByUrl(terrainUrl: () => Promise<string>): esbuild.Plugin {
  return {
    name: "terrain-by-url",
    setup(build): void {
      build.onResolve({ filter: /terrain\/mod\.ts$/ }, async ({ resolveDir, path }) => {
        if (resolve(resolveDir, path) !== TERRAIN_ENTRY) return undefined;
        return { path: await terrainUrl(), external: true };
      });
    },
  };
}

/** The parts of three.js that its renderer imports and the game never uses, and their stand-ins. */
const UNUSED_IN_THREE: readonly (readonly [path: RegExp, contents: string])[] = [
  // The game has only `ShaderMaterial`s, for which the renderer needs one chunk.
  [
    /Shader(Chunk|Lib)[\\/]\w+\.glsl\.js$/,
    'export default ""; export const vertex = "", fragment = "";',
  ],
  [/[\\/]ShaderLib\.js$/, "export const ShaderLib = {};"],
  [/DFGLUTData\.js$/, "export function getDFGLUT() {}"],
  [/PMREMGenerator\.js$/, "export class PMREMGenerator {}"],
  [
    /WebXRManager\.js$/,
    `export class WebXRManager extends EventTarget {
      enabled = false; dispose() {} setAnimationLoop() {} getEnvironmentBlendMode() {}
    }`,
  ],
];

/** Bundles three.js from its source, which lets parts of it be left out. */
const LEAN_THREE: esbuild.Plugin = {
  name: "lean-three",
  setup(build): void {
    build.onResolve(
      { filter: /^three$/ },
      ({ kind, resolveDir }) => build.resolve("three/src/Three.js", { kind, resolveDir }),
    );
    for (const [filter, contents] of UNUSED_IN_THREE) {
      build.onLoad(
        { filter },
        ({ path }) => path.includes("colorspace_pars_fragment") ? undefined : { contents },
      );
    }
  },
};

/** Bundles each worker apart, and puts its hashed address where its source was named. */
function workers(options: BundleOptions, output: Output): esbuild.Plugin {
  return {
    name: "workers",
    setup(build): void {
      build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
        let contents = await Deno.readTextFile(path);
        // A minifier leaves the comments of shaders alone, since they are in strings.
        if (contents.includes("/* glsl */")) contents = contents.replace(COMMENT_LINE, "");
        for (const [expression, relative] of [...contents.matchAll(WORKER_URL)]) {
          const name = basename(relative, ".ts");
          await bundle(name, resolve(dirname(path), relative), options, output);
          const url = assetUrl(`${name}.js`, contentHash(output.files.get(`${name}.js`)!));
          contents = contents.replace(expression, `new URL("${url}", import.meta.url)`);
        }
        return { contents, loader: path.endsWith("x") ? "tsx" : "ts" };
      });
    },
  };
}

/** Adds `NAME.js`, `NAME.css` if the entry is or imports CSS, and its workers to the output. */
export async function bundle(
  name: string,
  entry: string,
  options: BundleOptions,
  output = emptyOutput(),
): Promise<Output> {
  const plugins = [workers(options, output), LEAN_THREE];
  if (options.terrainUrl) plugins.push(terrainByUrl(options.terrainUrl));
  const result = await esbuild.build({
    absWorkingDir: ROOT,
    nodePaths: [join(ROOT, "node_modules")],
    entryPoints: { [name]: resolve(ROOT, entry) },
    outdir: "dist",
    write: false,
    bundle: true,
    format: "esm",
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    charset: "utf8",
    jsx: "automatic",
    jsxImportSource: "preact",
    minify: options.minify,
    metafile: true,
    logLevel: "silent",
    plugins,
  });
  for (const file of result.outputFiles) output.files.set(name + extname(file.path), file.contents);
  for (const source of Object.keys(result.metafile.inputs)) {
    // Changes to packages are detected through the lock file.
    if (!source.includes("node_modules/")) output.sources.add(source);
  }
  return output;
}

/** Ends esbuild's child process, which would keep ours alive. The next bundle starts another. */
export function stopBundler(): Promise<void> {
  return esbuild.stop();
}
