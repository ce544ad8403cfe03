export { build, type BuildOptions } from "./build.ts";
export { type Preview, servePreview } from "./preview.ts";
