import assert from "node:assert/strict";
import { VOICES } from "../../client/sound/mixer.ts";
import { servePreview } from "../../tools/build/mod.ts";
import { browserTest, openPage } from "../support/browser.ts";

const MARKUP = '<img src=x onerror="ran=1"><b>Hi';
const OVERRIDE = "\u202e";

browserTest("sound, effects and plates, in a real browser", async (browser, test) => {
  await using preview = await servePreview("tests/bodies/page.ts");
  const page = await openPage(browser, { viewport: { width: 320, height: 240 } });
  await page.goto(preview.url);

  /** Another player, so far east, lands a skill. */
  const skillAt = (x, more) =>
    page.evaluate(([x, more]) =>
      render({
        ...{ seconds: 1, others: [{ x }], ...more },
        each: (game, frame) =>
          frame === 0 && game.tell({ type: "skill", source: 2, target: 1, skill: 0 }),
      }), [x, more]);

  await test.step("a sound is heard on its side of the screen, and fades with distance", async () => {
    // Looking along +z, +x is to the left.
    const near = await skillAt(5), turned = await skillAt(5, { yaw: Math.PI });
    assert.ok(near.peak > 0.1 && near.left > near.right * 3, JSON.stringify(near));
    assert.ok(turned.right > turned.left * 3, JSON.stringify(turned));
    const far = await skillAt(20);
    assert.ok(far.peak > 0 && far.peak < near.peak / 4);
    assert.equal((await skillAt(39)).peak, 0);
  });

  await test.step("the volume turns it down, and muted it is silent", async () => {
    const share = (await skillAt(5, { volume: 0.3 })).peak / (await skillAt(5)).peak;
    assert.ok(share > 0.05 && share < 0.3, `${share}`);
    for (const silence of [{ muted: true }, { volume: 0 }]) {
      const { peak, voices } = await skillAt(5, { ...silence, zone: "forest", seconds: 4 });
      assert.deepEqual({ peak, voices }, { peak: 0, voices: 0 });
    }
    const cutShort = await page.evaluate(() =>
      render({
        ...{ seconds: 5, zone: "forest", fromSeconds: 3.4 },
        each: (_game, frame, settings) => settings.muted = frame >= 30,
      })
    );
    assert.ok(cutShort.voices > 2 && cutShort.peak < 1e-6, JSON.stringify(cutShort));
  });

  await test.step("each island has a quiet background, with a tune", async () => {
    for (const zone of ["forest", "desert", "ice"]) {
      const heard = await page.evaluate((zone) => render({ seconds: 10, zone }), zone);
      assert.ok(
        heard.left > 0.004 && heard.right > 0.004 && heard.peak < 0.4,
        JSON.stringify(heard),
      );
      assert.ok(heard.voices >= 14 && heard.mostAtOnce <= VOICES.background, JSON.stringify(heard));
    }
  });

  await test.step("sixty bodies fighting at once neither clip nor pass the limit on voices", async () => {
    const { peak, mostAtOnce } = await page.evaluate(() =>
      render({
        seconds: 3,
        others: Array.from({ length: 59 }, (_, at) => ({ x: at % 3, z: at % 4 })),
        each(game, frame) {
          for (const source of game.entities.keys()) {
            game.tell(
              { type: "skill", source, target: 1, skill: (source + frame) % 18 },
              { type: "hit", source, target: 1 + source % 2, amount: 9, kind: "critical" },
              { type: "telegraph", source, x: 0, z: 0, radiusTiles: 6, ticks: 3 },
              { type: "flourish", source, kind: "levelUp" },
            );
          }
        },
      })
    );
    assert.ok(peak > 0.5 && peak < 0.96, `peak ${peak}`);
    assert.ok(
      mostAtOnce > VOICES.world && mostAtOnce <= VOICES.own + VOICES.world,
      `${mostAtOnce}`,
    );
  });

  await test.step("the device is opened only after a gesture, and only while unmuted", async () => {
    const opened = () => page.evaluate(() => (sound.frame(), sound.contexts.length));
    const becomes = (state) =>
      page.waitForFunction((state) => (sound.frame(), sound.contexts[0]?.state === state), state);
    await page.evaluate(() => {
      globalThis.sound = live(false);
      document.body.click();
    });
    assert.equal(await opened(), 0);
    await page.evaluate(() => sound.settings.muted = true);
    await page.mouse.click(10, 10);
    assert.equal(await opened(), 0);
    for (const muted of [false, true, false, true]) {
      await page.evaluate((muted) => sound.settings.muted = muted, muted);
      await becomes(muted ? "suspended" : "running");
    }
    assert.equal(await opened(), 1);
  });

  await test.step("markup in a name or a bubble is shown as it was written", async () => {
    const shown = await page.evaluate((text) => {
      scene.setEntities({ x: 1 }, { name: text });
      scene.aim({ yaw: 0, pitch: 0.4, spanTiles: 8, aboveTiles: 2 });
      scene.game.tell({ type: "chat", scope: "nearby", source: 2, from: text, to: "", text });
      scene.run(0.1);
      const textOf = (selector) => document.querySelector(selector).textContent;
      return {
        name: textOf(".plate:not([hidden]) .plate-name"),
        said: textOf(".speech:not([hidden])"),
        elements: document.querySelectorAll("#game img, #game b").length,
      };
    }, MARKUP);
    assert.deepEqual(shown, { name: MARKUP, said: MARKUP, elements: 0 });
  });

  await test.step("a right-to-left override or a tower of marks stays in its own box", async () => {
    const [plain, odd] = await page.evaluate((names) =>
      names.map((name) => {
        scene.setEntities({ x: 1 }, { name, level: 12 });
        const text = name.repeat(40);
        scene.game.tell({ type: "chat", scope: "nearby", source: 2, from: name, to: "", text });
        scene.run(0.1);
        const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
        const plate = ".plate:not([hidden])";
        const digit = (at) => {
          const range = new Range(),
            { firstChild } = document.querySelector(`${plate} .plate-level`);
          range.setStart(firstChild, at);
          range.setEnd(firstChild, at + 1);
          return range.getBoundingClientRect().left;
        };
        return {
          inOrder: digit(0) < digit(1) && digit(1) < boxOf(`${plate} .plate-name`).left,
          plateHeight: boxOf(plate).height,
          small: boxOf(plate).width < 220 && boxOf(".speech:not([hidden])").width < 220 &&
            boxOf(".speech:not([hidden])").height < 90,
          clipped: [".plate-name", ".speech-text"]
            .map((selector) => getComputedStyle(document.querySelector(selector)).overflowY),
        };
      }), ["Ana", `${OVERRIDE}evil\u2069\u202e a${"\u0301".repeat(60)}${"W".repeat(80)}`]);
    assert.deepEqual(odd, plain);
    assert.ok(odd.inOrder && odd.small && odd.clipped.every((overflow) => overflow === "hidden"));
  });

  await test.step("every effect is drawn, and then leaves nothing behind", async () => {
    const counts = await page.evaluate(() => {
      const [, effects] = scene.bodies.object.children;
      const count = () => effects.children.map(({ geometry }) => geometry.instanceCount).join();
      return SHEETS.effects.cells.map(({ caption, prepare }) => {
        prepare(scene);
        const during = count();
        scene.game.targetId = 0;
        for (const entity of scene.game.entities.values()) entity.action = entity.flags = 0;
        scene.run(3);
        return { caption, during, after: count() };
      });
    });
    assert.ok(counts.length > 30);
    for (const { caption, during, after } of counts) {
      assert.notEqual(during, after, caption);
      assert.match(after, /,0,0$/, caption);
    }
    // A shader that doesn't compile is a console error.
    await page.evaluate(() => (SHEETS.effects.cells[0].prepare(scene), void scene.draw()));
  });

  assert.deepEqual(page.errors, []);
});
