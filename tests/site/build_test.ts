import assert from "node:assert/strict";
import { join } from "node:path";
import { assetFile, DIST_DIRECTORY } from "../../platform/http/assets.ts";
import { build, servePreview } from "../../tools/build/mod.ts";
import { assetSizes, bytesBeforePlay, PLAY_BUDGET_BYTES } from "../../tools/build/sizes.ts";
import { temporaryFolder } from "../support/embedded.ts";

Deno.test("the game fits its download budget, and takes the terrain by URL", async () => {
  const manifest = await build();
  const bytes = bytesBeforePlay(assetSizes(manifest));
  assert.ok(bytes > 100_000 && bytes <= PLAY_BUDGET_BYTES, `${bytes} bytes`);
  const terrainUrl = `"/shared/terrain.js?v=${manifest.terrain.hashes["terrain.js"]}"`;
  for (
    const [target, name] of [["game", "game.js"], ["game", "mesh_worker.js"], [
      "panoptico",
      "panoptico.js",
    ], ["panoptico", "sheet_worker.js"]]
  ) {
    const { hashes, sources } = manifest[target];
    const code = await Deno.readTextFile(
      join(DIST_DIRECTORY, "static", assetFile(name, hashes[name])),
    );
    assert.ok(code.includes(terrainUrl), name);
    assert.ok(!sources.includes("shared/terrain/terrain.ts"), target);
  }
});

Deno.test("builds at once do the work once, and again only when something is amiss", async () => {
  await using folder = await temporaryFolder();
  let builds = 0;
  const options = { directory: folder.path, targets: ["theme"], onBuilding: () => builds++ };
  const [manifest] = await Promise.all([build(options), build(options), build(options)]);
  assert.equal(builds, 1);

  await Deno.remove(
    join(folder.path, "static", assetFile("theme.css", manifest.theme.hashes["theme.css"])),
  );
  await build(options);
  assert.equal(builds, 2);

  // As if a source had changed since.
  const source = join(folder.path, "source.css");
  const stale = { theme: { ...manifest.theme, sources: [...manifest.theme.sources, source] } };
  await Deno.writeTextFile(join(folder.path, "manifest.json"), JSON.stringify(stale));
  assert.deepEqual(await build(options), manifest);
  assert.equal(builds, 3);
});

Deno.test("a mistake in a worker is reported with its place", async () => {
  await using folder = await temporaryFolder();
  const entry = join(folder.path, "entry.ts");
  await Deno.writeTextFile(entry, 'new Worker(new URL("./sum_worker.ts", import.meta.url));');
  await Deno.writeTextFile(join(folder.path, "sum_worker.ts"), "\npostMessage(1 +);");
  await assert.rejects(servePreview(entry), /sum_worker\.ts:2:\d+: ERROR: Unexpected/);
});
