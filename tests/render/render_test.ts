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

  await test.step("a house between the camera and the player fades", async () => {
    const { open, behind } = await page.evaluate(async () => {
      // Nothing else moves, so what changes when the player turns round is the player.
      const shareSeen = async (spot) => {
        rig.stand(spot);
        rig.look(Math.PI, 0.2, 12);
        rig.view.face(0);
        await rig.settle(30);
        const front = rig.draw();
        rig.view.face(Math.PI);
        await rig.settle();
        return rig.shareChangedSince(front);
      };
      const { spawn, structures } = rig.view.terrain.layout;
      const { column, row, widthBlocks } = structures.find(({ kind }) => kind === "house");
      const open = await shareSeen(spawn);
      return {
        open,
        behind: await shareSeen({ x: (column + widthBlocks / 2) / 2, z: row / 2 - 2 }),
      };
    });
    assert.ok(open > 0.002 && behind > open * 0.6, JSON.stringify({ open, behind }));
  });

  await test.step("a felled tree goes without rebuilding its chunk, and grows back", async () => {
    const { standing, felled, regrown } = await page.evaluate(async () => {
      const { terrain } = rig.view;
      const { x, z } = terrain.layout.spawn;
      const { id, column, row } = terrain.chunk(Math.floor((x + 10) / 16), Math.floor(z / 16))
        .plants
        .find(({ species }) => SPECIES[species].resource === "wood");
      const trunk = { x: (column + 1) / 2, z: (row + 1) / 2 };
      rig.stand({ x: trunk.x - 3, z: trunk.z + 2 });
      rig.look(Math.PI, 0.2, 12);
      await rig.settle(30);
      const before = rig.draw();
      const after = (depleted, regrown) => {
        rig.hear({ type: "nodes", replace: false, depleted, regrown });
        const changed = rig.shareChangedSince(before) > 0.01;
        const { clientX, clientY } = rig.view.project(trunk.x, trunk.z, 1);
        const picked = rig.view.pick(clientX, clientY)?.id === id;
        return { changed, picked, pending: rig.view.stats.chunksPending };
      };
      return { standing: after([], []), felled: after([id], []), regrown: after([], [id]) };
    });
    assert.deepEqual(standing, { changed: false, picked: true, pending: 0 });
    assert.deepEqual(felled, { changed: true, picked: false, pending: 0 });
    assert.deepEqual(regrown, standing);
  });

  await test.step("on auto, the quality follows the frames, and a chosen one stays", async () => {
    const seen = await page.evaluate(() => {
      const after = (quality, frames, secondsEach) => {
        rig.settings.quality = quality;
        rig.pass(frames, secondsEach);
        return [rig.view.stats.quality, rig.canvas.width];
      };
      return [
        after("auto", 1, 0),
        after("auto", 640, 1 / 56),
        after("auto", 20, 0.2),
        after("low", 20, 0.2),
      ];
    });
    assert.deepEqual(seen, [["lowest", 240], ["low", 480], ["lowest", 240], ["low", 480]]);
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

  await test.step("night is dark but for the lamps, and the setting turns it down", async () => {
    const { day, full, soft, off } = await page.evaluate(async () => {
      rig.settings.quality = "lowest";
      await rig.settle();
      const { column, row } = rig.view.terrain.layout.structures.find(({ kind }) =>
        kind === "lamp"
      );
      const redsAt = (time, night) => {
        rig.setTime(time);
        rig.settings.night = night;
        const reds = rig.draw().filter((_, at) => at % 4 === 0);
        const { clientX, clientY } = rig.view.project(column / 2 + 1.5, row / 2 + 1.5);
        const byLamp = reds[(149 - Math.floor(clientY / 2)) * 240 + Math.floor(clientX / 2)];
        return { mean: reds.reduce((sum, red) => sum + red, 0) / reds.length, byLamp };
      };
      const [off, soft, full] = ["off", "soft", "full"].map((night) => redsAt(0.8, night));
      return { off, soft, full, day: redsAt(0, "full") };
    });
    const seen = JSON.stringify({ day, full, soft });
    assert.deepEqual(off, day);
    assert.ok(full.mean > 40 && full.mean < soft.mean && soft.mean < day.mean * 0.95, seen);
    assert.ok(full.byLamp > full.mean * 1.3, seen);
  });

  await test.step("256 tiles of view keep within their memory and draw calls", async () => {
    const dayAndNight = await page.evaluate(async () => {
      rig.settings.quality = "high";
      rig.look(Math.PI, 0.36, 14);
      await rig.settle();
      return [0.8, 0].map((time) => {
        rig.setTime(time);
        rig.pass(1, 0);
        return rig.view.stats;
      });
    });
    assert.ok(dayAndNight[0].drawCalls <= dayAndNight[1].drawCalls + 1);
    for (const stats of dayAndNight) {
      const { chunksLoaded, chunksDrawn, drawCalls, meshBytes } = stats;
      assert.ok(chunksLoaded > 650 && chunksDrawn < chunksLoaded * 0.4, JSON.stringify(stats));
      assert.ok(drawCalls > 20 && drawCalls <= 200 && meshBytes <= 64e6, JSON.stringify(stats));
    }
  });

  await test.step("more walks across the island and back take no more memory", async () => {
    const devtools = await page.context().newCDPSession(page);
    const walk = async (eastTiles) => {
      const held = await page.evaluate(async (eastTiles) => {
        rig.settings.quality = "lowest";
        const { dock } = rig.view.terrain.layout;
        for (let stop = -12; stop <= 12; stop++) {
          // Out on one side of the dock's line, and back on the other.
          const x = dock.x + Math.sign(stop) * eastTiles * Number(Math.abs(stop) < 12);
          rig.stand({ x, z: dock.z - 64 * (12 - Math.abs(stop)) });
          await rig.settle(1);
        }
        return { ...rig.held, meshBytes: rig.view.stats.meshBytes };
      }, eastTiles);
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
      return { held, otherBytes: usedSize + backingStorageSize - held.meshBytes };
    };
    const [first, again, elsewhere] = [await walk(0), await walk(0), await walk(-160)];
    assert.deepEqual(again.held, first.held);
    // Only new ground shows whether old chunks are forgotten. Its waysides are meshes that stay.
    const grownBytes = elsewhere.otherBytes - first.otherBytes;
    assert.ok(grownBytes < 1e6, `${grownBytes} bytes more`);
  });

  await test.step("the view follows the player to islets and islands and keeps nothing", async () => {
    const visits = await page.evaluate(async () => {
      rig.settings.quality = "lowest";
      const visits = [];
      // The islet has its island's seed, so that only its being an islet tells them apart.
      for (const [zone, isletSeed] of [["desert"], ["ice"], ["ice", 3], ["ice"]]) {
        rig.sail(zone, isletSeed);
        const progress = rig.view.progress;
        await rig.settle();
        const { terrain, stats: { chunksLoaded } } = rig.view;
        const land = terrain.islet ? "islet" : terrain.zone;
        visits.push({ land, progress, chunksLoaded, held: { ...rig.held } });
      }
      return visits;
    });
    assert.deepEqual(visits.map(({ land }) => land), ["desert", "ice", "islet", "ice"]);
    assert.ok(visits[2].chunksLoaded > 20 && visits[2].chunksLoaded < visits[1].chunksLoaded);
    assert.ok(visits.every(({ progress }) => progress === 0));
    assert.deepEqual(visits[3].held, visits[1].held);
  });

  await test.step("both maps paint the island, and a click travels to the place under it", async () => {
    await page.evaluate(() => showMaps());
    const [island, mini] = [".map-island", ".map-mini"]
      .map((map) => page.locator(`${map} canvas[aria-busy="false"]`));
    const colours = await island.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.ok(colours > 500, `only ${colours} colours`);
    await island.click();
    await mini.click({ position: { x: 46, y: 16 } });
    const { travels: [middle, ahead], self } = await page.evaluate(() => ({
      travels,
      self: rig.game.self,
    }));
    assert.ok(Math.hypot(middle.x - 512, middle.z - 512) < 8, JSON.stringify(middle));
    assert.ok(Math.hypot(ahead.x - self.x - 30, ahead.z - self.z) < 2, JSON.stringify(ahead));
  });

  assert.deepEqual(page.errors, []);
});
