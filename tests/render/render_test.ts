import assert from "node:assert/strict";
import { servePreview } from "../../tools/build/mod.ts";
import { browserTest, openPage } from "../support/browser.ts";

browserTest("the renderer, in a real browser", async (browser, test) => {
  await using preview = await servePreview("tests/render/test_page.ts");
  const page = await openPage(browser, { viewport: { width: 480, height: 300 } });
  await page.goto(`${preview.url}?quality=lowest`);

  await test.step("no background pixel shows through the ground", async () => {
    assert.ok(await page.evaluate(() => holes.loneChunk()) > 1000);
    assert.equal(await page.evaluate(() => holes.village()), 0);
    assert.equal(await page.evaluate(() => holes.hills()), 0);
  });

  await test.step("the densest chunks are drawn whole", async () => {
    assert.equal(await page.evaluate(() => holes.densest()), 0);
  });

  await test.step("an island loads round the player, and only part of it is drawn", async () => {
    const { before, after, stats } = await page.evaluate(async () => {
      rig.sail("forest");
      const before = rig.view.progress;
      await rig.settle();
      return { before, after: rig.view.progress, stats: rig.view.stats };
    });
    assert.deepEqual([before, after], [0, 1]);
    assert.ok(stats.chunksLoaded > 30 && stats.chunksLoaded < 60, JSON.stringify(stats));
    assert.ok(stats.chunksDrawn > 5 && stats.chunksDrawn < stats.chunksLoaded / 2);
  });

  await test.step("the ground under the pointer is the ground that is drawn there", async () => {
    const { wanted, picked, sky } = await page.evaluate(async () => {
      const wanted = { x: rig.game.self.x + 2.2, z: rig.game.self.z + 1.3 };
      rig.look(2.5, 0.05, 8);
      await rig.settle();
      const { clientX, clientY } = rig.view.project(wanted.x, wanted.z);
      return { wanted, picked: rig.view.pick(clientX, clientY), sky: rig.view.pick(240, 0) };
    });
    assert.equal(picked.kind, "ground");
    assert.ok(Math.hypot(picked.x - wanted.x, picked.z - wanted.z) < 0.01);
    assert.equal(sky, undefined);
  });

  await test.step("with reduced motion the sea stands still, and without it, moves", async () => {
    const changed = await page.evaluate(async () => {
      rig.settings.quality = "low";
      rig.stand(rig.view.terrain.layout.dock);
      rig.look(1.5, 0.5, 30);
      await rig.settle(30);
      const changed = {};
      for (const reducedMotion of [true, false]) {
        rig.settings.reducedMotion = reducedMotion;
        const before = rig.draw();
        await rig.settle(4);
        changed[reducedMotion] = rig.shareChangedSince(before);
      }
      rig.settings.reducedMotion = true;
      return changed;
    });
    assert.ok(changed.true < 0.005 && changed.false > 0.05, JSON.stringify(changed));
  });

  await test.step("after the WebGL context is lost, the same picture comes back", async () => {
    const { changed, colours } = await page.evaluate(async () => {
      rig.settings.quality = "medium";
      rig.stand(rig.view.terrain.layout.spawn);
      rig.look(3, 0.7, 14);
      await rig.settle(30);
      const before = rig.draw();
      const context = rig.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const once = (type) => new Promise((done) => rig.canvas.addEventListener(type, done));
      context.loseContext();
      await once("webglcontextlost");
      // Chunks come and go meanwhile, so there are changes that the old context never got.
      rig.stand(rig.view.terrain.layout.dock);
      await rig.settle();
      rig.stand(rig.view.terrain.layout.spawn);
      await rig.settle(30);
      context.restoreContext();
      await once("webglcontextrestored");
      const colours = new Set(new Uint32Array(before.buffer)).size;
      return { changed: rig.shareChangedSince(before), colours };
    });
    assert.ok(colours > 500, `only ${colours} colours`);
    assert.ok(changed < 0.01, `${changed} of the picture differs`);
  });

  await test.step("the view follows the player to other islands and keeps nothing", async () => {
    const visits = await page.evaluate(async () => {
      rig.settings.quality = "lowest";
      const visits = [];
      for (const zone of ["desert", "ice", "desert", "ice"]) {
        rig.sail(zone);
        const progress = rig.view.progress;
        await rig.settle();
        visits.push({ zone: rig.view.terrain.zone, progress, held: { ...rig.held } });
      }
      return visits;
    });
    assert.deepEqual(visits.map(({ zone }) => zone), ["desert", "ice", "desert", "ice"]);
    assert.ok(visits.every(({ progress }) => progress === 0));
    assert.deepEqual(visits[3].held, visits[1].held);
  });

  assert.deepEqual(page.errors, []);
});
