/** Serves any entry as the game's page would, with no realm behind it. */

import { assetUrl, mediaType, TERRAIN_ASSET } from "../../platform/http/assets.ts";
import { listen } from "../../platform/http/mod.ts";
import { bundle, stopBundler, TERRAIN_ENTRY } from "./bundle.ts";
import { contentHash, emptyOutput, type Output } from "./output.ts";

export interface Preview extends AsyncDisposable {
  /** A page with the theme, `<div id="game">` and the entry. `?lang=pt` sets its language. */
  readonly url: string;
}

/** Bundles without minifying, so that a stack trace can be read. */
async function bundlePreview(entry: string): Promise<Output> {
  const output = emptyOutput();
  let terrain: Promise<string> | undefined;
  const terrainUrl = (): Promise<string> =>
    terrain ??= bundle("terrain", TERRAIN_ENTRY, { minify: false }, output)
      .then(() => assetUrl(TERRAIN_ASSET, contentHash(output.files.get(TERRAIN_ASSET)!)));
  try {
    await bundle("theme", "ui/theme.css", { minify: false }, output);
    return await bundle("preview", entry, { minify: false, terrainUrl }, output);
  } finally {
    await stopBundler();
  }
}

function page(urls: ReadonlyMap<string, string>, language: string): string {
  const sheets = [urls.get("theme.css"), urls.get("preview.css")].filter(Boolean);
  return `<!DOCTYPE html><html lang="${language}"><meta charset="utf-8"><title>Preview</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
${sheets.map((url) => `<link rel="stylesheet" href="${url}">`).join("")}
<div id="game"></div><script type="module" src="${urls.get("preview.js")}"></script>`;
}

/** The entry is an absolute path, or one from the repository's root. */
export async function servePreview(entry: string): Promise<Preview> {
  const { files } = await bundlePreview(entry);
  const urls = new Map(
    [...files].map(([name, bytes]) => [name, assetUrl(name, contentHash(bytes))]),
  );
  const server = listen({ host: "127.0.0.1", port: 0 }, (request) => {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/") {
      const html = page(urls, searchParams.get("lang") === "pt" ? "pt-BR" : "en");
      return new Response(html, { headers: { "content-type": "text/html" } });
    }
    const name = [...urls].find(([, url]) => url.split("?")[0] === pathname)?.[0];
    if (!name) return new Response("Not found", { status: 404 });
    return new Response(files.get(name)!.slice(), { headers: { "content-type": mediaType(name) } });
  });
  return { ...server, url: `${server.url}/` };
}
